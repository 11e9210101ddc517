#pragma once

// The rule for one move. Every search, follower and replay goes by it.

#include <optional>
#include <string>
#include <string_view>

#include "maze/grid.hpp"

namespace mazelint::detail {

/// Where the player rests between moves.
struct State {
  Spot spot = 0;
  KeySet keys = 0;

  friend auto operator<=>(const State&, const State&) = default;
};

inline bool allows(const Buffer<Steps>& steps, Spot spot, Direction direction) {
  return (steps[block_of(spot)][index_of(direction)] & bit_of(spot)) != 0;
}

/// A player put on the cell, with the keys that lie there.
State state_at(const Grid& grid, Cell cell);

/// A move that begins with one of `grid.mechanics->steps`. Empty if a door is in the way.
std::optional<State> forced_move(const Grid& grid, State state, Direction direction);

/// One key press: a step and all that it forces. Empty if it is not legal.
inline std::optional<State> move(const Grid& grid, State state, Direction direction) {
  if (allows(grid.steps, state.spot, direction)) {
    return State{grid.layout.next_spot(state.spot, direction), state.keys};
  }
  if (grid.mechanics == nullptr || !allows(grid.mechanics->steps, state.spot, direction)) {
    return std::nullopt;
  }
  return forced_move(grid, state, direction);
}

/// The names of the keys, sorted.
std::vector<std::string> key_names(const Grid& grid, KeySet keys);

/// Throws `Error` unless the cell is on the map.
void require_on_map(const Layout& layout, Cell cell);

/// Calls `visit(from, direction, to)` for each move of a route. Throws `Error` for an illegal one.
template <class Visit>
void replay(const Grid& grid, Cell start, std::string_view route, Visit visit) {
  require_on_map(grid.layout, start);
  State state = state_at(grid, start);
  for (const char letter : route) {
    const std::optional<Direction> direction = direction_of(letter);
    const std::optional<State> next = direction ? move(grid, state, *direction) : std::nullopt;
    if (!direction || !next) {
      throw Error("bad-route", "the route's move '" + std::string(1, letter) + "' from " +
                                   to_string(grid.layout.cell(state.spot)) + " is not legal");
    }
    visit(state, *direction, *next);
    state = *next;
  }
}

}  // namespace mazelint::detail
