#include "analysis/ends.hpp"
#include "analysis/walks/goal_distances.hpp"
#include "maze/builder.hpp"
#include "mazelint/player.hpp"

namespace mazelint {
namespace detail {
namespace {

/// A player who has come to the cell with the keys of the start.
State arrival_at(const Grid& grid, Cell cell) {
  State state = state_at(grid, cell);
  if (const Effect* effect = grid.mechanics ? grid.mechanics->effect_at(state.spot) : nullptr)
    state.keys = grid.mechanics->keys.admit(*effect, state.keys).value_or(state.keys);
  return state;
}

/// Whether such a player can enter the cell, and stays there.
bool admits(const Grid& grid, Cell cell) {
  if (grid.tile(cell).wall) return false;
  const Effect* effect =
      grid.mechanics ? grid.mechanics->effect_at(grid.layout.spot(cell)) : nullptr;
  return effect == nullptr ||
         (effect->target == 0 &&
          grid.mechanics->keys.admit(*effect, grid.mechanics->keys.at_start()).has_value());
}

Guide guide_of(const Grid& grid, bool are_keys_given, const CheckOptions& options) {
  Search search(grid, options.max_key_sets, options.max_memory, options.poll);
  GoalDistances distances(search);
  for (const Cell start : grid.starts) distances.explore(state_at(grid, start));
  if (are_keys_given || !search.has_keys()) {
    grid.layout.for_each_cell([&](Cell cell) {
      if (admits(grid, cell)) distances.explore(arrival_at(grid, cell));
    });
  }
  distances.measure();

  Guide guide{std::vector<std::int64_t>(grid.layout.cells(), -1),
              std::vector<Directions>(grid.layout.cells())};
  std::vector<bool> is_met(grid.layout.cells());
  const auto take_worse = [&](State state) {
    const std::size_t index = grid.layout.index(grid.layout.cell(state.spot));
    std::int64_t& worst = guide.moves_to_goal[index];
    Directions& safe = guide.safe_moves[index];
    if (!is_met[index]) std::tie(worst, safe) = std::pair(0, Directions::all());
    is_met[index] = true;
    const std::optional<std::uint64_t> moves = distances.moves_from(state);
    worst = moves && worst >= 0 ? std::max(worst, static_cast<std::int64_t>(*moves)) : -1;
    for (const Direction direction : kDirections) {
      const std::optional<State> next = search.moved(state, direction);
      if (!next || !distances.moves_from(*next)) safe.remove(direction);
    }
  };
  if (!are_keys_given) {
    distances.for_each_state(take_worse);
    return guide;
  }
  grid.layout.for_each_cell([&](Cell cell) {
    if (const State state = arrival_at(grid, cell); distances.contains(state)) take_worse(state);
  });
  return guide;
}

}  // namespace
}  // namespace detail

Guide guide(const Maze& maze, const std::optional<KeyNames>& keys, const CheckOptions& options) {
  using namespace detail;
  require_ends(grid_of(maze));
  const Maze begun = keys && *keys != grid_of(maze).have ? restarted(grid_of(maze), *keys) : maze;
  return guide_of(grid_of(begun), keys.has_value(), options);
}

}  // namespace mazelint
