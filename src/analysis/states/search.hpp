#pragma once

#include <map>
#include <vector>

#include "analysis/states/links.hpp"
#include "maze/move.hpp"

namespace mazelint::detail {

/// `move` for a search that may join one long slide at every cell. It notes where slides end at one
/// cell in 32, so that a move takes about 64 steps once its end is known. Needs mechanics.
class Mover {
 public:
  Mover(const Grid& grid, KeySets& budget) : grid_(grid), budget_(budget) {}

  std::optional<State> move(State state, Direction direction) {
    const std::optional<Motion> motion = press(grid_, state, direction);
    return motion ? std::optional(finish(*motion)) : std::nullopt;
  }

  State finish(Motion motion) {
    for (int steps = 0; steps < 32; ++steps) {
      if (!motion.onward) return motion.state;
      if (motion.is_on_ring) break;
      advance(grid_, motion);
    }
    return finish_far(motion);
  }

 private:
  using Milestone = std::pair<State, Direction>;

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
      advance(grid_, motion);
    }
    const State end = come_to_rest(grid_, motion);
    constexpr std::uint64_t kBytesPerEnd = 80;
    budget_.charge(passed.size() * kBytesPerEnd);
    for (const Milestone& milestone : passed) ends_[milestone] = end;
    return end;
  }

  const Grid& grid_;
  KeySets& budget_;
  std::map<Milestone, State> ends_;
};

/// What the searches of one analysis share.
struct Search {
  Search(const Grid& map, std::size_t max_key_sets, std::uint64_t max_memory)
      : grid(map), sets(map, max_key_sets, max_memory), mover(map, sets) {}

  /// Where the link's move ends for a player with these keys, who stays put if it is not legal.
  State end_of(const Link& link, KeySet keys) {
    const State from{link.from, keys};
    return link.is_press ? mover.move(from, link.direction).value_or(from)
                         : mover.finish({from, link.direction});
  }

  /// Calls `visit(direction, from, to)` for each move from the block's cells that is no plain step.
  template <class Visit>
  void for_each_forced_move(std::size_t block, Bits cells, KeySet keys, Visit visit) {
    for (const Direction direction : kDirections) {
      for_each_bit(cells & forced_presses(grid, block, direction), [&](unsigned bit) {
        const State from{spot_at(block, bit), keys};
        if (const std::optional<State> to = mover.move(from, direction))
          visit(direction, from, *to);
      });
    }
  }

  const Grid& grid;
  KeySets sets;
  Mover mover;
};

}  // namespace mazelint::detail
