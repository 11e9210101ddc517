// Solutions to both problems as students write them. usage: solutions csp|poj MISTAKE|right

#include <algorithm>
#include <array>
#include <deque>
#include <iostream>
#include <set>
#include <string>
#include <vector>

namespace {

using Grid = std::vector<std::string>;
using Point = std::pair<int, int>;  // Row and column.

char glyph_at(const Grid& grid, Point at, char outside = '#') {
  const auto row = static_cast<std::size_t>(at.first);
  const auto column = static_cast<std::size_t>(at.second);
  return row < grid.size() && column < grid[row].size() ? grid[row][column] : outside;
}

Point next_to(Point at, int direction) {
  const auto index = static_cast<std::size_t>(direction % 4);
  return {at.first + std::array{-1, 0, 1, 0}[index], at.second + std::array{0, 1, 0, -1}[index]};
}

class Solver {
 public:
  explicit Solver(std::string mistake) : mistake_(std::move(mistake)) {}

  void csp() {
    read(mistake_ != "swaps-sides");
    const std::vector<int> reached = search('S', [&](Point from, Point to, int direction) {
      if (mistake_ == "stops-at-goal" && glyph_at(grid_, from) == 'T') return false;
      return can_step(from, to, direction);
    });
    const std::vector<int> winning = search('T', [&](Point near, Point far, int direction) {
      if (mistake_ == "floods-forward") return can_step(near, far, direction);
      if (mistake_ == "asks-own-mask") return can_step(near, far, direction + 2);
      return can_step(far, near, direction + (mistake_ == "forgets-to-turn" ? 0 : 2));
    });
    int traps = 0;
    for (const Point& cell : open_cells()) {
      const bool counts = reached[index_of(cell)] > 0 || mistake_ == "counts-unreachable" ||
                          mistake_ == "counts-walls";
      traps += counts && winning[index_of(cell)] == 0 ? 1 : 0;
    }
    if (mistake_ == "counts-in-a-byte") traps %= 256;
    const bool is_stuck = reached[index_of(find('T'))] == 0 && mistake_ != "never-stuck";
    if (is_stuck || (traps == 0 && mistake_ == "zero-is-stuck")) {
      std::cout << (mistake_ == "curly" ? "I’m stuck!" : "I'm stuck!") << '\n';
    } else {
      std::cout << traps << " \r\n\n";
    }
  }

  void poj() {
    int count = 0;
    std::cin >> count;
    if (mistake_ == "caps-mazes") count = std::min(count, 100);
    for (count = mistake_ == "one-maze" ? 1 : count; count > 0; --count) {
      read(mistake_ == "swaps-sides");
      std::array answer{follow(mistake_ == "right-twice" ? 1 : 3),
                        follow(mistake_ == "left-twice" ? 3 : 1), shortest()};
      if (mistake_ == "swaps-hands") std::swap(answer[0], answer[1]);
      if (mistake_ == "shortest-first") std::ranges::rotate(answer, answer.end() - 1);
      if (mistake_ == "right-too-long" && answer[1] > 9) ++answer[1];
      std::cout << answer[0] << ' ' << answer[1] << ' ' << answer[2] << '\n';
    }
  }

 private:
  static constexpr std::size_t kSide = 50;

  void read(bool rows_first) {
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::cin >> rows >> columns;
    if (!rows_first) std::swap(rows, columns);
    grid_.assign(rows, std::string(columns, '#'));
    for (std::string& row : grid_) {
      for (char& glyph : row) std::cin >> glyph;
      if (mistake_ == "dot-is-wall") std::ranges::replace(row, '.', '#');
      if (mistake_ == "dot-is-floor") std::ranges::replace(row, '.', '+');
    }
  }

  static std::size_t index_of(Point at) {
    return static_cast<std::size_t>(at.first) * kSide + static_cast<std::size_t>(at.second);
  }

  [[nodiscard]] std::vector<Point> open_cells() const {
    std::vector<Point> cells;
    for (int row = 0; row < std::ssize(grid_); ++row) {
      for (int column = 0; column < std::ssize(grid_[0]); ++column) {
        if (glyph_at(grid_, {row, column}) != '#' || mistake_.ends_with("-walls"))
          cells.emplace_back(row, column);
      }
    }
    return cells;
  }

