#pragma once

// The sections of a report in a terminal.

#include "mazelint/check.hpp"
#include "mazelint/solve.hpp"
#include "report/terminal/style.hpp"

namespace mazelint::detail {

/// How a map was seen, for somebody who is debugging a solution or a config.
/// Nothing, if the report lacks what the view needs. It must have a map.
void print_view(View view, const Report& report, const Style& style, const Print& print);

/// The findings that are wrong however the map is searched. A summary has them too.
void print_faults(const Report& report, const Style& style, const Print& print);

/// Prints each other finding with an excerpt of its map, and the maps that are not reached.
void print_findings(const Report& report, const Style& style, const Print& print);

/// Prints each edit of a fix as a hunk of a patch.
void print_edits(const Report& report, const Style& style, const Print& print);

/// The three walks side by side. Unless it is a summary: why a follower fails, and the map with
/// the shortest route if it fits.
void print_walks(const Game& game, const SolveResult& result, const Style& style,
                 const Print& print);

/// Each step of a follower: cell, heading, directions tried, move made.
void print_trace(const Game& game, const SolveResult& result, Hand hand, const Style& style,
                 const Print& print);

}  // namespace mazelint::detail
