#pragma once

// From the lines of a text map to its cells, in whichever dialect it is written.

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "read/reading.hpp"
#include "read/text/text_lines.hpp"

namespace mazelint::detail {

// Cells that are written as words of their own: in a spreadsheet, a table or an array.

/// What a dialect makes of one row of the map.
struct PlainRow {
  std::size_t line = 0;  ///< An index into the lines.
  std::string cells{};
  std::vector<std::uint64_t> columns{};  ///< Of each cell.
};
using TakeRow = std::function<void(PlainRow)>;

/// The glyph of a word: its only one, or the digit of a whole number such as `1.0e+00` or `True`.
std::optional<char> glyph_of_word(std::string_view word);

/// Whether blanks part every line into numbers, of which some have a point.
bool has_decimal_words(const TextLines& lines);

/// Hands on the rows, without a header row or an index column. False if the text is no table, or
/// one of single glyphs between spaces. Throws `Error` for a field that is not one glyph.
bool read_table(Reading& reading, const TextLines& lines, const Alphabet& alphabet,
                const TakeRow& take);

// A map as an array in source code or JSON: of numbers, of glyphs, or of a string a row.

/// Where an array's first row begins.
struct ArrayStart {
  std::size_t line = 0;  ///< An index into the lines.
  std::size_t at = 0;
  bool is_bare = false;  ///< Rows that were printed one by one have no brackets around them all.
};

/// The first array of at least two rows.
std::optional<ArrayStart> find_array(const TextLines& lines, const Alphabet& alphabet);

/// Hands on its rows. Throws `Error`.
void read_array(Reading& reading, const TextLines& lines, ArrayStart start, const TakeRow& take);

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
