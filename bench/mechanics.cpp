// `check` on 1000x1000 maps with ice, keys or teleporters, against a scalar search over the same
// states. Both start from a map in memory. Prints: name, the two times in seconds, states.

#include <algorithm>
#include <array>
#include <chrono>
#include <iostream>
#include <utility>

#include "mazelint/check.hpp"
#include "practice/random.hpp"

namespace {

constexpr std::size_t kSide = 1000;
constexpr std::size_t kCells = kSide * kSide;
constexpr std::size_t kStart = kSide + 1;
constexpr std::size_t kGoal = kCells - kSide - 2;

struct Square {
  bool wall = false;
  bool ice = false;
  std::uint8_t key = 0;  ///< As a bit.
  std::uint8_t door = 0;
  std::uint32_t target = 0;
};

using Level = std::vector<Square>;

Level make_level(std::string_view name) {
  mazelint::detail::Random random(1);
  Level level(kCells);
  for (std::size_t cell = 0; cell < kCells; ++cell) {
    const bool on_border = cell < kSide || cell >= kCells - kSide || (cell + 1) % kSide <= 1;
    level[cell].wall = on_border || random.chance(0.1);
    level[cell].ice = name == "ice" && random.chance(0.95);
  }
  for (std::size_t at = 0; at < 100; ++at)
    level[kStart + at / 10 * kSide + at % 10] = level[kGoal - at / 10 * kSide - at % 10] = {};
  const auto free_cell = [&] {
    std::size_t cell = 0;
    while (level[cell].wall || cell == kStart || cell == kGoal) cell = random.next() % kCells;
    return static_cast<std::uint32_t>(cell);
  };
  for (unsigned count = 0; name == "keys" && count < 600; ++count) {
    (count < 6 ? level[free_cell()].key : level[free_cell()].door) =
        static_cast<std::uint8_t>(1U << count % 6);
  }
  for (int count = 0; name == "teleporters" && count < 10'000; ++count)
    level[free_cell()].target = free_cell();
  return level;
}

mazelint::Maze maze_of(const Level& level) {
  std::vector<mazelint::Tile> tiles(kCells);
  for (std::size_t cell = 0; cell < kCells; ++cell) {
    const Square& square = level[cell];
    tiles[cell].wall = square.wall;
    tiles[cell].ice = square.ice;
    if (square.key != 0) tiles[cell].keys = {std::to_string(square.key)};
    if (square.door != 0) tiles[cell].doors = {std::to_string(square.door)};
    if (square.target != 0)
      tiles[square.target].names = {tiles[cell].teleport = std::to_string(square.target)};
  }
  tiles[kStart].start = tiles[kGoal].goal = true;
  return mazelint::Maze::from_tiles(kSide, kSide, tiles);
}

/// A state is keys * cells + cell. Returns the same state if the move is not legal.
std::size_t move(const Level& level, std::size_t state, std::size_t offset) {
  std::size_t cell = state % kCells;
  std::size_t keys = state / kCells;
  while (!level[cell + offset].wall && (level[cell + offset].door & ~keys) == 0) {
    cell += offset;
    keys |= level[cell].key;
    if (const std::size_t target = level[cell].target)
      return (keys | level[target].key) * kCells + target;
    if (!level[cell].ice) break;
  }
  return keys * kCells + cell;
}

struct Counts {
  std::uint64_t states = 0;
  std::uint64_t trap_cells = 0;
};

/// Forward from the start, chaining each move to its end; then backward along those chains.
Counts scalar_check(const Level& level, std::size_t key_sets) {
  std::vector<std::uint32_t> last_arrival(key_sets * kCells);
  std::vector<std::uint8_t> marks(key_sets * kCells);
  std::vector<std::uint32_t> reached{kStart};
  std::vector<std::uint32_t> earlier_arrival(
      4);  // Of move 4 * (position in `reached` + 1) + direction.
  std::vector<std::uint32_t> winners;
  marks[kStart] = 1;
  for (std::size_t done = 0; done < reached.size();) {
    const std::uint32_t state = reached[done++];
    if (state % kCells == kGoal) winners.push_back(state);
    for (const std::size_t offset : {std::size_t{1}, kSide, SIZE_MAX, 0 - kSide}) {
      const std::size_t next = move(level, state, offset);
      earlier_arrival.push_back(
          std::exchange(last_arrival[next], static_cast<std::uint32_t>(earlier_arrival.size())));
      if (std::exchange(marks[next], 1) == 0) reached.push_back(static_cast<std::uint32_t>(next));
    }
  }
  for (const std::uint32_t state : winners) marks[state] = 2;
  for (std::size_t done = 0; done < winners.size();) {
    for (std::uint32_t arrival = last_arrival[winners[done++]]; arrival != 0;
         arrival = earlier_arrival[arrival]) {
      const std::uint32_t from = reached[arrival / 4 - 1];
      if (std::exchange(marks[from], 2) == 1) winners.push_back(from);
    }
  }
  std::vector<bool> trapped(kCells);
  for (const std::uint32_t state : reached) {
    if (marks[state] == 1) trapped[state % kCells] = true;
  }
  return {reached.size(),
          static_cast<std::uint64_t>(std::count(trapped.begin(), trapped.end(), true))};
}

/// Of as many runs as begin within a second.
template <class Work>
double median_seconds(Work work) {
  std::vector<double> times;
  for (double total = 0; total < 1; total += times.back()) {
    const auto began = std::chrono::steady_clock::now();
    work();
    times.push_back(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

}  // namespace

int main() {
  for (const std::string_view name : {"ice", "keys", "teleporters"}) {
    const Level level = make_level(name);
    const mazelint::Maze maze = maze_of(level);
    mazelint::CheckResult ours;
    Counts theirs;
    const double our_time =
        median_seconds([&] { ours = mazelint::check(maze, {.summary = true}); });
    const double their_time =
        median_seconds([&] { theirs = scalar_check(level, name == "keys" ? 64 : 1); });
    if (ours.verdict == mazelint::Verdict::unsolvable || ours.trap_cells != theirs.trap_cells) {
      std::cerr << "the two searches disagree about " << name << '\n';
      return 1;
    }
    std::cout << name << ' ' << our_time << ' ' << their_time << ' ' << theirs.states << '\n';
  }
}
