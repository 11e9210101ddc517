#pragma once

// The answers to CSP 201312-5 and POJ 3083, and the steps of their textbook solutions.

#include <cstdint>
#include <string>
#include <vector>

#include "mazelint/check.hpp"
#include "mazelint/solve.hpp"

namespace mazelint {

// The line that each judge expects.
std::string csp_answer(const CheckResult& result);
std::string poj_answer(const SolveResult& result);

/// `SolveResult::distances` for the flood back from the goals. Empty if the maze has more than
/// walls and one-way tiles. Time is linear in the cells.
std::vector<std::int64_t> distances_to_goals(const Maze& maze);

/// For each move of a walk, the letters of the directions tried. The last is the one taken.
std::vector<std::string> choices_on(const Walk& walk, Hand hand);

}  // namespace mazelint
