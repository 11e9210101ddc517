// Solutions to both problems as students write them. usage: solutions csp|poj MISTAKE|right

#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace {

using Grid = std::vector<std::string>;
using Point = std::pair<int, int>;  // Row and column.

char glyph_at(const Grid& grid, Point at) {
  const auto row = static_cast<std::size_t>(at.first);
  const auto column = static_cast<std::size_t>(at.second);
  return row < grid.size() && column < grid[row].size() ? grid[row][column] : '#';
}

Point next_to(Point at, int direction) {
  const auto index = static_cast<std::size_t>(direction % 4);
  return {at.first + std::array{-1, 0, 1, 0}[index], at.second + std::array{0, 1, 0, -1}[index]};
}

bool may_leave(char glyph, int direction) {
  if (glyph == '-' || glyph == '|') return (direction % 2 == 1) == (glyph == '-');
  return glyph == '.' ? direction % 4 == 2 : glyph != '#';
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
      return mistake_ == "floods-forward" ? can_step(near, far, direction)
                                          : can_step(far, near, direction + 2);
    });
    if (reached[index_of(find('T'))] == 0) {
      std::cout << (mistake_ == "curly" ? "I’m stuck!" : "I'm stuck!") << '\n';
      return;
    }
    int traps = 0;
    for (const Point& cell : open_cells()) {
      const bool counts = reached[index_of(cell)] > 0 || mistake_ == "counts-unreachable";
      traps += counts && winning[index_of(cell)] == 0 ? 1 : 0;
    }
    std::cout << traps << " \r\n\n";
  }

  void poj() {
    int count = 0;
    for (std::cin >> count; count > 0; --count) {
      read(mistake_ == "swaps-sides");
      const int left = mistake_ == "swaps-hands" ? 1 : 3;
      const int shortest = search('S', [](Point, Point, int) { return true; })[index_of(find('E'))];
      if (mistake_ != "keeps-state") best_ = shortest;
      best_ = std::min(best_, shortest);
      std::cout << follow(left) << ' ' << follow(4 - left) << ' ' << best_ << '\n';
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
    }
  }

  static std::size_t index_of(Point at) {
    return static_cast<std::size_t>(at.first) * kSide + static_cast<std::size_t>(at.second);
  }

  [[nodiscard]] std::vector<Point> open_cells() const {
    std::vector<Point> cells;
    for (int row = 0; row < std::ssize(grid_); ++row) {
      for (int column = 0; column < std::ssize(grid_[0]); ++column) {
        if (glyph_at(grid_, {row, column}) != '#') cells.emplace_back(row, column);
      }
    }
    return cells;
  }

  [[nodiscard]] Point find(char glyph) const {
    const std::vector<Point> cells = open_cells();
    return *std::ranges::find(cells, glyph, [&](Point at) { return glyph_at(grid_, at); });
  }

  [[nodiscard]] bool can_step(Point from, Point to, int direction) const {
    if (mistake_ == "limits-entry" && !may_leave(glyph_at(grid_, to), direction)) return false;
    return may_leave(glyph_at(grid_, from), direction);
  }

  /// For each cell, how many cells a shortest path to it has; 0 if there is none.
  template <class Admit>
  [[nodiscard]] std::vector<int> search(char glyph, Admit admit) const {
    std::vector<int> marks(kSide * kSide - (mistake_ == "small-array" ? 1 : 0));
    int* cells = marks.data();
    std::queue<Point> queue({find(glyph)});
    for (cells[index_of(queue.front())] = 1; !queue.empty(); queue.pop()) {
      for (int direction = 0; direction < 4; ++direction) {
        const Point next = next_to(queue.front(), direction);
        if (glyph_at(grid_, next) == '#' || !admit(queue.front(), next, direction)) continue;
        if (cells[index_of(next)] != 0 && mistake_ != "forgets-marks") continue;
        cells[index_of(next)] = cells[index_of(queue.front())] % 100'000 + 1;
        queue.push(next);
      }
    }
    return marks;
  }

  [[nodiscard]] int follow(int hand) const {
    int cells = 1;
    int heading = 0;
    for (Point at = find('S'); glyph_at(grid_, at) != 'E'; ++cells) {
      heading += hand;
      while (glyph_at(grid_, next_to(at, heading)) == '#') heading += 4 - hand;
      at = next_to(at, heading %= 4);
    }
    return cells;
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
