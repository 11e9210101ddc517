#pragma once

#include <algorithm>

#include "bits/block.hpp"

namespace mazelint::detail {

/// By direction and bit: that cell and those ahead of it in the block.
inline constexpr auto kRays = [] {
  std::array<std::array<Bits, 64>, 4> rays{};
  for (const Direction direction : kDirections) {
    for (unsigned bit = 0; bit < 64; ++bit) {
      for (Bits cell = Bits{1} << bit; cell != 0; cell = step_within(cell, direction)) {
        rays[index_of(direction)][bit] |= cell;
      }
    }
  }
  return rays;
}();

/// Going straight on from this bit, the first of `stops`, which must include the block's edge.
inline unsigned first_stop(unsigned bit, Direction direction, Bits stops) {
  stops &= kRays[index_of(direction)][bit];
  if (stops == 0) __builtin_unreachable();
  // All lie on one side of the bit, so the nearest is the lowest or the highest: no branch is
  // needed.
  const unsigned highest = 63 - static_cast<unsigned>(std::countl_zero(stops));
  return std::min(std::max(bit, first_bit(stops)), highest);
}

}  // namespace mazelint::detail
