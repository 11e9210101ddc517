#include "read/text/sized/sized.hpp"

#include "catalogue/text.hpp"
#include "read/text/text_lines.hpp"
#include "support/tasks.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazelint::detail {

SizedReader::SizedReader(Reading& reading, Glyphs glyphs)
    : reading_(reading),
      alphabet_(with_tiles(std::move(glyphs), reading.options.tiles)),
      lines_(reading.input) {}

std::vector<std::uint64_t> SizedReader::numbers(std::size_t count, const Message& expected,
                                                bool may_have_title) {
  const std::optional<Line> line = lines_.next_filled();
  if (!line) reading_.fail(say::found_no_more(expected), lines_.number() + 1, 1);
  std::vector<std::uint64_t> found = numbers_in(line->text);
  if (found.size() == count) return found;
  refuse_if_row(*line);
  if (count == 1 && found.size() == 2)
    reading_.fail(say::no_count_line(trimmed(line->text)), line->number, 1);
  const std::string text(trimmed(line->text));
  if (may_have_title && found.empty()) {
    const std::optional<Line> next = lines_.next_filled(kMaxHeldBytes);
    if (next) found = numbers_in(next->text);
    if (found.size() == count) {
      reading_.note_title(text);
      return found;
    }
    if (next && count == 1 && found.size() == 2)
      reading_.fail(say::no_count_line(trimmed(next->text)), next->number, 1);
  }
  reading_.fail(say::found_text(text, expected), line->number, 1);
}

Builder SizedReader::rows(std::uint64_t width, std::uint64_t height, bool is_for_judge) {
  const ReadOptions& options = reading_.options;
  check_size(width, height, options.max_cells, reading_.place(lines_.number(), 1));
  size_ = {width, height, is_for_judge ? lines_.number() : 0};
  const bool keep_kinds = options.keep_tiles || !options.tiles.empty() ||
                          reading_.config.open_edges || !reading_.config.cells.empty() ||
                          !options.starts.empty() || !options.goals.empty();
  Builder builder({static_cast<int>(width), static_cast<int>(height), {}}, alphabet_.legend(),
                  keep_kinds);
  if (threads_for(width * height, options.threads) > 1) reading_.input.read_ahead();
  const bool bytes_are_kinds = alphabet_.is_ascii() && !alphabet_.knows(' ');
  for (int y = 0; y < static_cast<int>(height); ++y) {
    const std::optional<std::string_view> row = bytes_are_kinds ? lines_.peek(width) : std::nullopt;
    if (row && !builder.add_row(*row)) {
      lines_.skip(width);
      reading_.writing.rows.add(y, lines_.number(), 1);
    } else {
      add_untidy_row(builder, y);
    }
    if (is_for_judge && options.tiles.empty()) {
      refuse_second(builder.grid().starts, true);
      refuse_second(builder.grid().goals, false);
    }
  }
  return builder;
}

void SizedReader::refuse_second(const std::vector<Cell>& ends, bool is_start) const {
  if (ends.size() < 2) return;
  const Place first = reading_.writing.rows.place({}, ends[0]);
  throw Error(say::second_end_found(is_start, first.line, first.column),
              reading_.writing.rows.place(reading_.input.name(), ends[1]));
}

/// Like a judge's `cin >> glyph`, this passes over blanks wherever they are.
void SizedReader::add_untidy_row(Builder& builder, int y) {
  const Layout& layout = builder.grid().layout;
  const auto width = static_cast<std::size_t>(layout.width());
  const std::optional<Line> line = lines_.next_filled(8 * width + LineReader::kLongestHeader);
  const auto expected = [&] { return say::expected_row(y + 1, layout.height()); };
  if (!line || (!numbers_in(line->text).empty() && cells_in(*line) == 0))
    refuse_size(static_cast<std::uint64_t>(y), size_.width, line.has_value());
  if (!line) reading_.fail(say::found_no_more(expected()), lines_.number() + 1, 1);
  std::string storage;
  const std::string_view all = alphabet_.kinds_of(line->text, storage);
  std::string kinds;
  std::vector<std::uint64_t> columns;
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (all[at] == ' ' || all[at] == '\t') continue;
    if (!alphabet_.knows(all[at])) {
      if (!numbers_in(line->text).empty())
        reading_.fail(say::found_text(trimmed(line->text), expected()), line->number, at + 1);
      if (!is_utf8(line->text)) reading_.map.invalid_lines.insert(line->number);
      reading_.fail(say::found_glyph(describe_glyph(line->text, at + 1),
                                     say::expected_glyphs(alphabet_.list())),
                    line->number, at + 1,
                    reading_.as_judge ? std::vector<Advice>() : define_glyphs());
    }
    kinds += all[at];
    columns.push_back(at + 1);
  }
  if (kinds.size() != width) {
    if (y == 0) refuse_like_rows(kinds.size());
    reading_.fail(say::unlike_declared_width(kinds.size(), y + 1, width, size_.line != 0),
                  line->number, kinds.size() > width ? columns[width] : columns.back() + 1);
  }
  if (columns.back() - columns.front() + 1 == width) columns.resize(1);
  reading_.writing.rows.add(y, line->number, columns);
  builder.add_row(kinds);
}

void SizedReader::expect_end(const Message& expected) {
  const std::optional<Line> line = lines_.next_filled(kMaxHeldBytes);
  if (!line) return;
  refuse_if_row(*line);
  const Message fault = say::found_text(trimmed(line->text), expected);
  const std::size_t numbers = numbers_in(line->text).size();
  reading_.fail(size_.line != 0 && numbers % 2 == 1 ? say::may_be_answer(fault) : fault,
                line->number, 1);
}

void SizedReader::expect_no_row() {
  Input& input = reading_.input;
  if (!input.fill(1) || cells_in({0, input.window().substr(0, 1)}) == 0) return;
  expect_end(say::expected_end_after_rows(size_.height));
}

std::uint64_t SizedReader::cells_in(const Line& line) const {
  std::string storage;
  const std::string_view kinds = alphabet_.kinds_of(line.text, storage);
  const auto is_cell = [&](char kind) { return kind != ' ' && alphabet_.knows(kind); };
  const auto cells = static_cast<std::size_t>(std::ranges::count_if(kinds, is_cell));
  return cells == count_glyphs(kinds) ? cells : 0;
}

void SizedReader::refuse_if_row(const Line& line) {
  if (size_.line == 0 || cells_in(line) != size_.width) return;
  std::uint64_t rows = size_.height + 1;
  while (cells_in(lines_.next_filled(kMaxHeldBytes).value_or(Line{})) == size_.width) ++rows;
  refuse_size(rows, size_.width, true);
}

void SizedReader::refuse_like_rows(std::uint64_t width) {
  std::uint64_t rows = 1;
  std::uint64_t cells = 0;
  while ((cells = cells_in(lines_.next_filled(kMaxHeldBytes).value_or(Line{}))) == width) ++rows;
  if (cells == 0) refuse_size(rows, width, true);
}

void SizedReader::refuse_size(std::uint64_t rows, std::uint64_t width, bool goes_on) const {
  if (size_.line == 0) return;
  Message fault = say::unlike_declared_size(size_.height, size_.width, rows, width);
  if (rows == size_.width && width == size_.height) fault = say::sides_swapped(fault);
  reading_.fail(goes_on ? fault : say::ends_early(fault), size_.line, 1);
}

}  // namespace mazelint::detail
