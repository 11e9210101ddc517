#pragma once

#include <functional>
#include <map>

#include "analysis/links.hpp"
#include "maze/move.hpp"

namespace mazelint::detail {

/// One cell in 32, at which long slides are noted. A hash picks them, so that no way of winding a
/// belt avoids them.
inline bool is_milestone(Spot spot) { return spot * 0x9e37'79b9'7f4a'7c15 >> 59U == 0; }

/// What the searches of one analysis share: their limits, and where long slides end.
class Search {
 public:
  Search(const Grid& map, std::size_t most_sets, std::uint64_t most_memory,
         std::function<void()> poll = {})
      : grid(map), max_key_sets(most_sets), max_memory(most_memory), poll_(std::move(poll)) {}

  /// Lets the caller end the search. See `CheckOptions::poll`.
  void poll() const {
    if (poll_) poll_();
  }

  /// Whether a state is more than a cell.
  [[nodiscard]] bool has_keys() const { return grid.mechanics && grid.mechanics->keys.size() > 0; }

  /// Counts memory that is about to be taken. Throws `Error` if it is too much.
  void charge(std::uint64_t bytes);
  [[noreturn]] void refuse() const;
  [[nodiscard]] std::uint64_t memory_left() const {
    return max_memory - std::min(memory_, max_memory);
  }

  /// Where the link's move ends for a player with these keys, who stays put if it is not legal.
  State end_of(const Link& link, KeySet keys) {
    const Motion sliding{{link.from, keys}, link.direction};
    const auto motion = link.is_press ? press(grid, sliding.state, link.direction) : sliding;
    return motion ? finish(*motion) : sliding.state;
  }

  /// As `move`.
  std::optional<State> moved(State state, Direction direction) {
    if (!grid.mechanics) return move(grid, state, direction);
    const std::optional<Motion> motion = press(grid, state, direction);
    return motion ? std::optional(finish(*motion)) : std::nullopt;
  }

  /// Calls `visit(direction, from, to)` for each move from the block's cells that is no plain step.
  template <class Visit>
  void for_each_forced_move(std::size_t block, Bits cells, KeySet keys, Visit visit) {
    for (const Press direction : kPresses) {
      for_each_bit(cells & forced_presses(grid, block, direction), [&](unsigned bit) {
        const State from{spot_at(block, bit), keys};
        if (const std::optional<Motion> motion = press(grid, from, direction))
          visit(direction, from, finish(*motion));
      });
    }
  }

  /// Goes on until the motion rests, is on a ring, or is about to meet an effect or water.
  void coast(Motion& motion);

  const Grid& grid;
  const std::size_t max_key_sets;
  const std::uint64_t max_memory;

 private:
  State finish(Motion motion) {
    for (int steps = 0; motion.onward && !motion.is_on_ring; ++steps) {
      if (steps >= 32) coast(motion);
      if (!motion.is_on_ring) advance(grid, motion);
    }
    return motion.onward ? come_to_rest(grid, motion) : motion.state;
  }

  std::function<void()> poll_;
  std::uint64_t memory_ = 0;
  std::map<Motion, Motion> coasts_;
};

}  // namespace mazelint::detail
