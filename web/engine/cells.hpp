#pragma once

// The page sees any maze as one rectangle, and knows a cell by its index there, in reading order.

#include "mazelint/maze.hpp"

namespace mazelint::web {

inline std::uint64_t area_of(const Maze& maze) {
  return static_cast<std::uint64_t>(maze.width()) * static_cast<std::uint64_t>(maze.height());
}

inline int index_of(const Maze& maze, Cell cell) {
  return (cell.y - maze.origin().y) * maze.width() + cell.x - maze.origin().x;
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
