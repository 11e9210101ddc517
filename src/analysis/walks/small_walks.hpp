#pragma once

#include "maze/grid.hpp"
#include "mazelint/solve.hpp"

namespace mazelint::detail {

inline constexpr int kLargestSmallSide = 64;

/// The lengths of the three walks, on a map of at most that side with one start, one goal and no
/// mechanics. Nothing unless both followers arrive.
std::optional<SolveResult> count_small_walks(const Grid& grid, Direction heading);

}  // namespace mazelint::detail
