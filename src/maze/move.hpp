#pragma once

// The rule for one move. Every search, follower and replay goes by it. For speed alone, the floods
// of analysis/floods/slides.hpp restate it, and tests/support/one_rule.cpp holds them to it.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/mechanics.hpp"

namespace mazelint::detail {

/// Where the player rests between moves.
struct State {
  Spot spot = 0;
  KeySet keys = 0;

  friend auto operator<=>(const State&, const State&) = default;
};

/// A cell that a move touches.
struct Footstep {
  Spot spot = 0;
  std::optional<Direction> direction{};  ///< Of the step onto it. None for a teleporter's target.
  std::optional<Direction> onward{};     ///< In which the cell sends the player on.
  KeySet keys = 0;                       ///< After touching it.
  Spot ledge = 0;                        ///< That was jumped to get there.
  const Effect* water = nullptr;         ///< What that did, besides the cell's own effect.
};

/// All that a move touches after the cell where it begins, in order.
using Track = std::vector<Footstep>;

inline bool allows(const Buffer<Steps>& steps, Spot spot, Direction direction) {
  return (steps[block_of(spot)][index_of(direction)] & bit_of(spot)) != 0;
}

/// A player put on the cell, with the keys of the start and those that lie there.
State state_at(const Grid& grid, Cell cell);

/// A move under way.
struct Motion {
  State state;
  std::optional<Direction> onward{};  ///< Of the next step. Empty once the player is at rest.
  bool is_on_ring = false;            ///< See `Features::ring`.
  bool is_spinning = false;
  bool is_ghost = false;  ///< It passes every gate, and changes no key.

  friend auto operator<=>(const Motion&, const Motion&) = default;
};

/// Says how a player goes on who has just stepped onto the motion's cell in this direction.
inline void carry_on(const Mechanics& mechanics, Motion& motion, Direction entered) {
  const Features& block = mechanics.features[block_of(motion.state.spot)];
  const Bits cell = bit_of(motion.state.spot);
  motion.is_spinning =
      (motion.is_spinning && (block.stops & cell) == 0) || (block.spinners & cell) != 0;
  motion.is_on_ring = (block.ring & cell) != 0;
  if (motion.is_spinning || (block.ice & cell) != 0) motion.onward = entered;
  if ((block.carriers & ~block.ice & cell) == 0) return;
  std::size_t push = 0;
  while ((block.push[push] & cell) == 0) ++push;
  motion.onward = kDirections[push];
}

/// Takes the onward step. If it is not legal, the player comes to rest, and this returns false.
/// Only a step that the player chooses can board water.
bool advance(const Grid& grid, Motion& motion, Track* track = nullptr, bool is_chosen = false);

/// Whether the heights let the player step onto the cell, water aside.
bool is_level_with(const Grid& grid, State state, Spot spot);

/// The player's height, as the traits give it.
std::optional<int> height_name(const Grid& grid, State state);

/// The beginning of a move on a grid with mechanics: a door mat's warp, or else the first step.
std::optional<Motion> press(const Grid& grid, State state, Press direction, Track* track = nullptr,
                            bool as_ghost = false);

/// The remainder of a move.
State come_to_rest(const Grid& grid, Motion motion, Track* track = nullptr);

/// The cells of a block from which pressing this direction may do something, but no plain step.
inline Bits forced_presses(const Grid& grid, std::size_t block, Press direction) {
  if (!grid.mechanics->is_special[block]) return 0;
  const Features& has = grid.mechanics->features[block];
  const std::size_t d = number_of(direction);
  if (!direction) return has.mats[d];
  return (has.free[d] | has.checked[d] | has.mats[d]) & ~grid.steps[block][d];
}

/// One key press: a step and all that it forces. Empty if it is not legal. Adds the cells that it
/// crosses to `track`, if given.
inline std::optional<State> move(const Grid& grid, State state, Direction direction,
                                 Track* track = nullptr) {
  if (allows(grid.steps, state.spot, direction)) {
    state.spot = grid.layout.next_spot(state.spot, direction);
    if (track != nullptr) track->push_back({state.spot, direction, std::nullopt, state.keys});
    return state;
  }
  if (grid.mechanics == nullptr) return std::nullopt;
  const std::optional<Motion> motion = press(grid, state, direction, track);
  return motion ? std::optional(come_to_rest(grid, *motion, track)) : std::nullopt;
}

/// The same for a letter of a route.
inline std::optional<State> try_letter(const Grid& grid, State state, char letter,
                                       Track* track = nullptr) {
  if (const std::optional<Direction> direction = direction_of(letter))
    return move(grid, state, *direction, track);
  const std::optional<Motion> motion = grid.mechanics && letter == kActionLetter
                                           ? press(grid, state, std::nullopt, track)
                                           : std::nullopt;
  return motion ? std::optional(motion->state) : std::nullopt;
}

/// The names of the keys held, sorted.
std::vector<std::string> key_names(const Grid& grid, KeySet keys);

/// Throws `Error` unless the cell is on the map.
void require_on_map(const Layout& layout, Cell cell);

/// A move that has been made.
struct Move {
  State from{};
  Press direction{};
  State to{};
  Track track{};
};

/// Throws `Error` for a letter of a route that is no legal move from this state.
[[noreturn]] void refuse_move(const Grid& grid, State from, char letter);

inline State move_by(const Grid& grid, State from, char letter, Track* track = nullptr) {
  const std::optional<State> next = try_letter(grid, from, letter, track);
  if (!next) refuse_move(grid, from, letter);
  return *next;
}

/// Calls `visit(move)` for each move of a route but the first `skipped`. Throws `Error` for an
/// illegal one.
template <class Visit>
void replay(const Grid& grid, Cell start, std::string_view route, Visit visit,
            std::size_t skipped = 0) {
  require_on_map(grid.layout, start);
  Move made{.to = state_at(grid, start)};
  for (const char letter : route.substr(0, skipped)) made.to = move_by(grid, made.to, letter);
  for (const char letter : route.substr(skipped)) {
    made.from = made.to;
    made.track.clear();
    made.to = move_by(grid, made.from, letter, &made.track);
    made.direction = direction_of(letter);
    visit(std::as_const(made));
  }
}

/// The last move of a route that is not empty.
Move last_move(const Grid& grid, Cell start, std::string_view route);

}  // namespace mazelint::detail
