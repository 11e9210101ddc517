#include "read/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/ends.hpp"
#include "read/io/lines.hpp"
#include "read/sample.hpp"
#include "read/text/arrays.hpp"
#include "read/text/legends.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// Spaces at the ends of rows are floor only if nothing else is.
bool uses_space_as_floor(const CellRows& cells) {
  return std::ranges::any_of(cells.rows(), [&](const CellRow& row) {
    return (cells.has_floor_glyph() ? trimmed(row.cells) : row.cells).find(' ') != kNowhere;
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
      reading.fail(Code::bad_row,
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
      Code::padded_row,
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
    if (const std::optional<std::size_t> x = builder.add_row(kinds))
      refuse_glyphs(reading, cells, alphabet, row, *x);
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
    if (is_named(reading, glyph)) continue;
    if (first.empty()) first = glyph;
    if (glyph == first) continue;
    throw Error(Code::mixed_letters,
                fmt::format("both '{}' and '{}' would be a {}", first, glyph, role),
                reading.source.rows.place(reading.input.name(), cell),
                {{"remove a title that has one, or say what they mean, as in",
                  Option::tiles,
                  {first + "=floor"}}});
  }
}

void remark_on_glyphs(Reading& reading, const CellRows& cells, const Alphabet& alphabet) {
  if (has_blank_lines_between_all_rows(cells)) {
    reading.warn(Code::blank_is_floor,
                 "took every second line, which holds only spaces, as a corridor");
  } else if (cells.count('0') > 0 && cells.count(' ') > 0 && !alphabet.is_wall('0')) {
    reading.warn(Code::blank_is_floor, "took the blank cells of this matrix as floor");
  }
  if (cells.count('1') > 0 && cells.count('0') > 0 && !is_named(reading, "1")) {
    reading.assume(Code::one_is_wall, "took 1 as wall and 0 as floor",
                   {{.option = Option::tiles, .values = {"1=floor", "0=wall"}}});
  }
  if (reading.options.format == Format::automatic && cells.has_only("#.ST") &&
      cells.count('.') > 0 && !is_named(reading, ".")) {
    reading.warn(Code::dot_is_floor, "took '.' as floor", {},
                 {{"if it means 'down only', use", Option::format, {"csp"}},
                  {"to confirm, use", Option::format, {"text"}}});
  }
  const auto is_own = [&](char glyph) {
    return cells.count(glyph) > 0 && !is_named(reading, {glyph});
  };
  if (cells.has_only("%P. G") && std::ranges::all_of(std::string_view("%P. G"), is_own)) {
    reading.warn(Code::doubtful_goal, "took 'G' as the goal, but this looks like a Pacman layout", {},
                 {{"if '.' is food and 'G' a ghost, use", Option::tiles, {".=goal", "G=floor"}}});
  }
}

/// Takes away one number that is the side of the square map below it.
void drop_side(const Reading& reading, TextLines& lines, const Alphabet& alphabet) {
  const std::vector<std::uint64_t> numbers = numbers_in(lines.lines().front().text);
  if (numbers.size() != 1 || numbers[0] < 2 || numbers[0] + 1 != lines.count_filled()) return;
  TextLines rest = lines;
  rest.drop_first();
  Reading trial = reading;
  if (CellRows(trial, rest, alphabet, false).width() == numbers[0]) lines = rest;
}

/// Takes away a title and a size line, and returns one of two numbers, or else one with no line.
SizeLine drop_heading(const Reading& reading, TextLines& lines, const Alphabet& alphabet) {
  if (const std::optional<SizeLine> size = lines.drop_size_line(alphabet)) return *size;
  drop_side(reading, lines, alphabet);
  lines.drop_title(alphabet);
  if (lines.title()) drop_side(reading, lines, alphabet);
  return {};
}

void halve_if_doubled(Reading& reading, CellRows& cells, const Alphabet& alphabet) {
  if (reading.options.format != Format::automatic || !cells.is_doubled(alphabet)) return;
  for (Kind kind = 0; kind < alphabet.legend()->size(); ++kind) {
    if (cells.count(static_cast<char>(kind)) == 0 ||
        !is_named(reading, alphabet.legend()->glyph(kind)))
      continue;
    return reading.warn(Code::double_width,
                        "took each glyph as a cell, though every cell seems two wide; write walls "
                        "as '##' to halve them",
                        {}, {{"to confirm, use", Option::format, {"text"}}});
  }
  cells.halve(alphabet);
  reading.source.is_doubled = true;
  reading.assume(Code::double_width, "took every two glyphs as one cell",
                 {{.option = Option::format, .values = {"text"}}});
}

Maze read_maze(Reading& reading) {
  const Alphabet& given = reading.sample.alphabet();
  TextLines lines = reading.sample.lines(given);
  const bool is_array = has_array(lines, given);
  const SizeLine size = is_array ? SizeLine{} : drop_heading(reading, lines, given);
  reading.note_title(lines.title());
  CellRows cells(reading, lines, given, is_array);
  check_size(cells.width(), cells.rows().size(), reading.options.max_cells);
  halve_if_doubled(reading, cells, given);
  const Alphabet alphabet = given.with(dialect_tiles(reading, cells, given));

  Builder builder = build(reading, cells, alphabet);
  refuse_mixed_letters(reading, builder.grid(), builder.grid().starts, "start");
  refuse_mixed_letters(reading, builder.grid(), builder.grid().goals, "goal");
  check_row_lengths(reading, cells);
  if (size.line != 0 && !size.matches(cells.width(), cells.rows().size())) {
    reading.fail(Code::bad_size,
                 fmt::format("the size line says {} by {}, but the map has {} of {}", size.first,
                             size.second, counted(cells.rows().size(), "row"),
                             counted(cells.width(), "cell")),
                 size.line, 1);
  }
  remark_on_glyphs(reading, cells, alphabet);
  return finish_with_ends(reading, std::move(builder),
                          {.start_glyph = "'S'", .goal_glyph = "'E'", .openings = true});
}

}  // namespace

bool is_text(Sample& sample) { return sample.whole_survey() != nullptr; }

void read_text(Reading& reading) { reading.emit(read_maze(reading)); }

}  // namespace mazelint::detail
