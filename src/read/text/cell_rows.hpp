#pragma once

#include <deque>
#include <string>
#include <vector>

#include "read/reading.hpp"
#include "read/text/text_lines.hpp"

namespace mazelint::detail {

struct CellRow {
  const TextLine* line = nullptr;
  std::string_view cells;  ///< A kind for each cell, a space for a blank one. May be short.
  /// Each cell's column in the file or, if they are side by side, only the first.
  std::vector<std::uint64_t> columns{1};

  [[nodiscard]] std::uint64_t column(std::size_t x) const {
    const std::size_t listed = std::min(x, columns.size() - 1);
    return columns[listed] + (x - listed);
  }
};

/// The cells of a text map, without the separators, margins and blank lines that people add.
class CellRows {
 public:
  /// Throws `Error` for a field that is not one glyph. The lines must outlive this.
  CellRows(const Reading& reading, const TextLines& lines, const Alphabet& alphabet);

  [[nodiscard]] const std::vector<CellRow>& rows() const { return rows_; }
  [[nodiscard]] std::size_t width() const { return width_; }
  /// Whether a `.` or a `0` shows that the map has another way than a space to write floor.
  [[nodiscard]] bool has_floor_glyph() const { return has_floor_glyph_; }

 private:
  void split_fields(const Reading& reading, char separator);
  void split_at_spaces();
  void crop();
  void drop_spacers();
  template <class Keep>
  void select_cells(CellRow& row, Keep keep);

  std::vector<CellRow> rows_;
  std::deque<std::string> storage_;
  std::size_t width_ = 0;
  bool has_floor_glyph_ = false;
};

}  // namespace mazelint::detail
