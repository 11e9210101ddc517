#pragma once

// A map as an array in source code or JSON: of numbers, of glyphs, or of a string a row.

#include "read/text/fields.hpp"

namespace mazelint::detail {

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
