#pragma once

// A block is 8x8 cells in one word. Cell (x, y) is bit 8x + y, so each byte is a column: the
// builder can then pack eight rows of bytes without moving anything sideways.

#include <array>
#include <bit>
#include <cstdint>

#include "bits/direction.hpp"

namespace mazelint::detail {

using Bits = std::uint64_t;

/// For each direction, the cells of a block from which that step is legal.
using Steps = std::array<Bits, 4>;

inline constexpr Bits kTopRow = 0x0101'0101'0101'0101;
inline constexpr Bits kBottomRow = kTopRow << 7U;
inline constexpr Bits kLeftColumn = 0xff;
inline constexpr Bits kRightColumn = kLeftColumn << 56U;

/// The cells from which a step in this direction leaves the block.
constexpr Bits edge(Direction direction) {
  constexpr Steps edges{kTopRow, kRightColumn, kBottomRow, kLeftColumn};
  return edges[index_of(direction)];
}

/// Where the cells are after one step, for those that stay in the block.
constexpr Bits step_within(Bits cells, Direction direction) {
  switch (direction) {
    case Direction::up: return (cells & ~kTopRow) >> 1U;
    case Direction::right: return cells << 8U;
    case Direction::down: return (cells & ~kBottomRow) << 1U;
    default: return cells >> 8U;
  }
}

/// Where the other cells are after one step, as bits of the next block.
constexpr Bits step_across(Bits cells, Direction direction) {
  switch (direction) {
    case Direction::up: return (cells & kTopRow) << 7U;
    case Direction::right: return cells >> 56U;
    case Direction::down: return (cells & kBottomRow) >> 7U;
    default: return cells << 56U;
  }
}

constexpr unsigned first_bit(Bits cells) { return static_cast<unsigned>(std::countr_zero(cells)); }

/// Spelled out, since `std::popcount` is a library call unless the build requires that instruction.
constexpr std::uint64_t count_bits(Bits cells) {
  cells -= cells >> 1U & (kTopRow * 0x55);
  cells = (cells & (kTopRow * 0x33)) + (cells >> 2U & (kTopRow * 0x33));
  return ((cells + (cells >> 4U)) & (kTopRow * 0x0f)) * kTopRow >> 56U;
}

template <class Visit>
constexpr void for_each_bit(Bits cells, Visit visit) {
  for (; cells != 0; cells &= cells - 1) visit(first_bit(cells));
}

/// Calls `visit` for the four directions, unrolled, so that shifts and masks become constants.
template <class Visit>
[[gnu::always_inline]] constexpr void for_each_direction(Visit visit) {
#pragma GCC unroll 4
  for (unsigned index = 0; index < 4; ++index) visit(static_cast<Direction>(index));
}

}  // namespace mazelint::detail
