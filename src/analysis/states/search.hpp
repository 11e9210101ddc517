#pragma once

#include <map>
#include <vector>

#include "analysis/states/links.hpp"
#include "maze/move.hpp"

namespace mazelint::detail {

/// What the searches of one analysis share: the sets of keys, and where long slides end. A search
/// may join one slide at every cell, so its end is noted at one cell in 32, and a move then takes
/// about 64 steps.
class Search {
 public:
  Search(const Grid& map, std::size_t max_key_sets, std::uint64_t max_memory)
      : grid(map), sets(map, max_key_sets, max_memory) {}

  /// Where the link's move ends for a player with these keys, who stays put if it is not legal.
  State end_of(const Link& link, KeySet keys) {
    const Motion sliding{{link.from, keys}, link.direction};
    const auto motion = link.is_press ? press(grid, sliding.state, link.direction) : sliding;
    return motion ? finish(*motion) : sliding.state;
  }

  /// Calls `visit(direction, from, to)` for each move from the block's cells that is no plain step.
  template <class Visit>
  void for_each_forced_move(std::size_t block, Bits cells, KeySet keys, Visit visit) {
    for (const Direction direction : kDirections) {
      for_each_bit(cells & forced_presses(grid, block, direction), [&](unsigned bit) {
        const State from{spot_at(block, bit), keys};
        if (const std::optional<Motion> motion = press(grid, from, direction))
          visit(direction, from, finish(*motion));
      });
    }
  }

  const Grid& grid;
  KeySets sets;

 private:
  using Milestone = std::pair<State, Direction>;

  State finish(Motion motion) {
    for (int steps = 0; steps < 32; ++steps) {
      if (!motion.onward) return motion.state;
      if (motion.is_on_ring) break;
      advance(grid, motion);
    }
    return finish_far(motion);
  }

  State finish_far(Motion motion) {
    std::vector<Milestone> passed;
    while (motion.onward && !motion.is_on_ring) {
      // A hash picks the cells, so that no way of winding a belt avoids them.
      if (motion.state.spot * 0x9e37'79b9'7f4a'7c15 >> 59U == 0) {
        const Milestone here{motion.state, *motion.onward};
        if (const auto known = ends_.find(here); known != ends_.end()) {
          motion = {known->second, std::nullopt};
          break;
        }
        passed.push_back(here);
      }
      advance(grid, motion);
    }
    const State end = come_to_rest(grid, motion);
    constexpr std::uint64_t kBytesPerEnd = 80;
    sets.charge(passed.size() * kBytesPerEnd);
    for (const Milestone& milestone : passed) ends_[milestone] = end;
    return end;
  }

  std::map<Milestone, State> ends_;
};

}  // namespace mazelint::detail
