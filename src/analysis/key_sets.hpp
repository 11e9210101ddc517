#pragma once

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
  /// The most that the planes of one layer take, in all the searches of one analysis.
  static constexpr std::uint64_t kBytesPerBlock = 82;

  KeySets(const Grid& grid, std::size_t max_sets, std::uint64_t max_memory)
      : grid_(grid), max_sets_(max_sets), max_memory_(max_memory) {}

  /// Throws `Error` if a new layer would pass a limit.
  Layer layer_of(KeySet keys);
  [[nodiscard]] std::optional<Layer> find(KeySet keys) const;
  [[nodiscard]] Layer size() const { return static_cast<Layer>(sets_.size()); }
  [[nodiscard]] KeySet keys(Layer layer) const { return sets_[layer]; }

  /// Counts memory that is about to be taken. Throws `Error` if it is too much; with only one set
  /// of keys it never is, since it then follows the map's size.
  void charge(std::uint64_t bytes);

 private:
  [[noreturn]] void refuse(const std::string& fault, Option limit) const;

  const Grid& grid_;
  std::size_t max_sets_;
  std::uint64_t max_memory_;
  std::uint64_t memory_ = 0;
  std::unordered_map<KeySet, Layer> layers_;
  std::vector<KeySet> sets_;
};

/// A `Planes` for each layer, made from the number of blocks when it is first asked for.
template <class Planes>
class PerLayer {
 public:
  explicit PerLayer(const Layout& layout) : blocks_(layout.blocks()) {}

  Planes& operator[](Layer layer) {
    if (layer >= all_.size()) all_.resize(layer + 1);
    if (!all_[layer]) all_[layer] = std::make_unique<Planes>(blocks_);
    return *all_[layer];
  }
  /// It must have been made.
  const Planes& operator[](Layer layer) const { return *all_[layer]; }
  [[nodiscard]] const Planes* find(Layer layer) const {
    return layer < all_.size() ? all_[layer].get() : nullptr;
  }

 private:
  std::size_t blocks_;
  std::vector<std::unique_ptr<Planes>> all_;
};

}  // namespace mazelint::detail
