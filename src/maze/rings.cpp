// Method: doors aside, each conveyor hands on to at most one other, perhaps over ice. A walk from
// each conveyor that is not yet seen finds a ring if it meets its own tail.

#include "maze/rings.hpp"

namespace mazelint::detail {
namespace {

/// From one conveyor to the next.
struct Leg {
  Spot from = 0;
  Spot to = 0;  ///< 0 if the move ends before another conveyor.
  bool passes_an_effect = false;
};

Leg leg_from(const Layout& layout, const Mechanics& mechanics, Spot conveyor) {
  const Direction direction =
      mechanics.features[block_of(conveyor)].onward(conveyor, Direction::up);
  Leg leg{conveyor};
  for (Spot at = mechanics.step(layout, conveyor, direction); at != 0;
       at = mechanics.step(layout, at, direction)) {
    const Features& block = mechanics.features[block_of(at)];
    const Effect* effect = mechanics.effect_at(at);
    if ((block.carriers & bit_of(at)) == 0 || (effect != nullptr && effect->target != 0)) break;
    leg.passes_an_effect = leg.passes_an_effect || effect != nullptr;
    if ((block.ice & bit_of(at)) == 0) return {conveyor, at, leg.passes_an_effect};
  }
  return leg;
}

void close(Mechanics& mechanics, std::span<const Leg> ring) {
  const bool has_effect = std::ranges::any_of(ring, &Leg::passes_an_effect);
  for (const Leg& leg : ring) {
    Features& block = mechanics.features[block_of(leg.from)];
    if (has_effect) {
      block.ring |= bit_of(leg.from);
    } else {
      block.carriers &= ~bit_of(leg.from);
      for (Bits& cells : block.push) cells &= ~bit_of(leg.from);
    }
  }
}

}  // namespace

void close_rings(const Layout& layout, Mechanics& mechanics) {
  Plane seen(layout.blocks());
  std::vector<Leg> walk;
  for (std::size_t number = 0; number < layout.blocks(); ++number) {
    const Features& block = mechanics.features[number];
    for_each_bit(block.carriers & ~block.ice, [&](unsigned bit) {
      Spot at = spot_at(number, bit);
      for (walk.clear(); at != 0 && !has(seen, at); at = walk.back().to) {
        put(seen, at);
        walk.push_back(leg_from(layout, mechanics, at));
      }
      close(mechanics, {std::ranges::find(walk, at, &Leg::from), walk.end()});
    });
  }
}

}  // namespace mazelint::detail
