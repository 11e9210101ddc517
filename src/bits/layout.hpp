#pragma once

#include <cstddef>
#include <cstdint>

#include "bits/block.hpp"
#include "support/buffer.hpp"

namespace mazelint::detail {

/// A cell as its bit in a plane: 64 * block + bit.
using Spot = std::uint64_t;

constexpr std::size_t block_of(Spot spot) { return spot >> 6U; }
constexpr Bits bit_of(Spot spot) { return Bits{1} << (spot & 63U); }
constexpr Spot spot_at(std::size_t block, unsigned bit) { return (Spot{block} << 6U) | bit; }

/// A bit for each cell, in blocks.
using Plane = Buffer<Bits>;

inline bool has(const Plane& plane, Spot spot) {
  return (plane[block_of(spot)] & bit_of(spot)) != 0;
}
inline void put(Plane& plane, Spot spot) { plane[block_of(spot)] |= bit_of(spot); }

/// Where a map's cells lie in its planes. Blocks are stored in reading order, between an empty
/// strip above and one below, so every block of the map has four neighbours to look at.
class Layout {
 public:
  Layout(int width, int height, Cell origin)
      : width_(width), height_(height), origin_(origin), stride_(stride_for(width)) {}

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Cell origin() const { return origin_; }
  [[nodiscard]] std::uint64_t cells() const { return size(width_) * size(height_); }
  /// Blocks from one strip of eight rows to the next.
  [[nodiscard]] std::size_t stride() const { return stride_; }
  [[nodiscard]] std::size_t blocks() const { return stride_ * ((size(height_) + 7) / 8 + 2); }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= origin_.x && cell.y >= origin_.y && cell.x < origin_.x + width_ &&
           cell.y < origin_.y + height_;
  }
  [[nodiscard]] Spot spot(Cell cell) const {
    const std::size_t y = size(cell.y - origin_.y);
    return (y / 8 + 1) * stride_ * 64 + size(cell.x - origin_.x) * 8 + y % 8;
  }
  [[nodiscard]] Cell cell(Spot spot) const {
    const Spot strip = spot / (stride_ * 64) - 1;
    return {origin_.x + static_cast<int>(spot % (stride_ * 64) / 8),
            origin_.y + static_cast<int>(strip * 8 + spot % 8)};
  }
  /// The cell's number in reading order.
  [[nodiscard]] std::size_t index(Cell cell) const {
    return size(cell.y - origin_.y) * size(width_) + size(cell.x - origin_.x);
  }

  [[nodiscard]] std::size_t next_block(std::size_t block, Direction direction) const {
    switch (direction) {
      case Direction::up: return block - stride_;
      case Direction::right: return block + 1;
      case Direction::down: return block + stride_;
      default: return block - 1;
    }
  }
  [[nodiscard]] Spot next_spot(Spot spot, Direction direction) const {
    switch (direction) {
      case Direction::up: return spot % 8 != 0 ? spot - 1 : spot + 7 - stride_ * 64;
      case Direction::right: return spot + 8;
      case Direction::down: return spot % 8 != 7 ? spot + 1 : spot - 7 + stride_ * 64;
      default: return spot - 8;
    }
  }

  template <class Visit>
  void for_each_cell(Visit visit) const {
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) visit(Cell{origin_.x + x, origin_.y + y});
    }
  }

 private:
  static constexpr std::size_t size(int count) { return static_cast<std::size_t>(count); }

  // A stride near a power of two would put a whole column of blocks in one cache set.
  static constexpr std::size_t stride_for(int width) {
    const std::size_t blocks = (size(width) + 7) / 8;
    return blocks < 64 ? blocks : (blocks + 7) / 16 * 16 + 8;
  }

  int width_;
  int height_;
  Cell origin_;
  std::size_t stride_;
};

}  // namespace mazelint::detail
