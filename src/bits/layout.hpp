#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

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

/// Where the cells of one or more maps lie in their planes. A map's blocks are stored in reading
/// order, and every one of them has four neighbours to look at. Above and below the map they are
/// empty. To either side they may belong to another strip, but no step leads there.
class Layout {
 public:
  Layout(int width, int height, Cell origin)
      : width_(width), height_(height), origin_(origin), stride_(stride_for(width)) {}
  /// A world. Its coordinates put the maps one under another, with a row between, so that cells
  /// sort by map. Only the maps' own cells are stored, and no block is in two maps.
  explicit Layout(const std::vector<Layout>& maps);

  /// In the coordinates of the whole.
  [[nodiscard]] std::span<const Layout> maps() const {
    return stack_ ? std::span(stack_->maps) : std::span(this, 1);
  }
  /// The cell must be within the width and height.
  [[nodiscard]] std::size_t map_at(Cell cell) const {
    return stack_ ? stack_->map_of_row[size(cell.y)] : 0;
  }
  [[nodiscard]] std::size_t map_of(std::size_t block) const {
    return stack_ ? stack_->blocks[block].map : 0;
  }
  [[nodiscard]] const Layout& around(Cell cell) const { return maps()[map_at(cell)]; }

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Cell origin() const { return origin_; }
  [[nodiscard]] Cell last() const { return {origin_.x + width_ - 1, origin_.y + height_ - 1}; }
  [[nodiscard]] std::uint64_t cells() const { return cells_; }
  /// How many empty blocks there are at either end. In a lone map, that is a strip of eight rows.
  [[nodiscard]] std::size_t stride() const { return stride_; }
  [[nodiscard]] std::size_t blocks() const { return blocks_; }

  [[nodiscard]] bool contains(Cell cell) const {
    return spans(cell) && (!stack_ || around(cell).spans(cell));
  }
  [[nodiscard]] Spot spot(Cell cell) const {
    const Layout& map = around(cell);
    const std::size_t y = size(cell.y - map.origin_.y);
    return (map.first_block_ + y / 8 * map.stride_) * 64 + size(cell.x - map.origin_.x) * 8 + y % 8;
  }
  [[nodiscard]] Cell cell(Spot spot) const {
    const Layout& map = maps()[map_of(block_of(spot))];
    spot -= Spot{map.first_block_} * 64;
    return {map.origin_.x + static_cast<int>(spot % (map.stride_ * 64) / 8),
            map.origin_.y + static_cast<int>(spot / (map.stride_ * 64) * 8 + spot % 8)};
  }
  /// The cell's number in reading order.
  [[nodiscard]] std::size_t index(Cell cell) const {
    const Layout& map = around(cell);
    return map.first_index_ + size(cell.y - map.origin_.y) * size(map.width_) +
           size(cell.x - map.origin_.x);
  }

  [[nodiscard]] std::size_t next_block(std::size_t block, Direction direction) const {
    switch (direction) {
      case Direction::up: return stack_ ? stack_->blocks[block].above : block - stride_;
      case Direction::right: return block + 1;
      case Direction::down: return stack_ ? stack_->blocks[block].below : block + stride_;
      default: return block - 1;
    }
  }
  [[nodiscard]] Spot next_spot(Spot spot, Direction direction) const {
    const auto across = [&] {
      return spot_at(next_block(block_of(spot), direction), (spot & 63U) ^ 7U);
    };
    switch (direction) {
      case Direction::up: return spot % 8 != 0 ? spot - 1 : across();
      case Direction::right: return spot + 8;
      case Direction::down: return spot % 8 != 7 ? spot + 1 : across();
      default: return spot - 8;
    }
  }

  /// In reading order.
  template <class Visit>
  void for_each_cell(Visit visit) const {
    for (const Layout& map : maps()) {
      for (int y = 0; y < map.height_; ++y) {
        for (int x = 0; x < map.width_; ++x) visit(Cell{map.origin_.x + x, map.origin_.y + y});
      }
    }
  }

 private:
  struct Stack {
    struct Block {
      std::uint32_t map = 0;
      std::uint32_t above = 0;
      std::uint32_t below = 0;
    };
    std::vector<Layout> maps;
    std::vector<std::uint32_t> map_of_row;
    std::vector<Block> blocks;
  };

  [[nodiscard]] bool spans(Cell cell) const {
    return cell.x >= origin_.x && cell.y >= origin_.y && cell.x < origin_.x + width_ &&
           cell.y < origin_.y + height_;
  }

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
  std::uint64_t cells_ = std::uint64_t{size(width_)} * size(height_);
  std::size_t blocks_ = stride_ * ((size(height_) + 7) / 8 + 2);
  std::size_t first_block_ = stride_;
  std::size_t first_index_ = 0;
  std::shared_ptr<const Stack> stack_;  ///< Null for one map.
};

}  // namespace mazelint::detail
