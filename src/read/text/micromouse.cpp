#include "read/text/micromouse.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "read/ends.hpp"
#include "read/io/lines.hpp"
#include "read/sample.hpp"
#include "read/thin_walls.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// `walls` holds the cells column by column, each from the bottom. Its bits, north 1, east 2,
/// south 4 and west 8, are those of `wall_bit`.
void emit_columns(Reading& reading, std::string_view walls, std::size_t width, std::size_t height) {
  Builder builder({static_cast<int>(width), static_cast<int>(height), {}}, thin_wall_legend());
  std::string row(width, 0);
  for (std::size_t y = height; y-- > 0;) {
    for (std::size_t x = 0; x < width; ++x) row[x] = walls[x * height + y];
    if (const std::optional<std::size_t> x = builder.add_row(row)) {
      reading.fail("bad-cell", fmt::format("byte {} is {}; expected wall bits, 0 to 15",
                                           *x * height + y, static_cast<std::uint8_t>(row[*x])));
    }
  }
  reading.source.micromouse = true;
  reading.emit(finish_with_ends(reading, std::move(builder), {.micromouse = true}));
}

struct NumCell {
  std::uint64_t x = 0;
  std::uint64_t y = 0;
  std::uint64_t line = 0;
  char walls = 0;

  friend auto operator<=>(const NumCell&, const NumCell&) = default;
};

bool is_cell(const std::vector<std::uint64_t>& numbers) {
  return numbers.size() == 6 && *std::max_element(numbers.begin() + 2, numbers.end()) <= 1;
}

std::vector<NumCell> read_num_lines(Reading& reading) {
  std::vector<NumCell> cells;
  LineReader lines(reading.input);
  for (bool first = true; const std::optional<Line> line = lines.next_filled(); first = false) {
    const std::vector<std::uint64_t> numbers = numbers_in(line->text);
    if (first && (numbers.empty() || numbers.size() == 2)) {
      reading.note_title(line->text);
      continue;
    }
    if (!is_cell(numbers)) {
      reading.fail("bad-cell",
                   fmt::format("found {}; expected 'x y north east south west', each wall 0 or 1",
                               in_quotes(trimmed(line->text))),
                   line->number, 1);
    }
    check_size(std::max(numbers[0], numbers[0] + 1), std::max(numbers[1], numbers[1] + 1),
               reading.options.max_cells, reading.place(line->number, 1));
    const std::uint64_t walls = numbers[2] + 2 * numbers[3] + 4 * numbers[4] + 8 * numbers[5];
    cells.push_back({numbers[0], numbers[1], line->number, static_cast<char>(walls)});
    if (cells.size() > reading.options.max_cells) break;  // One is a repeat, or the map too large.
  }
  if (cells.empty()) reading.fail("empty", "the input has no cells; expected a map", 1, 1);
  return cells;
}

}  // namespace

bool is_maz(Sample& sample) {
  return std::ranges::all_of(sample.head(), [](char byte) { return (byte & 0xf0) == 0; }) &&
         sample.head().find_first_not_of("\t\n\r") != std::string_view::npos;
}

bool is_num(Sample& sample) {
  const Survey* survey = sample.whole_survey();
  if (survey == nullptr || survey->has_pipes) return false;
  if (!is_cell(numbers_in(survey->rows.lines().front().text))) return false;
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
  if (side * side != bytes.size()) {
    reading.fail("bad-size", fmt::format("the file has {}; a maz file has one for each cell of a "
                                         "square maze, such as 256",
                                         counted(bytes.size(), "byte")));
  }
  emit_columns(reading, bytes, side, side);
}

void read_num(Reading& reading) {
  std::vector<NumCell> cells = read_num_lines(reading);
  std::ranges::sort(cells);
  const std::uint64_t width = cells.back().x + 1;
  const std::uint64_t height = std::ranges::max(cells, {}, &NumCell::y).y + 1;
  check_size(width, height, reading.options.max_cells);
  std::string walls;
  for (const NumCell& cell : cells) {
    const std::uint64_t index = cell.x * height + cell.y;
    if (index > walls.size()) break;
    if (index < walls.size()) {
      reading.fail("bad-cell", fmt::format("the cell {} {} is listed twice", cell.x, cell.y),
                   cell.line, 1);
    }
    walls += cell.walls;
  }
  if (walls.size() < width * height) {
    reading.fail("cut-off",
                 fmt::format("the cell {} {} is missing; expected all of {} by {}",
                             walls.size() / height, walls.size() % height, width, height));
  }
  emit_columns(reading, walls, width, height);
}

}  // namespace mazelint::detail
