#include "read/text/found_cells.hpp"

#include <algorithm>

#include "catalogue/doubts.hpp"
#include "catalogue/text.hpp"
#include "read/io/lines.hpp"
#include "read/sample.hpp"
#include "read/text/legend/guess.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

bool has_blank_lines_between_all_rows(const CellRows& cells) {
  const std::vector<CellRow>& rows = cells.rows();
  for (std::size_t y = 1; y < rows.size(); y += 2) {
    if (!trimmed(rows[y].cells).empty()) return false;
  }
  return rows.size() > 3;
}

/// `first` was taken for a title. If it begins as the rows do, returns the lines with that
/// beginning.
std::optional<TextLines> with_title_as_row(TextLine first, const TextLines& rest,
                                           const Alphabet& alphabet) {
  const std::size_t width = std::ranges::max(rest.filled() | std::views::transform(&TextLine::end));
  const std::string_view row = first.kinds.substr(0, width);
  const bool is_known = std::ranges::all_of(
      row, [&](char kind) { return alphabet.knows(kind) || kSeparators.find(kind) != kNowhere; });
  if (!is_known || first.end() <= width ||
      std::ranges::none_of(row, [&](char kind) { return alphabet.is_wall(kind) || kind == '.'; }) ||
      count_glyphs(row) < 2 || first.number + 1 != rest.lines().front().number)
    return std::nullopt;
  std::vector<std::pair<TextLine, std::string>> lines{{first, std::string(row)}};
  for (const TextLine& line : rest.lines()) lines.emplace_back(line, line.kinds);
  return rest.with_kinds(std::move(lines));
}

/// Takes away the sides of the map below, if each is a line of its own, or one stands for both.
void drop_sides(const Reading& reading, TextLines& lines, const Alphabet& alphabet) {
  TextLines rest = lines;
  std::vector<std::uint64_t> sides;
  while (sides.size() < 2 && rest.first_filled(3).size() == 3) {
    const std::vector<std::uint64_t> numbers = numbers_in(rest.lines().front().text);
    if (numbers.size() != 1 || numbers[0] < 2) return;
    sides.push_back(numbers[0]);
    rest.drop_first();
    if (std::ranges::count(sides, rest.count_filled()) == 0) continue;
    Reading trial{
        reading, reading.input, reading.sample, reading.take, {}};  // Its remarks are dropped.
    if (!SizeLine{sides.front(), sides.back()}.matches(CellRows(trial, rest, alphabet, {}).width(),
                                                       rest.count_filled()))
      continue;
    lines = rest;
    return;
  }
}

/// Takes away a title and a size line, and returns one of two numbers, or else one with no line.
SizeLine drop_heading(const Reading& reading, TextLines& lines, const Alphabet& alphabet) {
  if (const std::optional<SizeLine> size = lines.drop_size_line(alphabet)) return *size;
  drop_sides(reading, lines, alphabet);
  lines.drop_title(alphabet);
  if (lines.title()) drop_sides(reading, lines, alphabet);
  return {};
}

void halve_if_doubled(Reading& reading, CellRows& cells, const Alphabet& alphabet) {
  if (reading.options.format != Format::automatic || !cells.is_doubled(alphabet)) return;
  for (Kind kind = 0; kind < alphabet.legend()->size(); ++kind) {
    if (cells.count(static_cast<char>(kind)) == 0 ||
        !is_named(reading, alphabet.legend()->glyph(kind)))
      continue;
    return reading.note(say::cells_seem_two_wide());
  }
  cells.halve(alphabet);
  reading.writing.is_doubled = true;
  reading.assume(say::took_two_as_one(), {{.option = Option::format, .values = {"text"}}});
}

/// Many files give the ends so, and their digits would pass for walls and marks.
void refuse_lines_of_numbers(const Reading& reading, const CellRows& cells) {
  std::size_t digits = 0;
  for (char digit = '0'; digit <= '9'; ++digit) digits += cells.count(digit);
  if (cells.rows().size() < 4 || 4 * digits >= cells.width() * cells.rows().size()) return;
  for (const CellRow& row : {cells.rows().front(), cells.rows().back()}) {
    const TextLine& line = cells.line(row);
    if (!numbers_in(line.text).empty() && row.cells.size() < cells.width() &&
        !is_named(reading, {line.kinds[line.begin()]}))
      reading.fail(say::numbers_beside_map(trimmed(line.text)), line.number, 1,
                   {{say::to_give_ends(), Option::starts}});
  }
}

/// Spaces beside a map that has no outer wall may be a way round.
bool may_have_margin(const Reading& reading, const CellRows& cells) {
  if (cells.blank_sides().empty() || cells.is_separated() || cells.has_floor_glyph() ||
      !reading.options.starts.empty() || !reading.options.goals.empty())
    return false;
  std::size_t walled = 0;
  for (const CellRow& row : cells.rows())
    walled +=
        count_glyphs(row.cells.substr(0, 1)) +
        (row.cells.size() == cells.width() ? count_glyphs(row.cells.substr(cells.width() - 1)) : 0);
  walled += count_glyphs(cells.rows().front().cells) + count_glyphs(cells.rows().back().cells);
  return cells.uses_space_as_floor() && walled + 4 < 2 * (cells.width() + cells.rows().size());
}

}  // namespace

FoundCells::FoundCells(Reading& reading, const Alphabet& alphabet)
    : lines(reading.sample.lines(alphabet)), cells(find_cells(reading, alphabet)) {
  refuse_lines_of_numbers(reading, cells);
}

CellRows FoundCells::find_cells(Reading& reading, const Alphabet& alphabet) {
  const std::optional<ArrayStart> array = find_array(lines, alphabet);
  const TextLine first = lines.lines().front();
  if (!array) size = drop_heading(reading, lines, alphabet);
  const std::optional<TextLines> longer =
      lines.title() ? with_title_as_row(first, lines, alphabet) : std::nullopt;
  if (longer && reading.doubts().takes_other({say::title_may_be_row(trimmed(first.text))})) {
    lines = *longer;
  } else {
    reading.note_title(lines.title());
  }
  return {reading, lines, alphabet, array};
}

void FoundCells::tidy(Reading& reading, const Alphabet& alphabet) {
  if (has_blank_lines_between_all_rows(cells) && reading.doubts().takes_other({say::blank_lines()}))
    cells.drop_odd_rows();
  if (size.line == 0 && may_have_margin(reading, cells) &&
      reading.doubts().takes_other({say::margin_may_be_floor()}))
    cells.add_margin();
  check_size(cells.width(), cells.rows().size(), reading.options.max_cells);
  halve_if_doubled(reading, cells, alphabet);
}

}  // namespace mazelint::detail
