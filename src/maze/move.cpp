#include "maze/move.hpp"
#include <set>

namespace mazelint::detail {
namespace {

std::uint32_t height_at(const Grid& grid, Spot spot) {
  return grid.mechanics->heights[grid.kind(grid.layout.cell(spot))];
}

std::uint32_t height_of(const Grid& grid, State state) {
  return grid.mechanics->is_bridge(state.spot) ? grid.mechanics->keys.height_in(state.keys)
                                               : height_at(grid, state.spot);
}

/// What takes a player onto the cell in spite of its height. Null if nothing can.
const Effect* crossing_onto(const Grid& grid, State state, Spot spot, bool is_chosen) {
  if (!grid.mechanics->keys.afloat()) return nullptr;
  const Tile& tile = grid.tile(grid.layout.cell(spot));
  const auto& water = grid.mechanics->water;
  if (is_chosen && tile.water == height_name(grid, state))
    return tile.shore ? &water.does_either : &water.boards;
  return tile.shore ? &water.lands : nullptr;
}

/// Puts the player on the cell. An effect may be null.
void touch(const Grid& grid, Spot spot, std::array<const Effect*, 2> effects, Motion& motion) {
  const Keys& keys = grid.mechanics->keys;
  State& state = motion.state;
  if (keys.first() > 0)
    state.keys =
        keys.with_height(state.keys, grid.mechanics->is_bridge(spot) ? height_of(grid, state) : 0);
  for (const Effect* effect : effects) {
    if (effect != nullptr && !motion.is_ghost) state.keys = keys.touched(*effect, state.keys);
  }
  state.spot = spot;
}

void land_on(const Grid& grid, Spot spot, Motion& motion, Track* track) {
  const Mechanics& mechanics = *grid.mechanics;
  const Effect* water = nullptr;
  if (mechanics.keys.afloat())
    water = grid.tile(grid.layout.cell(spot)).water ? &mechanics.water.is_put_on_water
                                                    : &mechanics.water.is_put_on_land;
  touch(grid, spot, {mechanics.effect_at(spot), water}, motion);
  if (track != nullptr) track->push_back({.spot = spot, .keys = motion.state.keys, .water = water});
}

}  // namespace

bool is_level_with(const Grid& grid, State state, Spot spot) {
  if (grid.mechanics->heights.empty() || grid.mechanics->is_bridge(spot)) return true;
  const std::uint32_t own = height_of(grid, state);
  return own == 0 || height_at(grid, spot) == 0 || own == height_at(grid, spot);
}

std::optional<int> height_name(const Grid& grid, State state) {
  if (!grid.mechanics || grid.mechanics->heights.empty() || height_of(grid, state) == 0)
    return std::nullopt;
  return grid.mechanics->height_names[height_of(grid, state)];
}

State state_at(const Grid& grid, Cell cell) {
  const Spot spot = grid.layout.spot(cell);
  if (!grid.mechanics) return {spot};
  Motion motion{{spot, grid.mechanics->keys.at_start()}};
  land_on(grid, spot, motion, nullptr);
  return motion.state;
}

bool advance(const Grid& grid, Motion& motion, Track* track, bool is_chosen) {
  const Mechanics& mechanics = *grid.mechanics;
  const std::optional<Direction> direction = std::exchange(motion.onward, std::nullopt);
  if (!direction) return false;
  const auto [spot, ledge] = mechanics.step(grid.layout, motion.state.spot, *direction);
  if (spot == 0) return false;
  const Effect* water = nullptr;
  if (ledge == 0 && !is_level_with(grid, motion.state, spot)) {
    water = crossing_onto(grid, motion.state, spot, is_chosen);
    if (water == nullptr || (!motion.is_ghost && !mechanics.keys.admit(*water, motion.state.keys)))
      return false;
  }
  const Effect* effect = mechanics.effect_at(spot);
  if (effect != nullptr && ledge == 0 && !motion.is_ghost) {
    const std::optional<KeySet> keys = mechanics.keys.admit(*effect, motion.state.keys);
    if (!keys) return false;
    motion.state.keys = *keys;
  }
  touch(grid, spot, {effect, water}, motion);
  const bool teleports = effect != nullptr && effect->target != 0;
  motion.is_on_ring = false;
  if (!teleports) carry_on(mechanics, motion, *direction);
  if (track != nullptr)
    track->push_back({spot, direction, motion.onward, motion.state.keys, ledge, water});
  if (teleports) land_on(grid, effect->target, motion, track);
  return true;
}

std::optional<Motion> press(const Grid& grid, State state, Press direction, Track* track,
                            bool as_ghost) {
  const Mechanics& mechanics = *grid.mechanics;
  Motion motion{.state = state, .is_ghost = as_ghost};
  if ((mechanics.features[block_of(state.spot)].mats[number_of(direction)] & bit_of(state.spot)) !=
      0) {
    land_on(grid, mechanics.exits.find(state.spot)->mats[number_of(direction)], motion, track);
    return motion;
  }
  motion.onward = direction;
  return advance(grid, motion, track, true) ? std::optional(motion) : std::nullopt;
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
