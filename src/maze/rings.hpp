#pragma once

#include "maze/mechanics.hpp"

namespace mazelint::detail {

/// Leaves in `Features::ring` only the conveyors that could carry the player round for ever. If
/// their ring passes no effect, a move ends on the first that it enters, so they cease to be
/// carriers. The mechanics are the grid's own. Time is linear in the carriers.
void close_rings(const Grid& grid, Mechanics& mechanics);

}  // namespace mazelint::detail
