#include "read/formats.hpp"

#include <algorithm>
#include <charconv>

#include "catalogue/text.hpp"
#include "read/io/lines.hpp"
#include "read/sample.hpp"
#include "read/text/walls/listed_cells.hpp"
#include "read/thin_walls.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

std::string without_any(std::string_view text, std::string_view unwanted) {
  std::string rest(text);
  std::erase_if(rest, [&](char kind) { return unwanted.find(kind) != kNowhere; });
  return rest;
}

bool is_pyamaze_header(const TextLine& line) {
  return line.kinds.size() < 256 && lowered(without_any(line.kinds, " \t,;\"")) == "cellewns";
}

/// The row, the column, and whether east, west, north and south are open. Empty for another line.
std::vector<std::uint64_t> pyamaze_numbers(const TextLine& line) {
  if (line.kinds.find('(') == kNowhere) return {};
  const std::vector<std::uint64_t> numbers = numbers_in(without_any(line.kinds, "()"));
  const bool is_cell = numbers.size() == 6 && std::min(numbers[0], numbers[1]) > 0 &&
                       *std::max_element(numbers.begin() + 2, numbers.end()) <= 1;
  return is_cell ? numbers : std::vector<std::uint64_t>();
}

std::string_view glyphs_of(const TextLine& line) {
  return line.kinds.substr(line.begin(), line.end() - line.begin());
}

bool is_hex_row(const TextLine& line) {
  return glyphs_of(line).find_first_not_of("0123456789ABCDEFabcdef") == kNowhere;
}

bool names_cell(const TextLine& line) {
  return line.kinds.find(',') != kNowhere && numbers_in(line.kinds).size() == 2;
}

/// Makes the cell that a line names a start or a goal.
void mark_end(const Reading& reading, const TextLine& line, const Layout& layout, std::uint8_t mark,
              std::vector<std::uint8_t>& kinds) {
  if (!names_cell(line))
    reading.fail(say::found_text(trimmed(line.text), say::expected_coordinates()), line.number, 1);
  const std::vector<std::uint64_t> cell = numbers_in(line.kinds);
  const auto width = static_cast<std::uint64_t>(layout.width());
  if (cell[0] >= width || cell[1] >= static_cast<std::uint64_t>(layout.height())) {
    reading.fail(say::hex_end_off_map(trimmed(line.text), width, layout.height()), line.number, 1);
  }
  kinds[cell[1] * width + cell[0]] |= mark;
}

void add_hex_row(Reading& reading, const TextLine& line, const Layout& layout,
                 std::vector<std::uint8_t>& kinds) {
  const std::string_view digits = glyphs_of(line);
  const auto width = static_cast<std::size_t>(layout.width());
  reading.writing.rows.add(static_cast<int>(kinds.size() / width), line.number, line.begin() + 1);
  for (std::size_t x = 0; x < digits.size(); ++x) {
    if (std::from_chars(&digits[x], &digits[x] + 1, kinds.emplace_back(), 16).ec == std::errc())
      continue;
    const std::size_t column = line.begin() + x + 1;
    reading.fail(say::found_glyph(describe_glyph(line.text, column), say::expected_hex_digit()),
                 line.number, column);
  }
  if (digits.size() != width) {
    reading.fail(say::unlike_first_hex_row(digits.size(), width), line.number,
                 line.begin() + std::min(digits.size(), width) + 1);
  }
}

}  // namespace

bool is_pyamaze(Sample& sample) {
  const Survey* survey = sample.whole_survey();
  if (survey == nullptr) return false;
  constexpr std::size_t kMostTitles = 16;
  return std::ranges::any_of(survey->all.first_filled(kMostTitles), is_pyamaze_header) ||
         survey->begins_with([](const TextLine& first, const TextLine& second) {
           return !pyamaze_numbers(first).empty() && !pyamaze_numbers(second).empty();
         });
}

