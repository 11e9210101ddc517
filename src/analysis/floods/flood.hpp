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
  static constexpr std::size_t kBytesPerBlock = sizeof(Bits) + sizeof(bool);

  explicit Flood(std::size_t blocks) : cells_(blocks), queued_(blocks) {}

  /// Adds a cell for the next `run` to spread from.
  void add(Spot spot) {
    if (has(cells_, spot)) return;
    put(cells_, spot);
    revisit(block_of(spot));
  }
  void revisit(std::size_t block) { seeds_.push_back(static_cast<std::uint32_t>(block)); }
  [[nodiscard]] bool is_settled() const { return seeds_.empty(); }

  /// Spreads until nothing changes, on a map with mechanics. `visit` spreads within and out of each
  /// special block, and queues the neighbours that gain. What it passes to `add` waits for another
  /// run.
  using VisitSpecial = std::function<void(std::size_t block, BlockQueue&)>;
  void run(const Grid& grid, Flow flow, const VisitSpecial& visit);

  [[nodiscard]] const Plane& cells() const { return cells_; }
  [[nodiscard]] Plane& cells() { return cells_; }

 private:
  Plane cells_;
  Buffer<bool> queued_;
  BlockList seeds_;
};

}  // namespace mazelint::detail
