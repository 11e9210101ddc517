#pragma once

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

}  // namespace mazelint::detail
