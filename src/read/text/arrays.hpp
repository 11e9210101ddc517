#pragma once

// A map as an array in source code or JSON: of numbers, of glyphs, or of a string a row.

#include "read/text/fields.hpp"

namespace mazelint::detail {

/// Whether an array of at least two rows begins somewhere in the text.
bool has_array(const TextLines& lines, const Alphabet& alphabet);

/// Hands on its rows. Throws `Error`.
void read_array(Reading& reading, const TextLines& lines, const TakeRow& take);

}  // namespace mazelint::detail
