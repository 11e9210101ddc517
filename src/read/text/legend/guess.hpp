#pragma once

// What the glyphs that nobody named mean, going by where they stand and how often.

#include <map>
#include <string>

#include "read/text/cell_rows.hpp"

namespace mazelint::detail {

/// Traits by glyph.
using Meanings = std::map<std::string, std::string>;

struct LegendGuess {
  Meanings likelier{};
  Meanings other{};  ///< If nothing tells which glyph is the wall, the second way to read them.
};

/// Whether an option or the config says what the glyph means.
bool is_named(const Request& request, const std::string& glyph);

/// Leaves out the glyphs of which too little is known, such as what may be a key or ice.
LegendGuess guess_legend(const Reading& reading, const CellRows& cells, const Alphabet& alphabet);

/// Gives the meanings a note, and the other reading a doubt.
void tell_guess(Reading& reading, const LegendGuess& guess);

/// Throws `Error` for the glyph in this cell, which has no meaning even with the guess. For a grid,
/// the error proposes a whole legend.
[[noreturn]] void refuse_glyph(Reading& reading, const CellRows& cells, const Alphabet& alphabet,
                               const LegendGuess& guess, const CellRow& row, std::size_t x);

}  // namespace mazelint::detail
