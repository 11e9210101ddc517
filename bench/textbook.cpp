// The solution that a textbook suggests: strings, a table of distances and std::queue.
// usage: bench_textbook csp|poj FILE

#include "textbook.hpp"

#include <fstream>
#include <iostream>
#include <queue>

namespace {

using Point = TextbookGrid::Point;
using Table = std::vector<std::vector<int>>;

template <class Admit>
Table search(const TextbookGrid& grid, Point from, Admit admit) {
  Table cells(grid.rows.size(), std::vector<int>(grid.rows[0].size()));
  cells[from.first][from.second] = 1;
  for (std::queue<Point> queue({from}); !queue.empty(); queue.pop()) {
    const Point at = queue.front();
    for (std::size_t direction = 0; direction < 4; ++direction) {
      const Point next = TextbookGrid::next(at, direction);
      if (!admit(at, next, direction) || cells[next.first][next.second] != 0) continue;
      cells[next.first][next.second] = cells[at.first][at.second] + 1;
      queue.push(next);
    }
  }
  return cells;
}

void csp(const TextbookGrid& grid) {
  const Point goal = grid.find('T');
  const Table reached = search(
      grid, grid.find('S'), [&](Point at, Point, std::size_t d) { return grid.can_step(at, d); });
  const Table winning = search(
      grid, goal, [&](Point, Point next, std::size_t d) { return grid.can_step(next, d ^ 2U); });
  long traps = 0;
  for (std::size_t row = 0; row < reached.size(); ++row) {
    for (std::size_t column = 0; column < reached[0].size(); ++column) {
      traps += reached[row][column] != 0 && winning[row][column] == 0 ? 1 : 0;
    }
  }
  std::cout << (reached[goal.first][goal.second] == 0 ? "I'm stuck!" : std::to_string(traps))
            << '\n';
}

long follow(const TextbookGrid& grid, std::size_t hand) {
  long cells = 1;
  std::size_t heading = 0;
  for (Point at = grid.find('S'); grid.glyph(at) != 'E';
       at = TextbookGrid::next(at, heading), ++cells) {
    heading = (heading + hand) % 4;
    while (grid.glyph(TextbookGrid::next(at, heading)) == '#') heading = (heading + 4 - hand) % 4;
  }
  return cells;
}

void poj(const TextbookGrid& grid) {
  const Point goal = grid.find('E');
  const Table cells = search(grid, grid.find('S'), [&](Point, Point next, std::size_t) {
    return grid.glyph(next) != '#';
  });
  std::cout << follow(grid, 3) << ' ' << follow(grid, 1) << ' ' << cells[goal.first][goal.second]
            << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  std::ifstream in(argv[2]);
  if (std::string_view(argv[1]) == "csp") {
    csp({in, true});
    return 0;
  }
  int count = 0;
  for (in >> count; count > 0; --count) poj({in, false});
}
