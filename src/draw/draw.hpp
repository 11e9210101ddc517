#pragma once

#include <memory>
#include <vector>

#include "mazelint/draw.hpp"
#include "support/art.hpp"

namespace mazelint::detail {

/// The art of each map of a maze, or null. Empty if none is wanted.
using Arts = std::vector<std::shared_ptr<const Art>>;

std::string draw_over(const Arts& arts, const Maze& maze, AnyResult result,
                      const DrawOptions& options);

}  // namespace mazelint::detail
