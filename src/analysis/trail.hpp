#pragma once

#include <array>

#include "bits/layout.hpp"

namespace mazelint::detail {

/// For each cell that a search has found, the direction of the step that led there, in two bits.
/// (Distances modulo 3 would be as small, but cannot be walked back over one-way tiles.)
class Trail {
 public:
  explicit Trail(std::size_t blocks) : bits_(blocks) {}

  /// Each cell may be recorded once.
  void record(std::size_t block, Bits cells, Direction direction) {
    bits_[block][0] |= (index_of(direction) & 1U) != 0 ? cells : 0;
    bits_[block][1] |= (index_of(direction) & 2U) != 0 ? cells : 0;
  }

  [[nodiscard]] Direction arrival(Spot spot) const {
    const auto& [low, high] = bits_[block_of(spot)];
    return kDirections[((low & bit_of(spot)) != 0 ? 1U : 0U) +
                       ((high & bit_of(spot)) != 0 ? 2U : 0U)];
  }

 private:
  Buffer<std::array<Bits, 2>> bits_;
};

}  // namespace mazelint::detail
