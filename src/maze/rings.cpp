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
  bool depends_on_player = false;
};

Leg leg_from(const Grid& grid, Spot conveyor) {
  Leg leg{conveyor};
  const Mechanics& mechanics = *grid.mechanics;
  // A ring counts whichever keys, height or spin it would take, so the walk goes as far as any.
  Motion motion{.state = {conveyor}, .is_spinning = mechanics.has_spinners, .is_ghost = true};
  carry_on(mechanics, motion, Direction::up);
  while (leg.to == 0) {
    motion.state.keys = 0;
    leg.depends_on_player = leg.depends_on_player || mechanics.has_spinners ||
                            mechanics.keys.afloat() || mechanics.is_bridge(motion.state.spot);
    if (!advance(grid, motion)) break;
    if (mechanics.effect_at(motion.state.spot) != nullptr) leg.depends_on_player = true;
    if (motion.is_on_ring) leg.to = motion.state.spot;
  }
  return leg;
}

}  // namespace

void close_rings(const Grid& grid, Mechanics& mechanics) {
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
      // A question may be about a cell that the round passes.
      const bool varies =
          grid.legend->asks_questions() || std::ranges::any_of(ring, &Leg::depends_on_player);
      for (const Leg& leg : ring)
        varies ? put(watched, leg.from) : mechanics.remove_carrier(leg.from);
    });
  }
  for (std::size_t block = 0; block < blocks; ++block) {
    if (seen[block] != 0) mechanics.features[block].ring = watched[block];
  }
}

}  // namespace mazelint::detail
