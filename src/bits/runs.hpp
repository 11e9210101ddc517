#pragma once

#include "bits/block.hpp"

namespace mazelint::detail {

/// The cells, and all that a straight run in this direction reaches through `enterable`, which
/// must hold no cell that a step in this direction enters the block on.
[[gnu::always_inline]] inline Bits run_along(Direction direction, Bits cells, Bits enterable) {
  if (direction == Direction::down) {
    // Down is the next bit, so the carry of an addition makes the whole run.
    const Bits movers = enterable >> 1U;
    return cells | (((cells & movers) + movers) ^ movers);
  }
  const auto shifted = [direction](Bits bits, unsigned steps) {
    if (direction == Direction::right) return bits << (8 * steps);
    return bits >> (direction == Direction::up ? steps : 8 * steps);
  };
  cells |= enterable & shifted(cells, 1);
  enterable &= shifted(enterable, 1);
  cells |= enterable & shifted(cells, 2);
  enterable &= shifted(enterable, 2);
  return cells | (enterable & shifted(cells, 4));
}

}  // namespace mazelint::detail
