#pragma once

#include "maze/grid.hpp"
#include "mazelint/solve.hpp"

namespace mazelint::detail {

/// Walks from the first start with the left hand on the wall, and with the right. `goals` has the
/// grid's goals. Nothing if that takes more turns, of a few moves each, than are allowed.
std::optional<std::pair<Walk, Walk>> follow_walls(const Grid& grid, const Plane& goals,
                                                  const SolveOptions& options,
                                                  std::uint64_t most_turns = UINT64_MAX);

Direction first_heading(const Grid& grid, const SolveOptions& options);

}  // namespace mazelint::detail
