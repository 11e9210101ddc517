#pragma once

// The steps of the textbook solutions, for those who are learning them.

#include <cstdint>
#include <string>
#include <vector>

#include "mazelint/solve.hpp"

namespace mazelint::detail {

/// `SolveResult::distances` for the flood back from the goals. The maze must have no mechanics.
std::vector<std::int64_t> distances_to_goals(const Maze& maze);

/// For each move of a walk, the letters of the directions tried. The last is the one taken.
std::vector<std::string> choices_on(const Walk& walk, Hand hand);

}  // namespace mazelint::detail
