#include "practice/problem.hpp"

#include <algorithm>

#include "maze/builder.hpp"
#include "maze/glyphs.hpp"
#include "support/words.hpp"

namespace mazelint::detail {

Rows filled(int width, int height, char glyph) {
  Rows rows(static_cast<std::size_t>(height), std::string(static_cast<std::size_t>(width), glyph));
  return rows;
}

Rows transposed(const Rows& rows) {
  Rows result(rows.front().size());
  for (const std::string& row : rows) {
    for (std::size_t x = 0; x < row.size(); ++x) result[x] += row[x];
  }
  return result;
}

Rows mirrored(Rows rows) {
  for (std::string& row : rows) std::ranges::reverse(row);
  return rows;
}

Maze maze_of(Problem problem, const Rows& rows) {
  static const SharedLegend csp = legend_of(csp_glyphs());
  static const SharedLegend poj = legend_of(poj_glyphs());
  Builder builder({width_of(rows), height_of(rows), {}}, problem == Problem::csp ? csp : poj);
  for (const std::string& row : rows) builder.add_row(row);
  return std::move(builder).finish();
}

std::string sized_text(Problem problem, const Rows& rows) {
  const std::string width = std::to_string(width_of(rows));
  const std::string height = std::to_string(height_of(rows));
  return (problem == Problem::csp ? height + " " + width : width + " " + height) + "\n" +
         joined(rows, "\n") + "\n";
}

std::string text_of(const TestInput& input) {
  std::string text = input.problem == Problem::poj ? std::to_string(input.maps.size()) + "\n" : "";
  for (const Rows& rows : input.maps) text += sized_text(input.problem, rows);
  return text;
}

std::string answer_to(const TestInput& input) {
  std::string text;
  for (const Rows& rows : input.maps) {
    const Maze maze = maze_of(input.problem, rows);
    text += input.problem == Problem::csp ? csp_answer(check(maze, {.summary = true}))
                                          : poj_answer(solve(maze, {.summary = true}));
  }
  return text;
}

}  // namespace mazelint::detail
