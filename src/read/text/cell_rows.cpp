#include "read/text/cell_rows.hpp"

#include <algorithm>

#include "catalogue/text.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

bool is_blank(const CellRow& row) { return row.cells.find_first_not_of(kBlanks) == kNowhere; }

/// What the two glyphs from `x` stand for: two walls, two alike, or a mark beside floor. Else 0.
char single_of(const CellRow& row, std::size_t x, const Alphabet& alphabet) {
  const char left = x < row.cells.size() ? row.cells[x] : ' ';
  const char right = x + 1 < row.cells.size() ? row.cells[x + 1] : ' ';
  const auto is_floor = [](char kind) { return kind == ' ' || kind == '.'; };
  if (alphabet.is_wall(left) != alphabet.is_wall(right)) return 0;
  if (left == right || alphabet.is_wall(left) || is_floor(right)) return left;
  return is_floor(left) ? right : '\0';
}

}  // namespace

CellRows::CellRows(Reading& reading, const TextLines& lines, const Alphabet& alphabet,
                   std::optional<ArrayStart> array)
    : lines_(lines.lines()), blank_sides_(lines.blank_sides()) {
  const TakeRow take = [&](PlainRow plain) { add(std::move(plain)); };
  if (array) read_array(reading, lines, *array, take);
  is_separated_ = !array && read_table(reading, lines, alphabet, take);
  if (!array && !is_separated_) {
    rows_.reserve(lines_.size());
    for (const TextLine& line : lines_)
      rows_.push_back({line.kinds, static_cast<std::uint32_t>(rows_.size())});
  }
  has_floor_glyph_ = std::ranges::any_of(rows_, [](const CellRow& row) {
    return row.cells.find('.') != kNowhere || row.cells.find('0') != kNowhere;
  });
  crop();
  if (width_ == 0) reading.fail(say::input_without_cells(), 1, 1);
  if (!array) drop_spacers();
  if (!is_separated_) split_at_spaces();
  count_kinds();
  if (is_separated_) drop_empty_rows(reading);
}

void CellRows::add(PlainRow plain) {
  CellRow& row = rows_.emplace_back(CellRow{storage_.emplace_back(std::move(plain.cells)),
                                            static_cast<std::uint32_t>(plain.line)});
  if (!plain.columns.empty()) set_columns(row, std::move(plain.columns));
}

void CellRows::count_kinds() {
  counts_ = {};
  for (const CellRow& row : rows_) {
    for (const char kind : row.cells) ++counts_[static_cast<std::uint8_t>(kind)];
  }
}

bool CellRows::has_only(std::string_view kinds) const {
  for (std::size_t kind = 0; kind < counts_.size(); ++kind) {
    if (counts_[kind] > 0 && kinds.find(static_cast<char>(kind)) == kNowhere) return false;
  }
  return true;
}

/// Most rows are laid out like the one before, and share its list.
void CellRows::set_columns(CellRow& row, std::vector<std::uint64_t> columns) {
  if (columns != columns_.back()) columns_.push_back(std::move(columns));
  row.columns = static_cast<std::uint32_t>(columns_.size() - 1);
}

/// Drops the rows and columns around the map that are blank throughout.
void CellRows::crop() {
  std::size_t left = kNowhere;
  std::size_t right = 0;
  std::size_t trailing = kNowhere;
  for (const CellRow& row : rows_) {
    if (is_blank(row)) continue;
    const std::size_t end = row.cells.find_last_not_of(kBlanks) + 1;
    left = std::min(left, row.cells.find_first_not_of(kBlanks));
    right = std::max(right, end);
    trailing = std::min(trailing, row.cells.size() - end);
  }
  if (right == 0) return;
  while (is_blank(rows_.back())) rows_.pop_back();
  rows_.erase(rows_.begin(), std::ranges::find_if_not(rows_, is_blank));
  width_ = right - left;
  if (left > 0) blank_sides_.add(Direction::left);
  for (CellRow& row : rows_) {
    if (row.cells.size() > right) blank_sides_.add(Direction::right);
    // Blanks that follow every row were added to the file, and must not fill out a short row.
    row.cells.remove_suffix(std::min(trailing, row.cells.size()));
    row.cells = row.cells.substr(std::min(left, row.cells.size()), width_);
    if (left == 0) continue;
    const std::vector<std::uint64_t>& old = columns(row);
    set_columns(row, old.size() > left + 1
                         ? std::vector(old.begin() + static_cast<std::ptrdiff_t>(left), old.end())
                         : std::vector{column(row, left)});
  }
}

/// Drops blank lines if they stand between all rows. A line of spaces as wide as the map is a
/// corridor, unless floor is written otherwise.
void CellRows::drop_spacers() {
  const auto is_spacer = [&](const CellRow& row) {
    return is_blank(row) && (has_floor_glyph_ || row.cells.size() < width_);
  };
  std::size_t gap = kNowhere;
  for (std::size_t y = 1, previous = 0; y < rows_.size(); ++y) {
    if (!is_spacer(rows_[y])) gap = std::min(gap, y - std::exchange(previous, y) - 1);
  }
  if (gap == 0 || gap == kNowhere) return;
  // A wider gap holds an empty row, which is then judged like any short one.
  std::vector<CellRow> kept;
  std::size_t skipped = 0;
  for (const CellRow& row : rows_) {
    if (is_spacer(row) && skipped++ < gap) continue;
    skipped = 0;
    kept.push_back(row);
  }
  rows_ = std::move(kept);
}

