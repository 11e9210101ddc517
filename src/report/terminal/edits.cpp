#include "report/terminal/sections.hpp"

#include "maze/grid.hpp"
#include "report/terminal/excerpt.hpp"

namespace mazelint::detail {
namespace {

/// As the cell's own map shows a plain wall or floor.
Mark plain_mark(const Game& game, Cell near, bool wall) {
  const Grid& grid = grid_of(game.maze);
  const Layout& map = grid.layout.around(near);
  for (int y = map.origin().y; y <= map.last().y; ++y) {
    for (Cell cell{map.origin().x, y}; cell.x <= map.last().x; ++cell.x) {
      const Tile& tile = grid.own_tile(cell);
      if (tile == Tile{.wall = wall, .thin_walls = tile.thin_walls, .names = tile.names} &&
          !grid.is_start(cell) && !grid.is_goal(cell))
        return {own_mark(game, cell).glyph, Ink::good};
    }
  }
  return {wall                                                        ? "#"
          : game.maps[grid.layout.map_at(near)].format == Format::csp ? "+"
                                                                      : ".",
          Ink::good};
}

std::vector<std::string> lines_of(const Excerpt& excerpt, const Marker& marker) {
  std::vector<std::string> lines;
  excerpt.print(marker, [&](std::string_view line) { lines.emplace_back(line); });
  return lines;
}

void print_hunk(const Game& game, const Edit& edit, const Style& style, const Print& print) {
  Game after = game;
  if (edit.side) after.maze = edited(game.maze, {edit});
  const auto old_lines = lines_of({game, style, edit.cell}, [](Cell) { return std::nullopt; });
  const auto new_lines = lines_of({after, style, edit.cell}, [&](Cell cell) {
    return cell == edit.cell && !edit.side
               ? std::optional(plain_mark(game, cell, edit.kind == EditKind::close))
               : std::nullopt;
  });
  for (std::size_t line = 0; line < old_lines.size(); ++line) {
    print(old_lines[line] == new_lines[line] ? " " + old_lines[line]
                                             : style.paint(Ink::bad, "-") + old_lines[line] +
                                                   style.paint(Ink::good, "+") + new_lines[line]);
  }
}

}  // namespace

void print_edits(const Report& report, const Style& style, const Print& print) {
  const Game& game = *report.map();
  for (const Edit& edit : report.fixed()->edits.value_or(std::vector<Edit>())) {
    const Explanation told = explain(report, edit);
    print(style.line(style.heading(game, edit.cell), Ink::route, say::edit(), told.headline));
    if (told.notes.empty()) continue;
    const Excerpt excerpt(game, style, edit.cell);
    print_hunk(game, edit, style, print);
    print(" " + excerpt.caret(Ink::route, told.cause));
    for (const Message& note : told.notes) print(" " + excerpt.footnote(note));
    print("\n");
  }
}

}  // namespace mazelint::detail
