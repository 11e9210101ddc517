#pragma once

#include "maze/builder.hpp"
#include "read/reading.hpp"

namespace mazelint::detail {

/// What stands in for a start or a goal that neither the map nor a flag gives.
struct MissingEnds {
  std::string_view start_glyph{};  ///< How the format marks them, for the error.
  std::string_view goal_glyph{};
  bool openings = false;    ///< Two openings in the border.
  bool micromouse = false;  ///< Inside a closed border: bottom left, and the centre.
};

/// The cells of `--start` or `--goal`, checked against the map, or else `own`.
std::vector<Cell> chosen_ends(const Reading& reading, const Grid& grid, const char* flag,
                              const std::vector<Cell>& given, const std::vector<Cell>& own);

/// Settles the starts and goals of a map whose rows have all been added.
Maze finish_with_ends(Reading& reading, Builder builder, const MissingEnds& missing);

}  // namespace mazelint::detail
