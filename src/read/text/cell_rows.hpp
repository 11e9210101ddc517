#pragma once

// From the lines of a text map to its cells, in whichever dialect it is written.

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "read/text/dialects.hpp"

namespace mazelint::detail {

/// Small, since a map may be one column wide. `CellRows` knows where in the file it is.
struct CellRow {
  std::string_view cells;  ///< A kind for each cell, a space for a blank one. May be short.
  std::uint32_t line = 0;
  std::uint32_t columns = 0;
};

/// The cells of a text map, without the separators, margins and blank lines that people add.
class CellRows {
 public:
  /// Throws `Error` for a field that is not one glyph. The lines must outlive this.
  CellRows(Reading& reading, const TextLines& lines, const Alphabet& alphabet,
           std::optional<ArrayStart> array);

  /// Whether one cell for every two side by side gives a maze with a wall on every post.
  [[nodiscard]] bool is_doubled(const Alphabet& alphabet) const;
  void halve(const Alphabet& alphabet);
  void drop_odd_rows();
  /// The sides on which the file has spaces beyond the map.
  [[nodiscard]] Directions blank_sides() const { return blank_sides_; }
  /// Adds a row or column of spaces on each of those.
  void add_margin();

  [[nodiscard]] const std::vector<CellRow>& rows() const { return rows_; }
  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] const TextLine& line(const CellRow& row) const { return lines_[row.line]; }
  /// Each cell's column in the file or, if they are side by side, only the first.
  [[nodiscard]] const std::vector<std::uint64_t>& columns(const CellRow& row) const {
    return columns_[row.columns];
  }
  [[nodiscard]] std::uint64_t column(const CellRow& row, std::size_t x) const {
    const std::size_t listed = std::min(x, columns(row).size() - 1);
    return columns(row)[listed] + (x - listed);
  }
  /// Whether a `.` or a `0` shows that the map has another way than a space to write floor.
  [[nodiscard]] bool has_floor_glyph() const { return has_floor_glyph_; }

  /// Spaces at the ends of rows are floor only if nothing else is.
  [[nodiscard]] bool uses_space_as_floor() const;

  [[nodiscard]] bool is_separated() const { return is_separated_; }
  [[nodiscard]] std::size_t count(char kind) const {
    return counts_[static_cast<std::uint8_t>(kind)];
  }
  [[nodiscard]] bool has_only(std::string_view kinds) const;

 private:
  void add(PlainRow plain);
  void count_kinds();
  void split_at_spaces();
  void crop();
  void drop_spacers();
  void drop_empty_rows(Reading& reading);
  template <class Keep>
  void select_cells(CellRow& row, Keep keep);

  void set_columns(CellRow& row, std::vector<std::uint64_t> columns);

  std::span<const TextLine> lines_;
  std::vector<CellRow> rows_;
  std::deque<std::vector<std::uint64_t>> columns_{{1}};
  std::deque<std::string> storage_;
  std::size_t width_ = 0;
  Directions blank_sides_;
  bool has_floor_glyph_ = false;
  bool is_separated_ = false;
  std::array<std::size_t, 256> counts_{};
};

}  // namespace mazelint::detail
