#pragma once

#include <cstdint>
#include <functional>

#include "analysis/block_queue.hpp"
#include "maze/grid.hpp"

namespace mazelint::detail {

enum class Way : std::uint8_t { forward, backward };

/// A set of cells that grows along plain steps, or against them.
class Flood {
 public:
  explicit Flood(std::size_t blocks) : cells_(blocks), queued_(blocks) {}

  /// Adds a cell for the next `run` to spread from.
  void add(Spot spot) {
    if (has(cells_, spot)) return;
    put(cells_, spot);
    revisit(block_of(spot));
  }
  void revisit(std::size_t block) { seeds_.push_back(static_cast<std::uint32_t>(block)); }
  [[nodiscard]] bool is_settled() const { return seeds_.empty(); }

  /// Spreads until nothing changes.
  void run(const Grid& grid, Way way);

  /// The same with mechanics. `visit` spreads within and out of each special block, and queues the
  /// neighbours that gain. What it passes to `add` waits for another run.
  using VisitSpecial = std::function<void(std::size_t block, BlockQueue&)>;
  void run(const Grid& grid, Way way, const VisitSpecial& visit);

  /// Spreads along two-way steps only, and not where `other` has been, which may be running on
  /// another thread. Whatever it leaves undone stays as seeds for `run`. Returns whether the two
  /// floods met.
  bool run_two_way(const Grid& grid, Flood& other);

  /// Gives each flood the cells and seeds of both.
  static void unite(Flood& a, Flood& b);

  [[nodiscard]] const Plane& cells() const { return cells_; }
  [[nodiscard]] Plane& cells() { return cells_; }

 private:
  template <class TakesOver>
  void run_but_for(const Grid& grid, Way way, TakesOver takes_over);

  Plane cells_;
  Buffer<bool> queued_;
  BlockList seeds_;
};

}  // namespace mazelint::detail
