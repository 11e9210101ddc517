#pragma once

// A maze whose game begins in another way. Its keys are numbered anew, so it has to be built again.

#include "mazelint/player.hpp"

namespace mazelint::detail {

/// Throws `Error` for a key that no tile knows.
Maze begun_with(const Maze& maze, const KeyNames& keys);

/// The cell is one of its starts, and a player who begins there then holds these keys.
/// Throws `Error` as `Player` does.
Maze begun_at(const Maze& maze, Cell start, const std::optional<KeyNames>& keys);

}  // namespace mazelint::detail
