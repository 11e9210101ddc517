#pragma once

#include "mazelint/solve.hpp"
#include "report/terminal/style.hpp"

namespace mazelint::detail {

/// The three walks side by side. Unless it is a summary: why a follower fails, and the map with
/// the shortest route if it fits.
void print_walks(const Game& game, const SolveResult& result, const Style& style,
                 const Print& print);

/// Each step of a follower: cell, heading, directions tried, move made.
void print_trace(const Game& game, const SolveResult& result, Hand hand, const Style& style,
                 const Print& print);

}  // namespace mazelint::detail
