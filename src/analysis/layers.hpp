#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "maze/grid.hpp"

namespace mazelint::detail {

/// A search's state for each set of keys, made when that set is first reached. Layers are numbered
/// as they come and never move. `Layer` is constructible from the number of blocks.
template <class Layer>
class Layers {
 public:
  Layers(const Layout& layout, std::size_t limit) : blocks_(layout.blocks()), limit_(limit) {}

  /// Throws `Error` if a new layer would pass the limit.
  std::uint32_t number_of(KeySet held) {
    const auto [entry, is_new] = numbers_.try_emplace(held, size());
    if (!is_new) return entry->second;
    if (layers_.size() >= limit_) {
      throw Error("too-many-key-sets",
                  "the player can hold more than " + std::to_string(limit_) +
                      " different sets of keys; raise --max-key-sets to search them all");
    }
    keys_.push_back(held);
    layers_.push_back(std::make_unique<Layer>(blocks_));
    return entry->second;
  }

  /// The number of a layer that exists.
  [[nodiscard]] std::uint32_t find(KeySet held) const { return numbers_.at(held); }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(layers_.size()); }
  [[nodiscard]] KeySet keys(std::uint32_t number) const { return keys_[number]; }
  Layer& operator[](std::uint32_t number) { return *layers_[number]; }
  const Layer& operator[](std::uint32_t number) const { return *layers_[number]; }

 private:
  std::size_t blocks_;
  std::size_t limit_;
  std::unordered_map<KeySet, std::uint32_t> numbers_;
  std::vector<KeySet> keys_;
  std::vector<std::unique_ptr<Layer>> layers_;
};

}  // namespace mazelint::detail
