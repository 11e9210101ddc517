#pragma once

#include <vector>

#include "bits/sparse.hpp"
#include "maze/grid.hpp"
#include "maze/keys.hpp"
#include "maze/traits.hpp"

namespace mazelint::detail {

/// A direction, or none for the action key.
using Press = std::optional<Direction>;
inline constexpr std::array<Press, 5> kPresses{Direction::up, Direction::right, Direction::down,
                                               Direction::left, std::nullopt};
constexpr std::size_t number_of(Press press) {
  return press ? index_of(*press) : kDirections.size();
}
constexpr char letter_for(Press press) { return press ? letter_of(*press) : kActionLetter; }

/// Some cells of a block, for each press.
using Presses = std::array<Bits, kPresses.size()>;

/// What one block has besides plain steps. Ice, conveyors and spinners are *carriers*.
struct Features {
  Steps free{};     ///< Legal steps onto floor and carriers, which are alike with any keys.
  Steps checked{};  ///< All other steps, such as those onto an effect. Only `move` knows them.
  Bits carriers = 0;
  Bits ice = 0;  ///< The carriers that have no direction of their own.
  Steps push{};
  Bits spinners = 0;
  Bits stops = 0;
  Bits bridges = 0;
  Presses mats{};  ///< Where that press warps.
  Bits effects = 0;
  Bits ring = 0;  ///< The conveyors and spinners that one move may enter twice.
};

/// All that makes a move more than a plain step. The steps concerned are not in `Grid::steps`.
struct Mechanics {
  /// Where a cell's passages lead, by direction. No cell is spot 0.
  struct Exits {
    std::array<Spot, 4> seams{};
    std::array<Spot, kPresses.size()> mats{};
    std::array<Spot, 4> landings{};  ///< Of a jump over the neighbour.
  };
  /// Where a step leads, and the ledge that it passes over, if any.
  struct Stride {
    Spot to = 0;
    Spot ledge = 0;
  };

  /// Null if the cell has none.
  [[nodiscard]] const Effect* effect_at(Spot spot) const {
    const std::uint32_t* number = effect_numbers.find(spot);
    return number != nullptr ? &effects[*number] : nullptr;
  }

  /// Does nothing unless the tile carries.
  void add_carrier(Spot spot, const Tile& tile) {
    if (!carries(tile)) return;
    Features& block = features[block_of(spot)];
    has_carriers = true;
    block.carriers |= bit_of(spot);
    const std::optional<Direction> onward = tile.push   ? tile.push
                                            : tile.spin ? tile.spin
                                                        : tile.drift;
    (onward ? block.ring : block.ice) |= bit_of(spot);
    if (onward) block.push[index_of(*onward)] |= bit_of(spot);
    if (!tile.spin) return;
    has_spinners = true;
    block.spinners |= bit_of(spot);
  }
  void remove_carrier(Spot spot) {
    Features& block = features[block_of(spot)];
    for (Bits* cells : {&block.carriers, &block.ice, &block.ring, &block.spinners})
      *cells &= ~bit_of(spot);
    for (Bits& cells : block.push) cells &= ~bit_of(spot);
  }

  /// Doors and heights aside. It leads to 0 if there is no such step.
  [[nodiscard]] Stride step(const Layout& layout, Spot spot, Direction direction) const {
    const Features& block = features[block_of(spot)];
    const std::size_t d = index_of(direction);
    if ((block.free[d] & bit_of(spot)) != 0) return {layout.next_spot(spot, direction)};
    if ((block.checked[d] & bit_of(spot)) == 0) return {};
    const Exits* own = exits.find(spot);
    const Spot next =
        own != nullptr && own->seams[d] != 0 ? own->seams[d] : layout.next_spot(spot, direction);
    return own != nullptr && own->landings[d] != 0 ? Stride{own->landings[d], next} : Stride{next};
  }

  [[nodiscard]] bool is_bridge(Spot spot) const {
    return (features[block_of(spot)].bridges & bit_of(spot)) != 0;
  }

  Buffer<Features> features{};
  Buffer<bool> is_special{};  ///< By block: whether a move from, over or onto it is not plain.
  std::vector<Effect> effects{};
  Sparse<std::uint32_t> effect_numbers{};
  Sparse<Exits> exits{};
  Keys keys{};
  /// By kind, counted from 1, with 0 for none. Empty if no tile has one.
  std::vector<std::uint32_t> heights{};
  std::vector<int> height_names{};  ///< What the traits call each of those.
  /// What water does to a player: those who get on or off it, and those who are put somewhere.
  struct {
    Effect boards, lands, does_either, is_put_on_water, is_put_on_land;
  } water{};
  bool has_carriers = false;
  bool has_spinners = false;
  bool only_slides = true;  ///< No step is checked, and no cell has a mat.
};

/// Resolves the teleporters and keys of a finished grid into `grid.mechanics`, and leaves only the
/// plain steps in `grid.steps`. Leaves a lone map without mechanics as it is: the kernels for
/// plain maps need one stride, which a world has not.
/// Throws `Error` for a teleporter that is a goal or has no single open target, and as `Keys` does.
/// Returns the same mechanics, for a caller that goes on to change them.
std::shared_ptr<Mechanics> compile_mechanics(Grid& grid);

/// The tile as a player finds it who has jumped into it. Walls and gates only keep steps out.
Tile as_landing(Tile tile);

/// Leaves in `Features::ring` only the conveyors and spinners that could carry the player round for
/// ever. If nothing on their ring depends on the player, a move ends on the first that it enters,
/// so they cease to be carriers. The mechanics are the grid's own. Time is linear in the carriers.
void close_rings(const Grid& grid, Mechanics& mechanics);

}  // namespace mazelint::detail
