#pragma once

// What glyphs seem to mean, going by where they stand and how often.

#include "read/text/cell_rows.hpp"

namespace mazelint::detail {

/// Whether an option or the config says what the glyph means.
bool is_named(const Reading& reading, const std::string& glyph);

/// The meanings that common dialects give to glyphs that nobody named. Each gets a note.
std::map<std::string, std::string> dialect_tiles(Reading& reading, const CellRows& cells,
                                                 const Alphabet& alphabet);

/// Throws `Error` for the unknown glyph in this cell, with all others and a legend for them.
[[noreturn]] void refuse_glyphs(Reading& reading, const CellRows& cells, const Alphabet& alphabet,
                                const CellRow& row, std::size_t x);

}  // namespace mazelint::detail
