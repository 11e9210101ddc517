// Method: gates aside, each conveyor hands on to at most one other. A walk from each conveyor that
// is not yet seen finds a ring if it meets its own tail.

#include "maze/mechanics.hpp"

#include "maze/move.hpp"

namespace mazelint::detail {
namespace {

/// From one conveyor to the next.
struct Leg {
  Spot from = 0;
  Spot to = 0;  ///< 0 if the move ends before another conveyor.
  bool passes_an_effect = false;
};

Leg leg_from(const Grid& grid, Spot conveyor) {
  Leg leg{conveyor};
  Motion motion = carried(*grid.mechanics, {conveyor}, Direction::up);
  while (leg.to == 0 && advance(grid, motion)) {
    if (grid.mechanics->effect_at(motion.state.spot) != nullptr) leg.passes_an_effect = true;
    if (motion.is_on_ring) leg.to = motion.state.spot;
  }
  return leg;
}

}  // namespace

void close_rings(const Grid& grid, Mechanics& mechanics) {
  // A ring counts whichever keys it would take, so the walks go with every gate open.
  std::vector<Effect> effects = mechanics.effects;
  for (Effect& effect : mechanics.effects) effect = {.target = effect.target};
  const std::size_t blocks = grid.layout.blocks();
  Plane seen(blocks);
  Plane watched(blocks);
  std::vector<Leg> walk;
  for (std::size_t block = 0; block < blocks; ++block) {
    for_each_bit(mechanics.features[block].ring, [&](unsigned bit) {
      Spot at = spot_at(block, bit);
      for (walk.clear(); at != 0 && !has(seen, at); at = walk.back().to) {
        put(seen, at);
        walk.push_back(leg_from(grid, at));
      }
      const std::span ring(std::ranges::find(walk, at, &Leg::from), walk.end());
      const bool has_effect = std::ranges::any_of(ring, &Leg::passes_an_effect);
      for (const Leg& leg : ring)
        has_effect ? put(watched, leg.from) : mechanics.remove_carrier(leg.from);
    });
  }
  for (std::size_t block = 0; block < blocks; ++block) {
    if (seen[block] != 0) mechanics.features[block].ring = watched[block];
  }
  mechanics.effects = std::move(effects);
}

}  // namespace mazelint::detail
