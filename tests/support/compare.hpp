#pragma once

#include <random>

#include "mazelint/solve.hpp"
#include "twin.hpp"

namespace mazelint::test {

using Rows = std::vector<std::string>;

/// A number from 0 to `count - 1`.
inline int below(std::mt19937& random, int count) {
  return static_cast<int>(random() % static_cast<unsigned>(count));
}

/// Glyphs drawn from the bag, with one `S` and one goal. Needs two cells.
Rows random_rows(std::mt19937& random, int width, int height, std::string_view bag, char goal);

std::vector<Tile> tiles_from(const twin::Board& board);
Maze maze_from(const twin::Board& board);

/// Compares all that `check` and `solve` say about the maze with the twin's view of the board, and
/// replays every route on the twin. Returns the first difference, or nothing.
std::string difference(const Maze& maze, const twin::Board& board, unsigned threads = 1);

std::string difference(const SolveResult& result, const twin::Board& board);

}  // namespace mazelint::test
