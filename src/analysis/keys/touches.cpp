// Method: a ghost makes each forced move once, and takes along the sets of keys that can follow it.
// Many moves may join one slide, so at some cells the sets that have passed before are left behind.

#include "analysis/keys/key_search.hpp"

namespace mazelint::detail {

void KeySearch::for_each_touch(const std::function<void(const Touch&)>& visit) {
  std::map<Motion, Diagram> passed;
  for (const Regions::Piece& piece : regions_.pieces()) {
    const Touch first{.region = piece.region, .sets = sets_[piece.region].reached};
    const KeySet height = keys_.with_height(0, piece.height);
    if (first.sets == kNothing) continue;
    for (const Press direction : kPresses) {
      for_each_bit(piece.cells & forced_presses(search_.grid, piece.block, direction),
                   [&](unsigned bit) {
                     follow({spot_at(piece.block, bit), height}, direction, first, passed, visit);
                   });
    }
  }
}

void KeySearch::follow(State from, Press direction, Touch touch, std::map<Motion, Diagram>& passed,
                       const std::function<void(const Touch&)>& visit) {
  Track track;
  std::optional<Motion> ghost = press(search_.grid, from, direction, &track, true);
  for (; ghost && touch.sets != kNothing; advance(search_.grid, *ghost, &track)) {
    for (const Footstep& step : track) {
      touch.spot = step.spot;
      touch.own = cases_.with_step(0, step);
      const Diagram after = rings_.after(touch.sets, touch.own);
      if (after == kNothing) return;
      visit(touch);
      touch.sets = after;
      touch.earlier = cases_.with_step(touch.earlier, step);
    }
    track.clear();
    if (!ghost->onward) return;
    if (!ghost->is_on_ring && !is_milestone(ghost->state.spot)) continue;
    const auto [known, is_new] = passed.try_emplace(*ghost, kNothing);
    if (is_new) search_.charge(2 * sizeof *known);
    touch.sets = rings_.diagrams.without(touch.sets, known->second);
    known->second = rings_.diagrams.either(known->second, touch.sets);
  }
}

std::optional<KeySearch::Touch> KeySearch::lacking(Touch touch, const std::string& name) {
  if (const std::optional<Key> key = keys_.key_of(name))
    touch.sets = rings_.without(touch.sets, *key);
  return rings_.after(touch.sets, touch.own) != kNothing ? std::optional(touch) : std::nullopt;
}

std::vector<KeySearch::Waypoint> KeySearch::way_to(const Touch& touch) {
  const Diagram able = rings_.diagrams.both(touch.sets, rings_.before(kEverything, touch.own));
  return way_to(Waypoint{
      touch.region, rings_.smallest(rings_.diagrams.both(sets_[touch.region].reached,
                                                         rings_.before(able, touch.earlier)))});
}

}  // namespace mazelint::detail
