#pragma once

#include "maze/mechanics.hpp"

namespace mazelint::detail {

/// Finds the conveyors that would carry the player round for ever. If their ring passes no effect,
/// a move ends on the first that it enters, so they cease to be carriers. The others become
/// `Features::ring`. Time is linear in the carriers.
void close_rings(const Layout& layout, Mechanics& mechanics);

}  // namespace mazelint::detail
