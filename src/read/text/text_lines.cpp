#include "read/text/text_lines.hpp"

#include <algorithm>

#include "catalogue/text.hpp"
#include "read/io/lines.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

constexpr std::size_t kMaxLines = std::size_t{1} << 24U;

bool is_spacing(char kind) {
  return kind == ' ' || kind == '"' || kSeparators.find(kind) != kNowhere;
}

std::ptrdiff_t count_foreign(const TextLine& line, const Alphabet& alphabet) {
  return std::ranges::count_if(
      line.kinds, [&](char kind) { return !is_spacing(kind) && !alphabet.knows(kind); });
}

bool has_touching_glyphs(const TextLine& line) {
  return std::ranges::adjacent_find(line.kinds, [](char a, char b) {
           return !is_spacing(a) && !is_spacing(b);
         }) != line.kinds.end();
}

/// Among separated cells, length tells nothing. But a row with one bad cell still has its others.
bool is_mostly_cells(const TextLine& line, const Alphabet& alphabet) {
  std::ptrdiff_t balance = 0;
  for (auto word = line.kinds.begin(); word != line.kinds.end();) {
    const auto end = std::find_if(word, line.kinds.end(), is_spacing);
    if (end != word) balance += end - word == 1 && alphabet.knows(*word) ? 1 : -1;
    word = std::find_if_not(end, line.kinds.end(), is_spacing);
  }
  return balance > 0;
}

}  // namespace

std::size_t count_glyphs(std::string_view kinds) {
  return static_cast<std::size_t>(
      std::ranges::count_if(kinds, [](char kind) { return kind != ' ' && kind != '\t'; }));
}

TextLines::TextLines(std::string_view text, const std::string& file, const Alphabet& alphabet) {
  std::vector<TextLine>& lines = storage_->lines;
  lines.reserve(std::min(kMaxLines, static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1));
  Input input(text, file);
  LineReader reader(input);
  std::size_t filled_lines = 0;
  int fences = 0;
  bool closed = false;
  while (const std::optional<Line> line = reader.next(text.size())) {
    const bool is_blank = is_blank_line(line->text);
    if (is_fence(line->text)) {
      // Only a title can stand above the opening fence.
      closed = ++fences > 1 || filled_lines > 1;
      continue;
    }
    if (closed && !is_blank) {
      storage_->after_fence =
          Error(say::found_text(trimmed(line->text), say::expected_end_after_fence()),
                {file, line->number, 1});
      break;
    }
    if (is_blank && lines.empty() && line->text.size() > 1)
      storage_->blank_sides.add(Direction::up);
    if (is_blank && (closed || lines.empty())) continue;
    if (lines.size() == kMaxLines) throw Error(say::too_many_lines(kMaxLines), {file});
    std::string converted;
    std::string_view kinds = alphabet.kinds_of(line->text, converted);
    if (kinds.data() != line->text.data())
      kinds = storage_->kinds.emplace_back(std::move(converted));
    lines.push_back({line->number, line->text, kinds});
    filled_lines += is_blank ? 0 : 1;
  }
  for (; !lines.empty() && lines.back().is_blank(); lines.pop_back()) {
    if (lines.back().kinds.size() > 1) storage_->blank_sides.add(Direction::down);
  }
  lines_ = {std::ranges::find_if_not(lines, &TextLine::is_blank), lines.end()};
  if (lines_.empty()) throw Error(say::blank_input(), {file, 1, 1});
}

std::vector<TextLine> TextLines::first_filled(std::size_t at_most) const {
  std::vector<TextLine> found;
  for (const TextLine& line : filled() | std::views::take(at_most)) found.push_back(line);
  return found;
}

TextLines TextLines::with_kinds(std::vector<std::pair<TextLine, std::string>> lines) const {
  TextLines other = *this;
  other.storage_ = std::make_shared<Storage>();
  for (auto& [line, kinds] : lines) {
    other.storage_->lines.push_back(
        {line.number, line.text, other.storage_->kinds.emplace_back(std::move(kinds))});
  }
  other.lines_ = other.storage_->lines;
  return other;
}

void TextLines::drop_first() {
  lines_ = {std::ranges::find_if_not(lines_.subspan(1), &TextLine::is_blank), lines_.end()};
}

std::optional<SizeLine> TextLines::drop_size_line(const Alphabet& alphabet) {
  const std::vector<TextLine> head = first_filled(3);
  for (std::size_t index = 0; index < 2 && index + 1 < head.size(); ++index) {
    const std::vector<std::uint64_t> numbers = numbers_in(head[index].text);
    if (numbers.size() != 2) continue;
    if (count_foreign(head[index], alphabet) == 0) {
      // "1 0" is a row, and so is "11 11" above another as wide; "10 10" above ten cells is not.
      const bool single_digits = std::max(numbers[0], numbers[1]) < 10;
      if (single_digits || head[index].end() == head[index + 1].end()) return std::nullopt;
    }
    if (index == 1) drop_as_title();
    drop_first();
    return SizeLine{numbers[0], numbers[1], head[index].number};
  }
  return std::nullopt;
}

void TextLines::drop_title(const Alphabet& alphabet) {
  const std::vector<TextLine> rows = first_filled(2);
  if (rows.size() < 2 || count_foreign(rows[0], alphabet) == 0) return;
  std::size_t widest = 0;
  bool are_separated = count_glyphs(rows[1].kinds) > 1;
  for (const TextLine& row : filled() | std::views::drop(1)) {
    widest = std::max(widest, row.end());
    are_separated = are_separated && !has_touching_glyphs(row);
  }
  // A row may end in spaces that are floor, but a title padded to the same length has no wall.
  const bool padded_alike = rows[0].kinds.size() == rows[1].kinds.size() &&
                            std::ranges::any_of(rows[0].kinds, [&](char kind) {
                              return alphabet.is_wall(kind) && kind != '1';
                            });
  const bool as_wide = rows[0].end() == widest || padded_alike;
  if (are_separated && has_touching_glyphs(rows[0]) ? is_mostly_cells(rows[0], alphabet) : as_wide)
    return;
  drop_as_title();
}

}  // namespace mazelint::detail
