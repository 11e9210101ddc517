#include "read/formats.hpp"

#include <algorithm>
#include <cmath>

#include "catalogue/text.hpp"
#include "read/io/lines.hpp"
#include "read/sample.hpp"
#include "read/text/walls/listed_cells.hpp"
#include "read/thin_walls.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// `walls` holds the cells column by column, each from the bottom. Its bits, north 1, east 2,
/// south 4 and west 8, are those of `side_bit`.
void emit_columns(Reading& reading, std::string_view walls, std::size_t width, std::size_t height) {
  Builder builder({static_cast<int>(width), static_cast<int>(height), {}}, thin_wall_legend());
  std::string row(width, 0);
  for (std::size_t y = height; y-- > 0;) {
    for (std::size_t x = 0; x < width; ++x) row[x] = walls[x * height + y];
    if (const std::optional<std::size_t> x = builder.add_row(row))
      reading.fail(say::not_wall_bits(*x * height + y, static_cast<std::uint8_t>(row[*x])));
  }
  reading.emit(std::move(builder), {.micromouse = true, .is_contest = true});
}

bool is_num_line(const std::vector<std::uint64_t>& numbers) {
  return numbers.size() == 6 && *std::max_element(numbers.begin() + 2, numbers.end()) <= 1;
}

ListedCells read_num_lines(Reading& reading) {
  ListedCells cells(reading, 0);
  LineReader lines(reading.input);
  for (bool first = true; const std::optional<Line> line = lines.next_filled(); first = false) {
    const std::vector<std::uint64_t> numbers = numbers_in(line->text);
    if (first && (numbers.empty() || numbers.size() == 2)) {
      reading.note_title(line->text);
      continue;
    }
    if (!is_num_line(numbers))
      reading.fail(say::found_text(trimmed(line->text), say::expected_num_line()), line->number, 1);
    const std::uint64_t walls = numbers[2] + 2 * numbers[3] + 4 * numbers[4] + 8 * numbers[5];
    cells.add({numbers[0], numbers[1], line->number, static_cast<char>(walls)});
  }
  return cells;
}

/// A matrix of six columns may have an index column, or a 2 and a 3 for its ends.
bool is_marked_matrix(const TextLines& rows) {
  std::array<std::uint64_t, 5> counts{};
  std::array<std::uint64_t, 2> largest{};
  std::uint64_t lines = 0;
  std::optional<std::uint64_t> index;
  bool counts_up = true;
  for (const TextLine& row : rows.filled()) {
    const std::vector<std::uint64_t> numbers = numbers_in(row.text);
    if (numbers.size() < 2) return false;
    for (const std::uint64_t number : numbers) ++counts[std::min<std::uint64_t>(number, 4)];
    largest = {std::max(largest[0], numbers[0]), std::max(largest[1], numbers[1])};
    counts_up = counts_up && (!index || numbers[0] == *index + 1);
    index = numbers[0];
    ++lines;
  }
  const bool lists_all_cells = (largest[0] + 1) * (largest[1] + 1) == lines;
  return !lists_all_cells &&
         ((counts_up && lines > 2) || (counts[2] == 1 && counts[3] == 1 && counts[4] == 0));
}

}  // namespace

bool is_maz(Sample& sample) {
  return std::ranges::all_of(sample.head(), [](char byte) { return (byte & 0xf0) == 0; }) &&
         sample.head().find_first_not_of("\t\n\r") != kNowhere;
}

bool is_num(Sample& sample) {
  const Survey* survey = sample.whole_survey();
  if (survey == nullptr || survey->has_pipes) return false;
  if (!is_num_line(numbers_in(survey->rows.lines().front().text)) || is_marked_matrix(survey->rows))
    return false;
  // Single digits that all have a meaning are a matrix.
  return std::ranges::any_of(survey->rows.lines(), [&](const TextLine& row) {
    return std::ranges::any_of(numbers_in(row.text), [&](std::uint64_t number) {
      return number > 9 || !sample.alphabet().knows(static_cast<char>('0' + number));
    });
  });
}

void read_maz(Reading& reading) {
  const std::string_view bytes =
      reading.input.whole(std::min<std::size_t>(reading.options.max_cells, kMaxHeldBytes));
  const auto side =
      static_cast<std::size_t>(std::llround(std::sqrt(static_cast<double>(bytes.size()))));
  if (side * side != bytes.size()) reading.fail(say::maz_not_square(bytes.size()));
  emit_columns(reading, bytes, side, side);
}

void read_num(Reading& reading) {
  const auto [walls, width, height] = read_num_lines(reading).table();
  emit_columns(reading, walls, width, height);
}

}  // namespace mazelint::detail
