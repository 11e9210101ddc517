#pragma once

#include "maze/grid.hpp"
#include "mazelint/solve.hpp"

namespace mazelint::detail {

/// Walks from the first start with the left hand on the wall, and with the right. `goals` has the
/// grid's goals.
std::pair<Walk, Walk> follow_walls(const Grid& grid, const Plane& goals,
                                   const SolveOptions& options);

}  // namespace mazelint::detail
