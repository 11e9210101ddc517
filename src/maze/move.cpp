#include "maze/move.hpp"

namespace mazelint::detail {
namespace {

const Effect& effect_at(const Mechanics& mechanics, Spot spot) {
  return mechanics.effects[mechanics.effect_at[spot]];
}

}  // namespace

State state_at(const Grid& grid, Cell cell) {
  const Spot spot = grid.layout.spot(cell);
  return {spot, grid.mechanics ? effect_at(*grid.mechanics, spot).gives : 0};
}

std::optional<State> forced_move(const Grid& grid, State state, Direction direction, Track* track) {
  const Mechanics& mechanics = *grid.mechanics;
  std::optional<State> rest;
  do {
    state.spot = grid.layout.next_spot(state.spot, direction);
    const Effect& effect = effect_at(mechanics, state.spot);
    if (effect.sealed || (effect.needs & ~state.keys) != 0) break;
    if (track != nullptr) track->push_back({state.spot, direction});
    state.keys |= effect.gives;
    if (effect.target != 0) {
      if (track != nullptr) track->push_back({effect.target});
      return State{effect.target, state.keys | effect_at(mechanics, effect.target).gives};
    }
    rest = state;
    if (!effect.ice) break;
  } while (allows(mechanics.steps, state.spot, direction) ||
           allows(grid.steps, state.spot, direction));
  return rest;
}

Move last_move(const Grid& grid, Cell start, std::string_view route) {
  Move last;
  std::size_t left = route.size();
  replay(grid, start, route, [&](const Move& made) {
    if (--left == 0) last = made;
  });
  return last;
}

std::vector<std::string> key_names(const Grid& grid, KeySet keys) {
  std::vector<std::string> names;
  for_each_bit(keys, [&](unsigned key) { names.push_back(grid.mechanics->keys[key]); });
  return names;
}

void require_on_map(const Layout& layout, Cell cell) {
  if (layout.contains(cell)) return;
  const Cell first = layout.origin();
  const Cell last{first.x + layout.width() - 1, first.y + layout.height() - 1};
  throw Error("off-map", to_string(cell) + " is off the map, whose cells [x, y] run from " +
                             to_string(first) + " to " + to_string(last));
}

}  // namespace mazelint::detail
