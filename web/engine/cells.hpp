#pragma once

// The page sees any maze as one rectangle, and knows a cell by its index there, in reading order.

#include "json.hpp"
#include "mazelint/player.hpp"

namespace mazelint::web {

inline std::uint64_t area_of(const Maze& maze) {
  return static_cast<std::uint64_t>(maze.width()) * static_cast<std::uint64_t>(maze.height());
}

inline int index_of(const Maze& maze, Cell cell) {
  return (cell.y - maze.origin().y) * maze.width() + cell.x - maze.origin().x;
}

inline void add_indices(const Maze& maze, const std::vector<Cell>& cells, Json& indices) {
  for (const Cell cell : cells) indices.push_back(index_of(maze, cell));
}

/// The cells that a route crosses. A very long line would only be a blur, so it is left out.
inline Json line_of(const Maze& maze, Cell start, std::string_view route) {
  constexpr std::size_t kLongestLine = 200'000;
  Json indices = Json::array();
  if (route.size() > kLongestLine) return indices;
  Player player(maze, start);
  add_indices(maze, player.crossed(), indices);
  for (const char letter : route) {
    player = player.pressed(letter).value_or(player);
    add_indices(maze, player.crossed(), indices);
  }
  return indices;
}

/// Also those beside and between the maps of a world, which the maze does not contain.
template <class Visit>
void for_each_cell(const Maze& maze, Visit visit) {
  const Cell origin = maze.origin();
  const Cell end{origin.x + maze.width(), origin.y + maze.height()};
  for (int y = origin.y; y < end.y; ++y) {
    for (int x = origin.x; x < end.x; ++x) visit(Cell{x, y});
  }
}

}  // namespace mazelint::web
