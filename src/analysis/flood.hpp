#pragma once

#include <cstdint>
#include <vector>

#include "maze/grid.hpp"

namespace mazelint::detail {

enum class Way : std::uint8_t { forward, backward };

using BlockList = std::vector<std::uint32_t>;

/// A set of cells that grows along plain steps, or against them.
class Flood {
 public:
  explicit Flood(std::size_t blocks) : cells_(blocks), queued_(blocks) {}

  /// Adds a cell for the next `run` to spread from.
  void add(Spot spot) {
    if (has(cells_, spot)) return;
    put(cells_, spot);
    seeds_.push_back(static_cast<std::uint32_t>(block_of(spot)));
  }
  [[nodiscard]] bool is_settled() const { return seeds_.empty(); }

  /// Spreads until nothing changes. Appends each block that gained cells to `changed`, if given,
  /// perhaps more than once.
  void run(const Grid& grid, Way way, BlockList* changed = nullptr);

  /// Spreads along two-way steps only, and not where `other` has been, which may be running on
  /// another thread. Whatever it leaves undone stays as seeds for `run`. Returns whether the two
  /// floods met.
  bool run_two_way(const Grid& grid, Flood& other);

  /// Gives each flood the cells and seeds of both.
  static void unite(Flood& a, Flood& b);

  [[nodiscard]] const Plane& cells() const { return cells_; }

 private:
  Plane cells_;
  Buffer<bool> queued_;
  BlockList seeds_;
};

}  // namespace mazelint::detail
