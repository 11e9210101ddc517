#pragma once

#include "maze/grid.hpp"
#include "mazelint/solve.hpp"

namespace mazelint::detail {

/// Walks from the first start with one hand on the wall. `goals` has the grid's goals.
Walk follow_wall(const Grid& grid, const Plane& goals, Hand hand, const SolveOptions& options);

}  // namespace mazelint::detail
