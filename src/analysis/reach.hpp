#pragma once

#include <memory>

#include "analysis/keys/key_search.hpp"

namespace mazelint::detail {

/// Which states can be reached from a start, and which can reach a goal. A game without keys is
/// flooded, and one with keys or bridges is searched by its regions.
class Reach {
 public:
  /// Throws `Error` if a game with keys is too hard for the search's limit.
  Reach(Search& search, unsigned threads);

  // A block's cells that have such a state. With keys, a cell may be both trapped and safe.
  [[nodiscard]] Bits reached(std::size_t block) const { return reached_[block]; }
  [[nodiscard]] Bits trapped(std::size_t block) const {
    return keys_ ? trapped_[block] : reached_[block] & ~winning_[block];
  }
  [[nodiscard]] Bits safe(std::size_t block) const { return reached_[block] & winning_[block]; }
  /// With mechanics it is complete only among the reached cells.
  [[nodiscard]] Bits winning(std::size_t block) const { return winning_[block]; }

  /// Those of the cells, all reached with these keys, that are trapped with them.
  [[nodiscard]] Bits trapped_among(std::size_t block, Bits cells, KeySet keys) const {
    return keys_ ? keys_->trapped_among(block, cells & trapped_[block], keys)
                 : cells & ~winning_[block];
  }
  [[nodiscard]] bool is_reached(Spot spot) const { return has(reached_, spot); }
  [[nodiscard]] bool is_trapped(State state) const {
    return trapped_among(block_of(state.spot), bit_of(state.spot), state.keys) != 0;
  }

  /// Null without keys.
  [[nodiscard]] KeySearch* keys() const { return keys_.get(); }

 private:
  Plane reached_;
  Plane winning_;
  Plane trapped_;
  std::unique_ptr<KeySearch> keys_;
};

}  // namespace mazelint::detail
