#pragma once

#include "bits/layout.hpp"

namespace mazelint::detail {

/// For each cell of a block that a search has found, the direction of the step that led there, in
/// two bits. (Distances modulo 3 would be as small, but cannot be walked back over one-way tiles.)
struct Arrivals {
  /// Each cell may be recorded once.
  void record(Bits cells, Direction direction) {
    low |= (index_of(direction) & 1U) != 0 ? cells : 0;
    high |= (index_of(direction) & 2U) != 0 ? cells : 0;
  }

  [[nodiscard]] Direction at(Spot spot) const {
    return kDirections[((low & bit_of(spot)) != 0 ? 1U : 0U) +
                       ((high & bit_of(spot)) != 0 ? 2U : 0U)];
  }

  Bits low;
  Bits high;
};

}  // namespace mazelint::detail
