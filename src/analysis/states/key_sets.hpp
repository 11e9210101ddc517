#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "maze/mechanics.hpp"

namespace mazelint::detail {

/// The number of a set of keys. Each search has a layer of planes for it.
using Layer = std::uint32_t;

/// Numbers the sets of keys as they are reached, and keeps a search within its limits.
class KeySets {
 public:
  KeySets(const Grid& grid, std::size_t max_sets, std::uint64_t max_memory)
      : grid_(grid), max_sets_(max_sets), max_memory_(max_memory) {}

  /// Throws `Error` if a new layer would be one too many.
  Layer layer_of(KeySet keys);
  [[nodiscard]] std::optional<Layer> find(KeySet keys) const;
  [[nodiscard]] Layer size() const { return static_cast<Layer>(sets_.size()); }
  [[nodiscard]] KeySet keys(Layer layer) const { return sets_[layer]; }

  /// Counts memory that is about to be taken. Throws `Error` if it is too much; with only one set
  /// of keys it never is, since it then follows the map's size.
  void charge(std::uint64_t bytes);
  void refund(std::uint64_t bytes) { memory_ -= bytes; }

 private:
  [[nodiscard]] Message culprits() const;

  const Grid& grid_;
  std::size_t max_sets_;
  std::uint64_t max_memory_;
  std::atomic<std::uint64_t> memory_ = 0;  ///< Two floods may run side by side.
  std::unordered_map<KeySet, Layer> layers_;
  std::vector<KeySet> sets_;
};

/// A `Planes` for each layer, made from the number of blocks when it is first asked for.
/// It is charged `Planes::bytes_per_block(grid)` for as long as it lives.
template <class Planes>
class PerLayer {
 public:
  PerLayer(const Grid& grid, KeySets& budget)
      : budget_(budget),
        blocks_(grid.layout.blocks()),
        bytes_each_(blocks_ * Planes::bytes_per_block(grid)) {}
  PerLayer(const PerLayer&) = delete;
  PerLayer& operator=(const PerLayer&) = delete;
  ~PerLayer() { budget_.refund(made_ * bytes_each_); }

  Planes& operator[](Layer layer) {
    if (find(layer) == nullptr) make(layer);
    return *all_[layer];
  }
  /// It must have been made.
  const Planes& operator[](Layer layer) const { return *all_[layer]; }
  [[nodiscard]] const Planes* find(Layer layer) const {
    return layer < all_.size() ? all_[layer].get() : nullptr;
  }

 private:
  void make(Layer layer) {
    ++made_;
    budget_.charge(bytes_each_);
    if (layer >= all_.size()) all_.resize(layer + 1);
    all_[layer] = std::make_unique<Planes>(blocks_);
  }

  KeySets& budget_;
  std::size_t blocks_;
  std::uint64_t bytes_each_;
  std::uint64_t made_ = 0;
  std::vector<std::unique_ptr<Planes>> all_;
};

}  // namespace mazelint::detail
