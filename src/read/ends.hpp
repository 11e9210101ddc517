#pragma once

#include "maze/builder.hpp"
#include "read/reading.hpp"

namespace mazelint::detail {

/// What stands in for a start or a goal that neither the map nor an option gives.
struct MissingEnds {
  std::string_view start_glyph{};  ///< How the format marks them, for the error.
  std::string_view goal_glyph{};
  bool openings = false;    ///< Two openings in the border.
  bool micromouse = false;  ///< Inside a closed border: bottom left, and the centre.
  /// What the format takes for its ends, which comes before either.
  std::vector<Cell> marked_starts{};
  std::vector<Cell> marked_goals{};
  const char* marks = "the mark at";  ///< How a note calls them.
};

/// The starts that the options give, checked against the map, or else its own.
std::vector<Cell> chosen_starts(const Reading& reading, const Grid& grid);
std::vector<Cell> chosen_goals(const Reading& reading, const Grid& grid);

/// Settles the starts and goals of a map whose rows have all been added.
Maze finish_with_ends(Reading& reading, Builder builder, const MissingEnds& missing);

}  // namespace mazelint::detail
