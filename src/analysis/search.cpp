#include "analysis/search.hpp"

namespace mazelint::detail {

void Search::charge(std::uint64_t bytes) {
  poll();
  memory_ += bytes;
  if (memory_ > max_memory) refuse();
}

void Search::refuse() const {
  const Keys& keys = grid.mechanics->keys;
  throw Error(say::too_hard(keys.size() - keys.first(), max_memory >> 20U), {},
              {{say::to_search_all(), Option::max_memory}});
}

// A search may join one slide at every cell, so its end is noted at one cell in 32, and a move then
// takes about 64 steps. No key matters on the way, so the notes hold for all of them.
void Search::coast(Motion& motion) {
  const Mechanics& mechanics = *grid.mechanics;
  const Keys& keys = mechanics.keys;
  const KeySet held = motion.state.keys;
  const bool is_ghost = std::exchange(motion.is_ghost, true);
  motion.state.keys = keys.with_height(0, keys.height_in(held));
  std::vector<Motion> passed;
  for (int steps = 0; motion.onward && !motion.is_on_ring; ++steps) {
    const Spot next = mechanics.step(grid.layout, motion.state.spot, *motion.onward).to;
    if (next != 0 && (mechanics.effect_at(next) != nullptr ||
                      (keys.afloat() && !is_level_with(grid, motion.state, next))))
      break;
    if (steps >= 16 && is_milestone(motion.state.spot)) {
      if (const auto known = coasts_.find(motion); known != coasts_.end()) {
        motion = known->second;
        break;
      }
      passed.push_back(motion);
    }
    advance(grid, motion);
  }
  for (const Motion& milestone : passed) coasts_[milestone] = motion;
  motion.state.keys = keys.with_height(held, keys.height_in(motion.state.keys));
  motion.is_ghost = is_ghost;
}

}  // namespace mazelint::detail
