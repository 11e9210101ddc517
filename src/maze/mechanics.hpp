#pragma once

#include "maze/grid.hpp"

namespace mazelint::detail {

/// Resolves the teleporters and keys of a finished grid, and moves the steps onto tiles with an
/// effect from `grid.steps` to `grid.mechanics`. Leaves a grid without such tiles as it is.
/// Throws `Error` for a teleporter that is a goal or has no single open target, and for too many
/// keys.
void compile_mechanics(Grid& grid);

}  // namespace mazelint::detail
