#pragma once

// Valid maps of the largest size, in each of which one quantity is at or near its most.

#include "practice/problem.hpp"

namespace mazelint::detail {

/// CSP: the only way from `S` to `T` takes in nearly all 2,500 cells.
Rows path_through_every_cell();

/// POJ: the left hand walks every corridor of a dense tree twice.
Rows longest_walk();

/// POJ: for the shortest path.
Rows longest_path();

/// For the cells at one distance from `S`, which a queue must hold at once.
Rows widest_front(Problem problem);

}  // namespace mazelint::detail
