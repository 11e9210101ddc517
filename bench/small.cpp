// What a level generator pays, from rows to a count of traps, beside a scalar search on one thread.
// Prints a line for each side: the side, and the microseconds a map of mazelint and of the search.

#include <algorithm>
#include <array>
#include <chrono>
#include <iostream>
#include <mazelint/check.hpp>
#include <random>

namespace {

using Rows = std::vector<std::string>;

/// Keeps its memory from one map to the next.
class ScalarSearch {
 public:
  std::uint64_t traps(const Rows& rows) {
    pitch_ = rows.size() + 2;
    cells_.assign(pitch_ * pitch_, 0);
    queue_.resize(cells_.size());
    for (std::size_t at = pitch_ + 1; const std::string& row : rows) {
      for (const char glyph : row) cells_[at++] = glyph == '#' ? 0 : glyph == 'v' ? kDown : kAnyWay;
      at += 2;
    }
    const std::size_t start = pitch_ + 1;
    flood<true>(cells_.size() - pitch_ - 2, kWins);
    if ((cells_[start] & kWins) == 0) return 0;
    const auto end = queue_.begin() + flood<false>(start, kSeen);
    return static_cast<std::uint64_t>(std::count_if(
        queue_.begin(), end, [&](std::size_t cell) { return (cells_[cell] & kWins) == 0; }));
  }

 private:
  static constexpr std::uint8_t kDown = 4;
  static constexpr std::uint8_t kAnyWay = 15;
  static constexpr std::uint8_t kWins = 16;
  static constexpr std::uint8_t kSeen = 32;

  template <bool kIsBackward>
  std::ptrdiff_t flood(std::size_t from, std::uint8_t mark) {
    const std::array steps{-pitch_, std::size_t{1}, pitch_, ~std::size_t{0}};
    std::uint8_t* cells = cells_.data();
    std::size_t* end = queue_.data();
    cells[*end++ = from] |= mark;
    for (const std::size_t* next = queue_.data(); next != end; ++next) {
      for (unsigned d = 0; d < 4; ++d) {
        const std::size_t other = *next + steps[d];
        const unsigned exits = kIsBackward ? cells[other] >> (d ^ 2U) : cells[*next] >> d;
        if (cells[other] != 0 && (cells[other] & mark) == 0 && (exits & 1U) != 0)
          cells[*end++ = other] |= mark;
      }
    }
    return end - queue_.data();
  }

  std::size_t pitch_ = 0;
  std::vector<std::uint8_t> cells_;
  std::vector<std::size_t> queue_;
};

template <class Count>
std::pair<double, std::uint64_t> microseconds_and_traps(const std::vector<Rows>& maps,
                                                        Count count) {
  const auto begin = std::chrono::steady_clock::now();
  std::uint64_t traps = 0;
  for (const Rows& rows : maps) traps += count(rows);
  const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - begin;
  return {time.count() / static_cast<double>(maps.size()), traps};
}

}  // namespace

int main() {
  std::mt19937 random(1);
  ScalarSearch search;
  for (const std::size_t side : {8U, 16U, 32U, 64U}) {
    std::vector<Rows> maps(4000, Rows(side));
    for (Rows& rows : maps) {
      for (std::string& row : rows) {
        while (row.size() < side) row += std::string_view("...............###vv")[random() % 20];
      }
      rows.front().front() = 'S';
      rows.back().back() = 'E';
    }
    std::pair best(1e9, 1e9);
    for (int round = 0; round < 5; ++round) {
      const auto ours = microseconds_and_traps(maps, [](const Rows& rows) {
        return mazelint::check(mazelint::Maze::from_rows(rows), {.summary = true}).trap_cells;
      });
      const auto theirs =
          microseconds_and_traps(maps, [&](const Rows& rows) { return search.traps(rows); });
      if (ours.second != theirs.second) return 2;
      best = {std::min(best.first, ours.first), std::min(best.second, theirs.first)};
    }
    std::cout << side << ' ' << best.first << ' ' << best.second << '\n';
  }
}
