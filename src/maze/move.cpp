#include "maze/move.hpp"
#include <set>

namespace mazelint::detail {
namespace {

State land_on(const Mechanics& mechanics, Spot spot, KeySet keys, Track* track) {
  if (const Effect* effect = mechanics.effect_at(spot)) keys = effect->touched(keys);
  if (track != nullptr) track->push_back({.spot = spot, .keys = keys});
  return {spot, keys};
}

}  // namespace

State state_at(const Grid& grid, Cell cell) {
  const Spot spot = grid.layout.spot(cell);
  return grid.mechanics ? land_on(*grid.mechanics, spot, grid.mechanics->keys.at_start(), nullptr)
                        : State{spot};
}

bool advance(const Grid& grid, Motion& motion, Track* track) {
  const Mechanics& mechanics = *grid.mechanics;
  const std::optional<Direction> direction = std::exchange(motion.onward, std::nullopt);
  const Spot spot = direction ? mechanics.step(grid.layout, motion.state.spot, *direction) : 0;
  if (!direction || spot == 0) return false;
  const Effect* effect = mechanics.effect_at(spot);
  if (effect != nullptr) {
    const std::optional<KeySet> keys = mechanics.keys.admit(*effect, motion.state.keys);
    if (!keys) return false;
    motion.state.keys = effect->touched(*keys);
  }
  const bool teleports = effect != nullptr && effect->target != 0;
  motion.state.spot = spot;
  if (!teleports) motion = carried(mechanics, motion.state, *direction);
  if (track != nullptr) track->push_back({spot, direction, motion.onward, motion.state.keys});
  if (teleports) motion = {land_on(mechanics, effect->target, motion.state.keys, track), {}};
  return true;
}

std::optional<Motion> press(const Grid& grid, State state, Direction direction, Track* track) {
  const Mechanics& mechanics = *grid.mechanics;
  if ((mechanics.features[block_of(state.spot)].mats[index_of(direction)] & bit_of(state.spot)) !=
      0) {
    const Spot target = mechanics.exits.find(state.spot)->mats[index_of(direction)];
    return Motion{land_on(mechanics, target, state.keys, track), std::nullopt};
  }
  Motion motion{state, direction};
  return advance(grid, motion, track) ? std::optional(motion) : std::nullopt;
}

State come_to_rest(const Grid& grid, Motion motion, Track* track) {
  std::set<State> passed;
  while (motion.onward && (!motion.is_on_ring || passed.insert(motion.state).second))
    advance(grid, motion, track);
  return motion.state;
}

void refuse_move(const Grid& grid, State from, char letter) {
  throw Error(say::illegal_move(std::string{letter}, grid.layout.cell(from.spot)));
}

Move last_move(const Grid& grid, Cell start, std::string_view route) {
  Move last;
  replay(grid, start, route, [&](const Move& made) { last = made; }, route.size() - 1);
  return last;
}

std::vector<std::string> key_names(const Grid& grid, KeySet keys) {
  return grid.mechanics ? grid.mechanics->keys.held(keys) : std::vector<std::string>();
}

void require_on_map(const Layout& layout, Cell cell) {
  if (layout.contains(cell)) return;
  throw Error(say::off_the_map(cell, layout.origin(), layout.last()));
}

}  // namespace mazelint::detail
