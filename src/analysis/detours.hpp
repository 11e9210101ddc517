#pragma once

#include <optional>

#include "maze/grid.hpp"
#include "mazelint/solve.hpp"

namespace mazelint::detail {

/// A shortest path between two cells of a map without mechanics, or nothing if there is none.
std::optional<Path> fewest_detours(const Grid& grid, Cell start, Cell goal, bool with_route);

}  // namespace mazelint::detail
