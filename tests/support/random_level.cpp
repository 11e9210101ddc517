#include "random_level.hpp"

#include "compare.hpp"

namespace mazelint::test {
namespace {

/// Conveyors round a rectangle, with ice for some of its sides. Keys and doors stay.
void lay_a_ring(std::mt19937& random, twin::Board& board) {
  if (board.width < 2 || board.height < 2) return;
  const int across = 1 + below(random, board.width - 1);
  const int down = 1 + below(random, board.height - 1);
  int cell = (down + below(random, board.height - down)) * board.width +
             below(random, board.width - across);
  const bool is_bare = below(random, 2) == 0;
  for (int direction = 0; direction < 4; ++direction) {
    for (int step = 0; step < (direction % 2 == 0 ? down : across); ++step) {
      const twin::Square old = is_bare ? twin::Square{} : board.at(cell);
      board.at(cell) = {.ice = true,
                        .key = old.key,
                        .door = old.door,
                        .barrier = old.barrier,
                        .drop = old.drop,
                        .toggle = old.toggle,
                        .push = step == 0 || below(random, 2) == 0 ? direction : -1};
      cell += std::array{-board.width, 1, board.width, -1}[static_cast<std::size_t>(direction)];
    }
  }
}

void scatter_locks(std::mt19937& random, twin::Board& board) {
  for (int number = 3; number < 9; ++number) {
    if (below(random, 2) == 0) {
      board.at(below(random, board.size())).coin = number;
      continue;
    }
    for (int cells = below(random, 4); cells > 0; --cells)
      board.at(below(random, board.size())).lock = number;
  }
}

/// Heights come in stripes, so that there is room to walk at one.
void add_terrain(std::mt19937& random, twin::Board& board) {
  const int stripe = below(random, 2) == 0 ? 0 : 1 + below(random, 4);
  const int rarity = 3 + below(random, 20);
  const bool spins = below(random, 2) == 0;
  const bool jumps = below(random, 3) != 0;
  for (int cell = 0; cell < board.size(); ++cell) {
    twin::Square& square = board.at(cell);
    if (stripe > 0 && below(random, 5) != 0) square.height = 1 + cell % board.width / stripe % 3;
    square.bridge = below(random, rarity) < stripe;
    if (spins && below(random, rarity) == 0) square.spin = below(random, 4);
    square.stop = below(random, rarity) == 0;
    if (below(random, 2 * rarity) == 0) square.drift = below(random, 4);
    for (bool& way : square.jump) way = jumps && below(random, 2 * rarity) == 0;
  }
}

void add_ends(std::mt19937& random, twin::Board& board) {
  board.at(below(random, board.size())).start = true;
  board.at(below(random, board.size())).goal = true;
  for (twin::Square& square : board.squares) {
    if (square.start || square.goal) square.wall = false;
    if (square.goal) square.teleport = -1;
    square.respawn = square.respawn && !square.goal;
    if (square.teleport >= 0) board.at(square.teleport).wall = false;
  }
}

}  // namespace

void add_water(std::mt19937& random, twin::Board& board) {
  for (twin::Square& square : board.squares) {
    if (square.height == 0 && below(random, 4) != 0) square.height = 1 + below(random, 3);
    if (below(random, square.height == 1 ? 4 : 40) < 3)
      square.water = below(random, 5) == 0 ? 2 : 3;
    square.shore = below(random, square.height == 3 ? 4 : 40) < 3;
  }
}

twin::Board random_level(std::mt19937& random, int width, int height) {
  twin::Board board{width, height, {}};
  const int rarity = 3 + below(random, 25);
  const auto sometimes = [&](int times_rarer) { return below(random, rarity * times_rarer) == 0; };
  const int iciness = below(random, 4);
  const int pushiness = std::max(0, below(random, 12) - 4);
  const bool loses_keys = below(random, 2) == 0;
  for (int cell = 0; cell < board.size(); ++cell) {
    twin::Square square{.wall = sometimes(1),
                        .start = sometimes(8),
                        .goal = sometimes(8),
                        .ice = below(random, 4) < iciness};
    for (std::size_t side = 0; side < 4; ++side) {
      square.exit[side] = !sometimes(1);
      square.entry[side] = !sometimes(2);
      square.thin_wall[side] = sometimes(3);
    }
    if (sometimes(1)) square.key = below(random, 3);
    if (sometimes(1)) square.door = below(random, 3);
    for (int* name : {&square.barrier, &square.drop, &square.toggle}) {
      if (loses_keys && sometimes(2)) *name = below(random, 3);
    }
    if (below(random, 8) < pushiness) square.push = below(random, 4);
    if (sometimes(2)) square.teleport = below(random, board.size());
    square.respawn = square.teleport < 0 && sometimes(6);
    board.squares.push_back(square);
  }
  if (below(random, 3) == 0) lay_a_ring(random, board);
  if (below(random, 3) == 0) scatter_locks(random, board);
  if (below(random, 2) == 0) add_terrain(random, board);
  add_ends(random, board);
  return board;
}

}  // namespace mazelint::test
