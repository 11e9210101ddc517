#pragma once

#include <vector>

#include <utility>
#include "bits/layout.hpp"

namespace mazelint::detail {

/// A value for each of a few cells, found by counting the bits before the cell's own.
template <class Value>
class Sparse {
 public:
  Sparse() = default;
  explicit Sparse(const Layout& layout) : blocks_(layout.blocks()) {}

  /// Spots must come in rising order.
  void add(Spot spot, Value value) {
    Block& block = blocks_[block_of(spot)];
    if (block.cells == 0) block.first = values_.size();
    block.cells |= bit_of(spot);
    values_.push_back(value);
  }

  [[nodiscard]] bool empty() const { return values_.empty(); }

  /// Null if the cell has none.
  [[nodiscard]] const Value* find(Spot spot) const {
    const Block& block = blocks_[block_of(spot)];
    if ((block.cells & bit_of(spot)) == 0) return nullptr;
    return &values_[block.first + count_bits(block.cells & (bit_of(spot) - 1))];
  }

  [[nodiscard]] Value* find(Spot spot) {
    const Value* found = std::as_const(*this).find(spot);
    return found != nullptr ? &values_[static_cast<std::size_t>(found - values_.data())] : nullptr;
  }

 private:
  struct Block {
    Bits cells;
    std::size_t first;
  };

  Buffer<Block> blocks_;
  std::vector<Value> values_;
};

}  // namespace mazelint::detail