/// In a table whose floor has a glyph, such a row holds no cells. But it may part two maps, each of
/// which has a wall along it.
void CellRows::drop_empty_rows(Reading& reading) {
  const auto first = std::ranges::find_if(rows_, is_blank);
  const auto has_blank_cell = [](const CellRow& row) {
    return !is_blank(row) && row.cells.find(' ') != kNowhere;
  };
  const auto tones = std::count_if(counts_.begin() + '!', counts_.end(),
                                   [](std::size_t count) { return count > 1; });
  if (first == rows_.end() ||
      (!has_floor_glyph_ && (tones < 2 || std::ranges::any_of(rows_, has_blank_cell))))
    return;
  const auto is_wall = [](const CellRow& row) {
    const auto walls = static_cast<std::size_t>(std::ranges::count(row.cells, row.cells.back()));
    return walls > 2 && walls + 2 >= row.cells.size();
  };
  for (std::size_t y = 3; y + 3 < rows_.size(); ++y) {
    if (!is_blank(rows_[y]) || is_blank(rows_[y - 1])) continue;
    // The last row is not blank, since the map has been cropped.
    const CellRow& next =
        *std::find_if_not(rows_.begin() + static_cast<std::ptrdiff_t>(y), rows_.end(), is_blank);
    if (is_wall(rows_[y - 1]) && is_wall(next)) return;
  }
  reading.note(say::skipped_empty_row(line(*first).number));
  std::erase_if(rows_, is_blank);
  count_kinds();
}

template <class Keep>
void CellRows::select_cells(CellRow& row, Keep keep) {
  std::string& cells = storage_.emplace_back();
  std::vector<std::uint64_t> columns;
  for (std::size_t x = 0; x < row.cells.size(); ++x) {
    if (!keep(x)) continue;
    cells += row.cells[x];
    columns.push_back(column(row, x));
  }
  row.cells = cells;
  if (!columns.empty()) set_columns(row, std::move(columns));
}

/// Spaces separate cells if every second column is blank or, where floor has a glyph of its own,
/// if all rows have equally many glyphs and no two touch.
void CellRows::split_at_spaces() {
  if (width_ == 1) return;
  const std::size_t glyphs = count_glyphs(rows_.front().cells);
  bool odd_columns_blank = true;
  bool equal_rows = has_floor_glyph_ && rows_.size() > 1;
  for (const CellRow& row : rows_) {
    for (std::size_t x = 1; x < row.cells.size(); ++x) {
      if (row.cells[x] == ' ') continue;
      if (row.cells[x - 1] != ' ') return;
      odd_columns_blank = odd_columns_blank && x % 2 == 0;
    }
    equal_rows = equal_rows && count_glyphs(row.cells) == glyphs;
  }
  if (!equal_rows && !odd_columns_blank) return;
  for (CellRow& row : rows_) {
    select_cells(row, [&](std::size_t x) { return equal_rows ? row.cells[x] != ' ' : x % 2 == 0; });
  }
  width_ = equal_rows ? glyphs : (width_ + 1) / 2;
  is_separated_ = true;
}

bool CellRows::is_doubled(const Alphabet& alphabet) const {
  if (is_separated_ || width_ % 4 != 2 || rows_.size() % 2 != 1 || width_ < 10 || rows_.size() < 5)
    return false;
  for (std::size_t y = 0; y < rows_.size(); ++y) {
    for (std::size_t x = 0; x < (y % 2 == 0 ? width_ : rows_[y].cells.size()); x += 2) {
      const char kind = single_of(rows_[y], x, alphabet);
      if (kind == 0 || (y % 2 == 0 && x % 4 == 0 && !alphabet.is_wall(kind))) return false;
    }
  }
  return true;
}

bool CellRows::uses_space_as_floor() const {
  return std::ranges::any_of(rows_, [&](const CellRow& row) {
    return (has_floor_glyph_ ? trimmed(row.cells) : row.cells).find(' ') != kNowhere;
  });
}

void CellRows::add_margin() {
  if (blank_sides_.contains(Direction::left)) {
    for (CellRow& row : rows_) {
      row.cells = storage_.emplace_back(" " + std::string(row.cells));
      set_columns(row, {column(row, 0) - 1});
    }
    ++width_;
  }
  if (blank_sides_.contains(Direction::right)) ++width_;
  if (blank_sides_.contains(Direction::up)) rows_.insert(rows_.begin(), {" ", rows_.front().line});
  if (blank_sides_.contains(Direction::down)) rows_.push_back({" ", rows_.back().line});
}

void CellRows::drop_odd_rows() {
  for (std::size_t y = 0; y < rows_.size(); y += 2) rows_[y / 2] = rows_[y];
  rows_.resize((rows_.size() + 1) / 2);
  count_kinds();
}

void CellRows::halve(const Alphabet& alphabet) {
  for (CellRow& row : rows_) {
    const CellRow whole = row;
    select_cells(row, [&](std::size_t x) {
      const std::size_t left = x - x % 2;
      return (whole.cells[left] == single_of(whole, left, alphabet)) == (x == left);
    });
  }
  width_ /= 2;
  count_kinds();
}

}  // namespace mazelint::detail
