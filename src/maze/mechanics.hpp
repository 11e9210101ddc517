#pragma once

#include <vector>

#include "bits/sparse.hpp"
#include "maze/grid.hpp"
#include "maze/keys.hpp"

namespace mazelint::detail {

/// What one block has besides plain steps. Ice and conveyors are *carriers*.
struct Features {
  Steps free{};     ///< Legal steps onto floor and carriers, which are alike with any keys.
  Steps checked{};  ///< Steps onto an effect or over a seam. Only `move` knows what comes of them.
  Bits carriers = 0;
  Bits ice = 0;  ///< The carriers that do not push.
  Steps push{};
  Steps mats{};  ///< Where pressing that direction warps.
  Bits effects = 0;
  Bits ring = 0;  ///< The conveyors that one move may enter twice.
};

/// All that makes a move more than a plain step. The steps concerned are not in `Grid::steps`.
struct Mechanics {
  /// Where a cell's passages lead, by direction. No cell is spot 0.
  struct Exits {
    std::array<Spot, 4> seams{};
    std::array<Spot, 4> mats{};
  };

  /// Null if the cell has none.
  [[nodiscard]] const Effect* effect_at(Spot spot) const {
    const std::uint32_t* number = effect_numbers.find(spot);
    return number != nullptr ? &effects[*number] : nullptr;
  }

  /// Does nothing unless the tile carries.
  void add_carrier(Spot spot, const Tile& tile) {
    if (tile.wall || !(tile.ice || tile.push)) return;
    Features& block = features[block_of(spot)];
    has_carriers = true;
    block.carriers |= bit_of(spot);
    (tile.push ? block.ring : block.ice) |= bit_of(spot);
    if (tile.push) block.push[index_of(*tile.push)] |= bit_of(spot);
  }
  void remove_carrier(Spot spot) {
    Features& block = features[block_of(spot)];
    for (Bits* cells : {&block.carriers, &block.ice, &block.ring}) *cells &= ~bit_of(spot);
    for (Bits& cells : block.push) cells &= ~bit_of(spot);
  }

  /// The cell that a step leads to, doors aside. 0 if there is no such step.
  [[nodiscard]] Spot step(const Layout& layout, Spot spot, Direction direction) const {
    const Features& block = features[block_of(spot)];
    if ((block.free[index_of(direction)] & bit_of(spot)) != 0)
      return layout.next_spot(spot, direction);
    if ((block.checked[index_of(direction)] & bit_of(spot)) == 0) return 0;
    const Exits* own = exits.find(spot);
    return own != nullptr && own->seams[index_of(direction)] != 0
               ? own->seams[index_of(direction)]
               : layout.next_spot(spot, direction);
  }

  Buffer<Features> features{};
  Buffer<bool> is_special{};  ///< By block: whether a move from, over or onto it is not plain.
  std::vector<Effect> effects{};
  Sparse<std::uint32_t> effect_numbers{};
  Sparse<Exits> exits{};
  Keys keys{};
  bool has_carriers = false;

  /// Whether slides are all there is.
  [[nodiscard]] bool only_carries() const { return effect_numbers.empty() && exits.empty(); }
};

/// Resolves the teleporters and keys of a finished grid into `grid.mechanics`, and leaves only the
/// plain steps in `grid.steps`. Leaves a lone map without mechanics as it is: the kernels for
/// plain maps need one stride, which a world has not.
/// Throws `Error` for a teleporter that is a goal or has no single open target, and as `Keys` does.
/// Returns the same mechanics, for a caller that goes on to change them.
std::shared_ptr<Mechanics> compile_mechanics(Grid& grid, std::span<const Passage> passages = {});

/// Leaves in `Features::ring` only the conveyors that could carry the player round for ever. If
/// their ring passes no effect, a move ends on the first that it enters, so they cease to be
/// carriers. The mechanics are the grid's own. Time is linear in the carriers.
void close_rings(const Grid& grid, Mechanics& mechanics);

}  // namespace mazelint::detail
