#pragma once

#include "mazelint/solve.hpp"
#include "report/style.hpp"

namespace mazelint::detail {

/// The three walks side by side. Unless it is a summary: why a follower fails, and the map with
/// the shortest route if it fits.
void print_walks(const Map& map, const SolveResult& result, const Style& style, const Print& print);

/// Each step of a follower: cell, heading, directions tried, move made.
void print_trace(const Map& map, const SolveResult& result, Hand hand, const Style& style,
                 const Print& print);

}  // namespace mazelint::detail
