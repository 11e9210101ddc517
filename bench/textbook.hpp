#pragma once

// A grid as a first solution holds it.

#include <array>
#include <istream>
#include <string>
#include <vector>

struct TextbookGrid {
  using Point = std::pair<std::size_t, std::size_t>;  // Row and column.

  TextbookGrid(std::istream& in, bool rows_first) {
    std::size_t first = 0;
    std::size_t second = 0;
    in >> first >> second;
    rows.resize(rows_first ? first : second);
    for (std::string& row : rows) in >> row;
  }

  /// Directions are 0 to 3: up, right, down, left. Off the map, a coordinate wraps and is too
  /// large.
  static Point next(Point at, std::size_t direction) {
    return {at.first + std::array<std::size_t, 4>{SIZE_MAX, 0, 1, 0}[direction],
            at.second + std::array<std::size_t, 4>{0, 1, 0, SIZE_MAX}[direction]};
  }

  [[nodiscard]] char glyph(Point at) const {
    return at.first < rows.size() && at.second < rows[0].size() ? rows[at.first][at.second] : '#';
  }

  [[nodiscard]] Point find(char wanted) const {
    std::size_t row = 0;
    while (rows[row].find(wanted) == std::string::npos) ++row;
    return {row, rows[row].find(wanted)};
  }

  /// By the rules of the CSP problem.
  [[nodiscard]] bool can_step(Point from, std::size_t direction) const {
    const char here = glyph(from);
    if (here == '#' || glyph(next(from, direction)) == '#') return false;
    if (here == '-' || here == '|') return (direction % 2 == 1) == (here == '-');
    return here != '.' || direction == 2;
  }

  std::vector<std::string> rows;
};