void read_pyamaze(Reading& reading) {
  const TextLines lines = reading.sample.lines(reading.sample.alphabet());
  ListedCells cells(reading, 1);
  const auto header = std::ranges::find_if(lines.lines(), is_pyamaze_header);
  const std::uint64_t first_row =
      header != lines.lines().end() ? header->number : lines.lines().front().number + 1;
  for (const TextLine& line : lines.filled()) {
    const std::vector<std::uint64_t> numbers = pyamaze_numbers(line);
    if (!numbers.empty()) {
      const std::uint64_t open = numbers[4] + 2 * numbers[2] + 4 * numbers[5] + 8 * numbers[3];
      cells.add({numbers[0] - 1, numbers[1] - 1, line.number, static_cast<char>(15 - open)});
    } else if (line.number < first_row) {
      reading.note_title(line.text);
    } else if (!is_pyamaze_header(line) && !without_any(line.kinds, " \t,;").empty()) {
      reading.fail(say::found_text(trimmed(line.text), say::expected_pyamaze_line()), line.number,
                   1);
    }
  }
  const auto [walls, height, width] = std::move(cells).table();
  const Layout layout{static_cast<int>(width), static_cast<int>(height), {}};
  const std::vector<std::uint8_t> kinds(walls.begin(), walls.end());
  reading.emit(builder_of(layout, thin_wall_legend(), kinds.data()),
               {.marked_starts = {{layout.width() - 1, layout.height() - 1}},
                .marked_goals = {{0, 0}},
                .are_defaults = true});
}

bool is_hex(Sample& sample) {
  const Survey* survey = sample.whole_survey();
  if (survey == nullptr) return false;
  auto rows = survey->all.filled();
  const auto end = std::ranges::find_if_not(std::next(rows.begin()), rows.end(), is_hex_row);
  // Only these digits have a wall to the south or the west. Without them it is a matrix of blocks.
  const bool has_rows = std::ranges::any_of(rows.begin(), end, [](const TextLine& line) {
    return is_hex_row(line) && glyphs_of(line).find_first_not_of("0123") != kNowhere &&
           numbers_in(line.kinds).size() != 2;
  });
  // In a table of two columns, the line above is a size or a title.
  return has_rows && end != rows.end() && names_cell(*end) && std::next(end) != rows.end() &&
         names_cell(*std::next(end)) && std::ranges::count_if(rows, names_cell) == 2;
}

void read_hex(Reading& reading) {
  const TextLines text = reading.sample.lines(reading.sample.alphabet());
  const std::vector<TextLine> all = text.first_filled(text.count_filled());
  std::span lines(all);
  if (lines.size() > 1 && !is_hex_row(lines[0]) &&
      glyphs_of(lines[0]).size() != glyphs_of(lines[1]).size()) {
    reading.note_title(lines[0].text);
    lines = lines.subspan(1);
  }
  const auto height =
      static_cast<std::size_t>(std::ranges::find_if(lines, names_cell) - lines.begin());
  check_size(glyphs_of(lines[0]).size(), height, reading.options.max_cells);
  const Layout layout{static_cast<int>(glyphs_of(lines[0]).size()), static_cast<int>(height), {}};
  std::vector<std::uint8_t> kinds;
  for (const TextLine& line : lines.first(height)) add_hex_row(reading, line, layout, kinds);
  for (std::uint8_t index = 0; const TextLine& line : lines.subspan(height)) {
    if (index < 2) {
      mark_end(reading, line, layout, static_cast<std::uint8_t>(kKindsAMark << index), kinds);
    } else if (index > 2 || glyphs_of(line).find_first_not_of("NESW") != kNowhere) {
      reading.fail(say::found_text(trimmed(line.text), say::expected_only_route()), line.number, 1);
    }
    ++index;
  }
  const SharedLegend legend =
      thin_wall_legend({{}, {{.start = true}}, {{.goal = true}}, {{.start = true, .goal = true}}});
  reading.emit(builder_of(layout, legend, kinds.data()), {.openings = true});
}

}  // namespace mazelint::detail
