#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "maze/mechanics.hpp"

namespace mazelint::detail {

/// The number of a set of keys. A wavefront has a layer of planes for it.
using Layer = std::uint32_t;

/// Numbers the sets of keys as they are reached, and keeps a search within its limits.
class Layers {
 public:
  Layers(const Grid& grid, std::size_t max_sets, std::uint64_t max_memory)
      : grid_(grid), max_sets_(max_sets), max_memory_(max_memory) {}

  /// Throws `Error` if a new layer would be one too many.
  Layer layer_of(KeySet keys);
  [[nodiscard]] std::optional<Layer> find(KeySet keys) const;
  [[nodiscard]] Layer size() const { return static_cast<Layer>(sets_.size()); }
  [[nodiscard]] KeySet keys(Layer layer) const { return sets_[layer]; }

  /// Counts memory that is about to be taken. Throws `Error` if it is too much; with only one set
  /// of keys it never is, since it then follows the map's size.
  void charge(std::uint64_t bytes);
  [[noreturn]] void refuse_more_sets() const;

 private:
  [[nodiscard]] Message culprits() const;

  const Grid& grid_;
  std::size_t max_sets_;
  std::uint64_t max_memory_;
  std::uint64_t memory_ = 0;
  std::unordered_map<KeySet, Layer> layers_;
  std::vector<KeySet> sets_;
};

}  // namespace mazelint::detail
