#pragma once

// Other ways to draw thin walls, turned into `+`, `-` and `|` with every post in its place.

#include <optional>

#include "read/text/text_lines.hpp"

namespace mazelint::detail {

struct Redrawn {
  TextLines lines;
  std::uint64_t line_with_hidden_wall = 0;  ///< A mark stands where an underscore might.
};

/// None if the lines are drawn that way already, or are no regular drawing. They must have no
/// title. Glyphs that the alphabet knows are left as they are.
std::optional<Redrawn> redraw(const TextLines& lines, const Alphabet& marks,
                              bool marks_hide_walls = false);

/// Whether a line has nothing but what walls and posts can be drawn with.
bool is_drawing(const TextLine& line);

}  // namespace mazelint::detail
