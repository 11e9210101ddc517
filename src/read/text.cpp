// A glyph a cell.

#include "read/text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maze/words.hpp"
#include "read/ends.hpp"
#include "read/readers.hpp"
#include "read/table.hpp"

namespace mazelint::detail {
namespace {

bool all_cells_in(const Table& table, std::string_view glyphs) {
  return std::ranges::all_of(table.rows(), [&](const TableRow& row) {
    return row.cells.find_first_not_of(glyphs) == std::string_view::npos;
  });
}

bool any_cell_is(const Table& table, char glyph) {
  return std::ranges::any_of(table.rows(), [&](const TableRow& row) {
    return row.cells.find(glyph) != std::string_view::npos;
  });
}

bool is_redefined(const Reading& reading, const std::string& glyph) {
  return reading.options.tiles.contains(glyph) || reading.config.legend.contains(glyph);
}

/// Spaces at the ends of rows are floor only if nothing else is.
bool uses_space_as_floor(const Table& table) {
  return std::ranges::any_of(table.rows(), [&](const TableRow& row) {
    return (table.has_floor_glyph() ? trimmed(row.cells) : row.cells).find(' ') !=
           std::string_view::npos;
  });
}

bool has_blank_lines_between_all_rows(const Table& table) {
  const std::vector<TableRow>& rows = table.rows();
  for (std::size_t y = 1; y < rows.size(); y += 2) {
    if (!trimmed(rows[y].cells).empty()) return false;
  }
  return rows.size() > 3;
}

void check_row_lengths(Reading& reading, const Table& table) {
  std::vector<Cell> padded;
  const bool may_pad = uses_space_as_floor(table);
  for (int y = 0; const TableRow& row : table.rows()) {
    if (row.cells.size() < table.width() && !may_pad) {
      reading.fail("bad-row",
                   fmt::format("found {} in this row; expected {}, as in the longest",
                               counted(row.cells.size(), "cell"), table.width()),
                   row.line->number, row.column(row.cells.size()));
    }
    const std::size_t written = may_pad ? row.cells.size() : row.cells.find_last_not_of(' ') + 1;
    if (written < table.width()) padded.push_back({static_cast<int>(written), y});
    ++y;
  }
  if (padded.empty()) return;
  reading.warn(
      "padded-row",
      fmt::format("padded {} with floor, the first on line {}", counted(padded.size(), "short row"),
                  table.rows()[static_cast<std::size_t>(padded.front().y)].line->number),
      padded.front());
}

Builder build(Reading& reading, const Table& table, const Alphabet& alphabet) {
  Builder builder({static_cast<int>(table.width()), static_cast<int>(table.rows().size()), {}},
                  alphabet.legend());
  std::string cells;
  for (int y = 0; const TableRow& row : table.rows()) {
    cells.assign(row.cells).resize(table.width(), ' ');
    if (const std::optional<std::size_t> x = builder.add_row(cells)) {
      reading.fail(
          "unknown-glyph",
          fmt::format(
              "found {}; expected one of {} (--tile GLYPH=TRAITS adds others{})",
              describe_glyph(row.line->text, row.column(*x)), alphabet.list(),
              y == 0 && table.rows().size() > 1 ? "; a title must not be as wide as the map" : ""),
          row.line->number, row.column(*x));
    }
    reading.source.rows.add(y++, row.line->number, row.columns);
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
                fmt::format("both '{}' and '{}' would be a {}; say what they mean with --tile, as "
                            "in --tile {}=floor, or remove a title that has one",
                            first, glyph, role, first),
                reading.source.rows.place(reading.input.name(), cell));
  }
}

void remark_on_glyphs(Reading& reading, const Table& table) {
  if (has_blank_lines_between_all_rows(table)) {
    reading.warn("blank-is-floor",
                 "took every second line, which holds only spaces, as a corridor");
  } else if (any_cell_is(table, '0') && any_cell_is(table, ' ')) {
    reading.warn("blank-is-floor", "took the blank cells of this matrix as floor");
  }
  if (any_cell_is(table, '1') && any_cell_is(table, '0') && !is_redefined(reading, "1")) {
    reading.assume("one-is-wall", "took 1 as wall and 0 as floor", "--tile 1=floor --tile 0=wall");
  }
  if (reading.options.format == Format::automatic && all_cells_in(table, "#.ST") &&
      any_cell_is(table, '.') && !is_redefined(reading, ".")) {
    reading.warn("dot-is-floor",
                 "took '.' as floor; use --format csp if it means 'down only', or --format text "
                 "to confirm");
  }
}

}  // namespace

Glyphs text_glyphs_for(const Reading& reading) {
  return with_tiles(with_tiles(text_glyphs(), reading.config.legend), reading.options.tiles);
}

void read_text(Reading& reading) {
  const Alphabet alphabet(text_glyphs_for(reading));
  Page page(reading, alphabet);
  const std::optional<SizeLine> size = page.drop_size_line(reading, alphabet);
  if (!size) page.drop_title(reading, alphabet);
  const Table table(reading, page, alphabet);
  check_size(table.width(), table.rows().size(), reading.options.max_cells);

  Builder builder = build(reading, table, alphabet);
  refuse_mixed_letters(reading, builder.grid(), builder.grid().starts, "start");
  refuse_mixed_letters(reading, builder.grid(), builder.grid().goals, "goal");
  check_row_lengths(reading, table);
  if (size && !size->matches(table.width(), table.rows().size())) {
    reading.fail("bad-size",
                 fmt::format("the size line says {} by {}, but the map has {} of {}", size->first,
                             size->second, counted(table.rows().size(), "row"),
                             counted(table.width(), "cell")),
                 size->line, 1);
  }
  remark_on_glyphs(reading, table);
  reading.emit(finish_with_ends(reading, std::move(builder),
                                {.start_glyph = "'S'", .goal_glyph = "'E'", .openings = true}));
}

}  // namespace mazelint::detail
