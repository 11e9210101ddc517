#pragma once

// A block is 8x8 cells in one word. Cell (x, y) is bit 8x + y, so each byte is a column: the
// builder can then pack eight rows of bytes without moving anything sideways.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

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

/// All that steps lead to from the cells.
/// `enterable` has, for each direction, the cells that a step within the block can end on.
[[gnu::always_inline]] inline Bits fill_block(Bits cells, const Steps& enterable) {
  const auto [up, right, down, left] = enterable;
  do {
    cells = run_along(Direction::right, cells, right) | run_along(Direction::left, cells, left);
    cells = run_along(Direction::up, cells, up) | run_along(Direction::down, cells, down);
  } while ((((cells << 8U & right) | (cells >> 8U & left)) & ~cells) != 0);
  return cells;
}

/// The cells that can be left in three directions or more.
constexpr Bits junctions_in(const Steps& steps) {
  const auto [a, b, c, d] = steps;
  return (a & b & (c | d)) | (c & d & (a | b));
}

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
