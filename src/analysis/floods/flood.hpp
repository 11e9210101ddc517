#pragma once

#include <cstdint>
#include <functional>

#include "analysis/floods/block_queue.hpp"
#include "maze/grid.hpp"

namespace mazelint::detail {

enum class Flow : std::uint8_t { forward, backward };

/// A set of cells that grows along plain steps, or against them.
class Flood {
 public:
  explicit Flood(Plane& cells) : cells_(cells), queued_(cells.size()) {}

  /// Adds a cell to spread from.
  void add(Spot spot) {
    if (has(cells_, spot)) return;
    put(cells_, spot);
    revisit(block_of(spot));
  }
  void revisit(std::size_t block) { seeds_.push_back(static_cast<std::uint32_t>(block)); }

  /// Spreads until nothing changes. `spread` may spread within and out of a block in its own way,
  /// and queue the neighbours that gain; if it declines, plain steps are taken and `after` is told.
  /// Both may add cells.
  void run(const Grid& grid, Flow flow, const std::function<bool(std::size_t, BlockQueue&)>& spread,
           const std::function<void(std::size_t)>& after);

 private:
  Plane& cells_;
  Buffer<bool> queued_;
  BlockList seeds_;
};

}  // namespace mazelint::detail
