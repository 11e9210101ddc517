#pragma once

#include <bit>
#include <cstring>

#include "bits/block.hpp"

namespace mazelint::detail {

/// In an unpacked cell, above a bit for each legal step.
inline constexpr std::uint8_t kMarked = 16;

/// Writes a block as a byte a cell, in eight rows that lie `pitch` apart.
[[gnu::always_inline]] inline void unpack_block(const Steps steps, Bits marked,
                                                std::uint8_t* corner, std::size_t pitch) {
#pragma GCC unroll 8
  for (unsigned row = 0; row < 8; ++row) {
    const auto as_bit = [row](Bits plane, unsigned bit) {
      return std::rotr(plane, static_cast<int>(row) - static_cast<int>(bit)) & kTopRow << bit;
    };
    const Bits bytes = as_bit(steps[0], 0) | as_bit(steps[1], 1) | as_bit(steps[2], 2) |
                       as_bit(steps[3], 3) | as_bit(marked, 4);
    std::memcpy(corner + row * pitch, &bytes, sizeof bytes);
  }
}

}  // namespace mazelint::detail
