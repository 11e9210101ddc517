#pragma once

// The plain solutions of docs/practice.md, each with switches that make it wrong in a classic way.

#include <array>

#include "practice/problem.hpp"

namespace mazelint::detail {

struct CspSlips {
  /// The exits that the solution gives `-`, `|` and `.`. Null makes a wall.
  std::array<const char*, 3> exits{"LR", "UD", "D"};
  bool stops_at_goal = false;
  bool limits_exit = true;
  bool limits_entry = false;
  bool counts_unreachable = false;
  bool counts_walls = false;
  bool enters_walls = false;  ///< In the forward flood, which cannot leave them again.
  /// Cells that lie more than this many steps further from the start than the goal are not counted.
  int horizon = 10'000;
  /// The backward flood's test of a step from a cell in hand to its neighbour.
  bool asks_neighbour = true;
  bool asks_opposite = true;
};

/// The number of trap cells, or -1 if the goal cannot be reached.
int textbook_csp(const Rows& given, const CspSlips& slips);

/// How a follower counts.
enum class Counting : std::uint8_t { visits, distinct_cells, without_dead_ends };

/// Left hand, right hand and shortest, in cells. The maze must keep the statement's guarantees.
std::array<int, 3> textbook_poj(const Rows& rows, Counting counting = Counting::visits);

/// Whether some cell can be reached from the start in two ways.
bool has_loops(const Rows& poj_rows);

}  // namespace mazelint::detail
