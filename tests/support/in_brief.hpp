#pragma once

// Errors, remarks and mazes as short texts, for tests to compare.

#include <string>

#include "mazelint/game.hpp"

namespace mazelint::test {

/// "code line:column" of the error that the action throws, or "no error".
template <class Action>
std::string fault_of(const Action& action) {
  try {
    action();
    return "no error";
  } catch (const Error& error) {
    if (error.place().line == 0) return name_of(error.code());
    return name_of(error.code()) + " " + std::to_string(error.place().line) + ":" +
           std::to_string(error.place().column);
  }
}

inline std::string codes(const std::vector<Remark>& remarks) {
  std::string text;
  for (const Remark& remark : remarks) text += (text.empty() ? "" : " ") + name_of(remark.code);
  return text;
}

/// Of all that a game has to say besides its notes: faults, doubts and then warnings.
inline std::string concerns(const Game& game) {
  std::vector<Remark> all;
  all.reserve(game.faults.size() + game.doubts.size() + game.warnings.size());
  for (const Fault& fault : game.faults) all.push_back(fault.remark);
  for (const Doubt& doubt : game.doubts) all.push_back(doubt.remark);
  all.insert(all.end(), game.warnings.begin(), game.warnings.end());
  return codes(all);
}

/// The maze in one line, rows between slashes: `#` wall, `S` start, `G` goal, `B` both, `~` ice, an
/// arrow for a single exit, `|` for a thin wall on the left, `.` for the rest.
inline std::string sketch(const Maze& maze) {
  const auto glyph = [](const Tile& tile) {
    if (tile.wall) return '#';
    if (tile.start) return tile.goal ? 'B' : 'S';
    if (tile.goal) return 'G';
    for (std::size_t side = 0; side < 4; ++side) {
      if (tile.exit_to == Directions{static_cast<Direction>(side)}) return "^>v<"[side];
    }
    if (tile.thin_walls.contains(Direction::left)) return '|';
    return tile.ice ? '~' : '.';
  };
  std::string text;
  for (int y = 0; y < maze.height(); ++y) {
    if (y > 0) text += '/';
    for (int x = 0; x < maze.width(); ++x)
      text += glyph(maze.tile({maze.origin().x + x, maze.origin().y + y}));
  }
  return text;
}

}  // namespace mazelint::test
