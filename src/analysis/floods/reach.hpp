#pragma once

#include "analysis/floods/flood.hpp"
#include "analysis/states/search.hpp"

namespace mazelint::detail {

/// Which states can be reached from a start, and which can reach a goal.
class Reach {
 public:
  struct Floods {
    explicit Floods(std::size_t blocks) : reached(blocks), winning(blocks) {}
    static std::size_t bytes_per_block(const Grid& /*grid*/) { return 2 * Flood::kBytesPerBlock; }

    [[nodiscard]] Bits trapped(std::size_t block) const {
      return reached.cells()[block] & ~winning.cells()[block];
    }
    /// States that the player can be in and can still win from.
    [[nodiscard]] Bits safe(std::size_t block) const {
      return reached.cells()[block] & winning.cells()[block];
    }

    Flood reached;
    Flood winning;  ///< With mechanics, it is complete only among the reached states.
  };

  Reach(Search& search, unsigned threads);

  [[nodiscard]] Layer layers() const { return search_.sets.size(); }
  const Floods& operator[](Layer layer) const { return floods_[layer]; }
  /// Of a state that is reached.
  [[nodiscard]] bool is_trapped(State state) const {
    return !has(floods_[search_.sets.layer_of(state.keys)].winning.cells(), state.spot);
  }

  // A block's cells that have such a state with any keys. Each layer is subtracted on its own:
  // merging the layers first would hide the traps that only a missing key makes.
  [[nodiscard]] Bits reached(std::size_t block) const {
    return merged([&](const Floods& layer) { return layer.reached.cells()[block]; });
  }
  [[nodiscard]] Bits trapped(std::size_t block) const {
    return merged([&](const Floods& layer) { return layer.trapped(block); });
  }
  [[nodiscard]] Bits safe(std::size_t block) const {
    return merged([&](const Floods& layer) { return layer.safe(block); });
  }

 private:
  template <class Cells>
  [[nodiscard]] Bits merged(Cells cells_of) const {
    Bits cells = 0;
    for (Layer layer = 0; layer < layers(); ++layer) cells |= cells_of(floods_[layer]);
    return cells;
  }

  template <class Run>
  void settle(Flow flow, Run run);
  void flood_forward(Links& links);
  void flood_backward(const Links& links);

  Search& search_;
  const Grid& grid_;
  PerLayer<Floods> floods_;
};

}  // namespace mazelint::detail
