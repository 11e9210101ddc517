#pragma once

// What these functions make of a seed is stored in users' scripts, and must never change.

#include "practice/problem.hpp"
#include "practice/random.hpp"

namespace mazelint::detail {

struct Size {
  int width = 0;
  int height = 0;
};

/// Whether a maze of this size, even as a lattice, is within what the readers can take.
bool can_be_read_back(Size size);

/// Within the statement's bounds.
Size random_size(Problem problem, Random& random);

/// About half have traps; the rest are clean or unsolvable. Needs two cells.
Rows random_csp_map(Size size, Random& random);

/// `loops` is the share of dead ends that are opened: 0 is a perfect maze, 1 a braided one.
/// Needs 3 by 3 cells, and keeps the POJ guarantees.
Rows random_poj_maze(Size size, double loops, Random& random);

/// The lines of a thin-wall maze of this many cells, from top left to bottom right. Needs two.
Rows random_lattice(Size size, double loops, Random& random);

}  // namespace mazelint::detail
