#include "read/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/ends.hpp"
#include "read/sample.hpp"
#include "read/text/cell_rows.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

bool all_cells_in(const CellRows& cells, std::string_view glyphs) {
  return std::ranges::all_of(cells.rows(), [&](const CellRow& row) {
    return row.cells.find_first_not_of(glyphs) == std::string_view::npos;
  });
}

bool any_cell_is(const CellRows& cells, char glyph) {
  return std::ranges::any_of(cells.rows(), [&](const CellRow& row) {
    return row.cells.find(glyph) != std::string_view::npos;
  });
}

bool is_redefined(const Reading& reading, const std::string& glyph) {
  return reading.options.tiles.contains(glyph) || reading.config.legend.contains(glyph);
}

/// Spaces at the ends of rows are floor only if nothing else is.
bool uses_space_as_floor(const CellRows& cells) {
  return std::ranges::any_of(cells.rows(), [&](const CellRow& row) {
    return (cells.has_floor_glyph() ? trimmed(row.cells) : row.cells).find(' ') !=
           std::string_view::npos;
  });
}

bool has_blank_lines_between_all_rows(const CellRows& cells) {
  const std::vector<CellRow>& rows = cells.rows();
  for (std::size_t y = 1; y < rows.size(); y += 2) {
    if (!trimmed(rows[y].cells).empty()) return false;
  }
  return rows.size() > 3;
}

void check_row_lengths(Reading& reading, const CellRows& cells) {
  std::vector<Cell> padded;
  const bool may_pad = uses_space_as_floor(cells);
  for (int y = 0; const CellRow& row : cells.rows()) {
    if (row.cells.size() < cells.width() && !may_pad) {
      reading.fail("bad-row",
                   fmt::format("found {} in this row; expected {}, as in the longest",
                               counted(row.cells.size(), "cell"), cells.width()),
                   cells.line(row).number, cells.column(row, row.cells.size()));
    }
    const std::size_t written = may_pad ? row.cells.size() : row.cells.find_last_not_of(' ') + 1;
    if (written < cells.width()) padded.push_back({static_cast<int>(written), y});
    ++y;
  }
  if (padded.empty()) return;
  reading.warn(
      "padded-row",
      fmt::format("padded {} with floor, the first on line {}", counted(padded.size(), "short row"),
                  cells.line(cells.rows()[static_cast<std::size_t>(padded.front().y)]).number),
      padded.front());
}

Builder build(Reading& reading, const CellRows& cells, const Alphabet& alphabet) {
  Builder builder({static_cast<int>(cells.width()), static_cast<int>(cells.rows().size()), {}},
                  alphabet.legend());
  std::string kinds;
  for (int y = 0; const CellRow& row : cells.rows()) {
    kinds.assign(row.cells).resize(cells.width(), ' ');
    if (const std::optional<std::size_t> x = builder.add_row(kinds)) {
      if (!is_utf8(cells.line(row).text)) reading.has_invalid_text = true;
      const bool may_be_title = y == 0 && cells.rows().size() > 1;
      reading.fail(
          "unknown-glyph",
          fmt::format("found {}; expected one of {}{}",
                      describe_glyph(cells.line(row).text, cells.column(row, *x)), alphabet.list(),
                      may_be_title ? " (a title must not be as wide as the map)" : ""),
          cells.line(row).number, cells.column(row, *x), define_glyphs());
    }
    reading.source.rows.add(y++, cells.line(row).number, cells.columns(row));
  }
  return builder;
}

/// Letters that mean the same in different traditions do not meet in one real map.
void refuse_mixed_letters(const Reading& reading, const Grid& grid, const std::vector<Cell>& ends,
                          const char* role) {
  std::string first;
  for (const Cell cell : ends) {
    const std::string& glyph = grid.legend->glyph(grid.kind(cell));
    if (is_redefined(reading, glyph)) continue;
    if (first.empty()) first = glyph;
    if (glyph == first) continue;
    throw Error("mixed-letters",
                fmt::format("both '{}' and '{}' would be a {}", first, glyph, role),
                reading.source.rows.place(reading.input.name(), cell),
                {{"remove a title that has one, or say what they mean, as in",
                  Option::tiles,
                  {first + "=floor"}}});
  }
}

void remark_on_glyphs(Reading& reading, const CellRows& cells) {
  if (has_blank_lines_between_all_rows(cells)) {
    reading.warn("blank-is-floor",
                 "took every second line, which holds only spaces, as a corridor");
  } else if (any_cell_is(cells, '0') && any_cell_is(cells, ' ')) {
    reading.warn("blank-is-floor", "took the blank cells of this matrix as floor");
  }
  if (any_cell_is(cells, '1') && any_cell_is(cells, '0') && !is_redefined(reading, "1")) {
    reading.assume("one-is-wall", "took 1 as wall and 0 as floor",
                   {{.option = Option::tiles, .values = {"1=floor", "0=wall"}}});
  }
  if (reading.options.format == Format::automatic && all_cells_in(cells, "#.ST") &&
      any_cell_is(cells, '.') && !is_redefined(reading, ".")) {
    reading.warn("dot-is-floor", "took '.' as floor", {},
                 {{"if it means 'down only', use", Option::format, {"csp"}},
                  {"to confirm, use", Option::format, {"text"}}});
  }
}

Maze read_maze(Reading& reading) {
  const Alphabet& alphabet = reading.sample.alphabet();
  TextLines lines = reading.sample.lines(alphabet);
  const std::optional<SizeLine> size = lines.drop_size_line(alphabet);
  if (!size) lines.drop_title(alphabet);
  reading.note_title(lines.title());
  const CellRows cells(reading, lines, alphabet);
  check_size(cells.width(), cells.rows().size(), reading.options.max_cells);

  Builder builder = build(reading, cells, alphabet);
  refuse_mixed_letters(reading, builder.grid(), builder.grid().starts, "start");
  refuse_mixed_letters(reading, builder.grid(), builder.grid().goals, "goal");
  check_row_lengths(reading, cells);
  if (size && !size->matches(cells.width(), cells.rows().size())) {
    reading.fail("bad-size",
                 fmt::format("the size line says {} by {}, but the map has {} of {}", size->first,
                             size->second, counted(cells.rows().size(), "row"),
                             counted(cells.width(), "cell")),
                 size->line, 1);
  }
  remark_on_glyphs(reading, cells);
  return finish_with_ends(reading, std::move(builder),
                          {.start_glyph = "'S'", .goal_glyph = "'E'", .openings = true});
}

}  // namespace

bool is_text(Sample& sample) { return sample.whole_survey() != nullptr; }

void read_text(Reading& reading) { reading.emit(read_maze(reading)); }

}  // namespace mazelint::detail
