#include "analysis/ends.hpp"
#include "analysis/player/beginnings.hpp"
#include "analysis/walks/goal_distances.hpp"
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

/// A search of one maze, whose states are written into a guide.
class Scout {
 public:
  Scout(const Grid& grid, const CheckOptions& options)
      : grid_(grid), search_(grid, options.max_key_sets, options.max_memory, options.poll) {
    for (const Cell start : grid.starts) distances_.explore(state_at(grid, start));
  }

  [[nodiscard]] bool has_keys() const { return search_.has_keys(); }

  /// For a player who arrives on each cell with the keys of the start.
  void write_arrivals(Guide& guide) {
    grid_.layout.for_each_cell([&](Cell cell) {
      if (admits(grid_, cell)) distances_.explore(arrival_at(grid_, cell));
    });
    distances_.measure();
    grid_.layout.for_each_cell([&](Cell cell) {
      if (const State state = arrival_at(grid_, cell); distances_.contains(state))
        take_worse(state, guide);
    });
  }

  /// For the states that the starts lead to, or for those of them that hold these keys.
  void write_reached(const std::optional<KeyNames>& held, Guide& guide) {
    distances_.measure();
    std::map<KeySet, bool> fits;
    distances_.for_each_state([&](State state) {
      const auto [known, is_new] = fits.try_emplace(state.keys);
      if (is_new) known->second = !held || key_names(grid_, state.keys) == *held;
      if (known->second) take_worse(state, guide);
    });
  }

 private:
  /// The first state on a cell replaces what the guide had.
  void take_worse(State state, Guide& guide) {
    const std::size_t index = grid_.layout.index(grid_.layout.cell(state.spot));
    std::int64_t& worst = guide.moves_to_goal[index];
    Directions& safe = guide.safe_moves[index];
    if (index % 4096 == 0) search_.poll();
    if (!is_met_[index]) std::tie(worst, safe) = std::pair(0, Directions::all());
    is_met_[index] = true;
    const std::optional<std::uint64_t> moves = distances_.moves_from(state);
    worst = moves && worst >= 0 ? std::max(worst, static_cast<std::int64_t>(*moves)) : -1;
    for (const Direction direction : kDirections) {
      const std::optional<State> next = search_.moved(state, direction);
      if (!next || !distances_.moves_from(*next)) safe.remove(direction);
    }
  }

  const Grid& grid_;
  Search search_;
  GoalDistances distances_{search_};
  std::vector<bool> is_met_ = std::vector<bool>(grid_.layout.cells());
};

}  // namespace
}  // namespace detail

Guide guide(const Maze& maze, const std::optional<KeyNames>& keys, const CheckOptions& options) {
  using namespace detail;
  const Grid& grid = grid_of(maze);
  require_ends(grid);
  Guide found{std::vector<std::int64_t>(grid.layout.cells(), -1),
              std::vector<Directions>(grid.layout.cells())};
  std::optional<KeyNames> held;
  if (keys) {
    const Maze begun = begun_with(maze, *keys);
    const Grid& given = grid_of(begun);
    Scout(given, options).write_arrivals(found);
    held = key_names(given, given.mechanics ? given.mechanics->keys.at_start() : 0);
  }
  Scout scout(grid, options);
  !keys && !scout.has_keys() ? scout.write_arrivals(found) : scout.write_reached(held, found);
  return found;
}

}  // namespace mazelint