  [[nodiscard]] Point find(char glyph) const {
    const std::vector<Point> cells = open_cells();
    return *std::ranges::find(cells, glyph, [&](Point at) { return glyph_at(grid_, at); });
  }

  [[nodiscard]] bool may_leave(char glyph, int direction) const {
    const bool is_turned = mistake_ == "swaps-pipes" || mistake_ == "swaps-axes";
    if (glyph == '-' || glyph == '|') return ((direction % 2 == 1) == (glyph == '-')) != is_turned;
    const int down = mistake_ == "swaps-axes" ? 1 : 2;
    return glyph != '.' || direction % 4 == (mistake_ == "dot-leads-up" ? 0 : down);
  }

  [[nodiscard]] bool can_step(Point from, Point to, int direction) const {
    if (mistake_ == "skips-first-column" && to.second == 0 && from.second == 1) return false;
    if (mistake_.starts_with("limits-") && !may_leave(glyph_at(grid_, to), direction)) return false;
    return mistake_ == "limits-entry" || may_leave(glyph_at(grid_, from), direction);
  }

  [[nodiscard]] bool gives_up(char glyph, const std::deque<Point>& queue, int length) const {
    return (mistake_ == "breaks-at-goal" && glyph == 'S' &&
            glyph_at(grid_, queue.front()) == 'T') ||
           (mistake_ == "caps-path" && length == 900) ||
           (mistake_ == "small-queue" && queue.size() > 150);
  }

  /// For each cell, how many cells a shortest path to it has; 0 if there is none.
  template <class Admit>
  [[nodiscard]] std::vector<int> search(char glyph, Admit admit) const {
    std::vector<int> marks(kSide * kSide - (mistake_ == "small-array" ? 1 : 0));
    int* cells = marks.data();
    std::deque<Point> queue{find(glyph)};
    for (cells[index_of(queue.front())] = 1; !queue.empty(); queue.pop_front()) {
      if (gives_up(glyph, queue, cells[index_of(queue.front())])) break;
      if (mistake_ == "depth-first") std::swap(queue.front(), queue.back());
      for (int direction = 0; direction < 4; ++direction) {
        const Point next = next_to(queue.front(), direction);
        if (!admit(queue.front(), next, direction)) continue;
        if (mistake_ == "enters-walls" && glyph == 'S' && glyph_at(grid_, next, '?') == '#')
          cells[index_of(next)] = 1;
        if (glyph_at(grid_, next) == '#') continue;
        if (cells[index_of(next)] != 0 && mistake_ != "forgets-marks") continue;
        cells[index_of(next)] = cells[index_of(queue.front())] % 100'000 + 1;
        queue.push_back(next);
      }
    }
    return marks;
  }

  int shortest() {
    const int cells = search('S', [](Point, Point, int) { return true; })[index_of(find('E'))];
    best_ = mistake_ == "keeps-state" ? std::min(best_, cells) : cells;
    return best_ - (mistake_ == "counts-moves" || mistake_ == "shortest-in-moves" ? 1 : 0);
  }

  [[nodiscard]] int follow(int hand) const {
    int cells = mistake_ == "counts-moves" || mistake_ == "follows-in-moves" ? 0 : 1;
    int heading = 0;
    std::vector<Point> stack{find('S')};
    std::set<Point> seen{find('S')};
    for (Point at = find('S'); glyph_at(grid_, at) != 'E'; ++cells) {
      if (mistake_ == "caps-walk" && cells == 1900) break;
      heading += hand;
      while (glyph_at(grid_, next_to(at, heading)) == '#') heading += 4 - hand;
      at = next_to(at, heading %= 4);
      seen.insert(at);
      while (std::ranges::count(stack, at) > 0) stack.pop_back();
      stack.push_back(at);
    }
    if (mistake_ == "counts-once") return static_cast<int>(seen.size());
    return mistake_ == "backtracks" ? static_cast<int>(stack.size()) : cells;
  }

  std::string mistake_;
  Grid grid_;
  int best_ = 1'000'000;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  Solver solver(argv[2]);
  std::string_view(argv[1]) == "csp" ? solver.csp() : solver.poj();
}
