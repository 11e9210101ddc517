#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "maze/grid.hpp"

namespace mazelint::detail {

/// A search's state for each set of keys, made when that set is first reached. Layers are numbered
/// as they come and never move. `PerKeySet` is constructible from the number of blocks.
template <class PerKeySet>
class KeyLayers {
 public:
  KeyLayers(const Layout& layout, std::size_t limit) : blocks_(layout.blocks()), limit_(limit) {}

  /// Throws `Error` if a new layer would pass the limit.
  std::uint32_t number_of(KeySet held) {
    const auto [entry, is_new] = numbers_.try_emplace(held, size());
    if (!is_new) return entry->second;
    if (layers_.size() >= limit_) {
      throw Error(
          "too-many-key-sets",
          "the player can hold more than " + std::to_string(limit_) + " different sets of keys", {},
          {{"to search them all, raise", Option::max_key_sets}});
    }
    keys_.push_back(held);
    layers_.push_back(std::make_unique<PerKeySet>(blocks_));
    return entry->second;
  }

  /// The number of a layer that exists.
  [[nodiscard]] std::uint32_t find(KeySet held) const { return numbers_.at(held); }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(layers_.size()); }
  [[nodiscard]] KeySet keys(std::uint32_t number) const { return keys_[number]; }
  PerKeySet& operator[](std::uint32_t number) { return *layers_[number]; }
  const PerKeySet& operator[](std::uint32_t number) const { return *layers_[number]; }

 private:
  std::size_t blocks_;
  std::size_t limit_;
  std::unordered_map<KeySet, std::uint32_t> numbers_;
  std::vector<KeySet> keys_;
  std::vector<std::unique_ptr<PerKeySet>> layers_;
};

}  // namespace mazelint::detail
