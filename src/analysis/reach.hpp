#pragma once

#include <cstdint>
#include <vector>

#include "analysis/flood.hpp"
#include "analysis/layers.hpp"
#include "maze/move.hpp"

namespace mazelint::detail {

/// A move that is more than a plain step, between two states that the player can reach.
struct Link {
  Spot from = 0;
  Spot to = 0;
  std::uint32_t from_layer = 0;
  std::uint32_t to_layer = 0;
  Direction direction = Direction::up;
};

/// Which states can be reached from a start, and which can reach a goal.
class Reach {
 public:
  struct Floods {
    explicit Floods(std::size_t blocks) : reached(blocks), winning(blocks) {}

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

  Reach(const Grid& grid, std::size_t max_key_sets, unsigned threads);

  [[nodiscard]] const KeyLayers<Floods>& layers() const { return layers_; }
  [[nodiscard]] const std::vector<Link>& links() const { return links_; }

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
    for (std::uint32_t layer = 0; layer < layers_.size(); ++layer)
      cells |= cells_of(layers_[layer]);
    return cells;
  }

  template <class Visit>
  void settle(const Grid& grid, Way way, Visit visit);
  void flood_both_ways(const Grid& grid, unsigned threads);
  void flood_forward(const Grid& grid);
  void flood_backward(const Grid& grid);
  void follow_links(const Grid& grid, std::uint32_t layer, std::size_t block, Bits cells);

  KeyLayers<Floods> layers_;
  std::vector<Link> links_;
};

}  // namespace mazelint::detail
