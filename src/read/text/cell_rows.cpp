#include "read/text/cell_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/words.hpp"

namespace mazelint::detail {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

bool is_blank(const CellRow& row) { return row.cells.find_first_not_of(kBlanks) == kNowhere; }

/// The separator that stands in the rows and is no glyph, or 0. A tab must be between glyphs.
char find_separator(const TextLines& lines, const Alphabet& alphabet) {
  for (const char separator : kSeparators) {
    const auto count = std::ranges::count_if(lines.filled(), [&](const TextLine& row) {
      return row.kinds.find(separator, row.begin()) < row.end();
    });
    // A stray comma in one row is an unknown glyph, not a change of layout.
    if (!alphabet.knows(separator) && static_cast<std::size_t>(count) * 2 > lines.count_filled())
      return separator;
  }
  return 0;
}

}  // namespace

CellRows::CellRows(const Reading& reading, const TextLines& lines, const Alphabet& alphabet)
    : lines_(lines.lines()) {
  rows_.reserve(lines_.size());
  for (const TextLine& line : lines_) {
    rows_.push_back({line.kinds, static_cast<std::uint32_t>(rows_.size())});
    has_floor_glyph_ =
        has_floor_glyph_ || line.kinds.find('.') != kNowhere || line.kinds.find('0') != kNowhere;
  }
  const char separator = find_separator(lines, alphabet);
  if (separator != 0) split_fields(reading, separator);
  crop();
  if (width_ == 0) reading.fail("empty", "the input has no cells; expected a map", 1, 1);
  drop_spacers();
  if (separator == 0) split_at_spaces();
}

/// Most rows are laid out like the one before, and share its list.
void CellRows::set_columns(CellRow& row, std::vector<std::uint64_t> columns) {
  if (columns != columns_.back()) columns_.push_back(std::move(columns));
  row.columns = static_cast<std::uint32_t>(columns_.size() - 1);
}

void CellRows::split_fields(const Reading& reading, char separator) {
  for (CellRow& row : rows_) {
    if (is_blank(row) && row.cells.find(separator) == kNowhere) {
      row.cells = {};
      continue;
    }
    std::string& cells = storage_.emplace_back();
    std::vector<std::uint64_t> columns;
    for (const std::string_view field : split(row.cells, separator)) {
      std::string_view glyph = trimmed(field);
      if (glyph.size() >= 2 && glyph.front() == '"' && glyph.back() == '"') {
        glyph = glyph.substr(1, glyph.size() - 2);
      }
      const auto column =
          static_cast<std::uint64_t>((glyph.empty() ? field : glyph).data() - row.cells.data()) + 1;
      if (glyph.size() > 1) {
        reading.fail("bad-row",
                     fmt::format("found {} in one cell; expected one glyph",
                                 counted(glyph.size(), "character")),
                     line(row).number, column);
      }
      cells += glyph.empty() ? ' ' : glyph.front();
      columns.push_back(column);
    }
    set_columns(row, std::move(columns));
    row.cells = cells;
  }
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
  for (CellRow& row : rows_) {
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
}

}  // namespace mazelint::detail
