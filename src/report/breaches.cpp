// Breaches in words. For cells that cannot be reached, a short look round finds the way to them
// that crosses the fewest obstacles, and names the one that the player meets.

#include "report/causes.hpp"

#include <queue>

#include "catalogue/questions.hpp"
#include "game/source.hpp"

namespace mazelint::detail {
namespace {

/// What keeps a player from stepping off the cell in this direction. Empty if nothing does.
Message obstacle(const Game& game, Cell from, Direction way) {
  const Grid& grid = grid_of(game.maze);
  const Cell to = next_to(from, way);
  const Tile& here = grid.tile(from);
  const Tile& there = grid.tile(to);
  const auto named = [&](Cell cell, const Tile& traits, auto gives) {
    const Meaning* meaning = topmost_meaning(game, cell, gives);
    return say::traits_at(to_string(traits), game.address(cell),
                          meaning != nullptr ? say::from_things(meaning->things) : Message());
  };
  if (there.wall) return named(to, {.wall = true}, std::mem_fn(&Tile::wall));
  if (grid.has_thin_wall(from, way))
    return say::thin_wall_between(game.address(from), game.address(to));
  if (has_gate(there))
    return named(to, {.doors = there.doors, .barriers = there.barriers, .locks = there.locks},
                 has_gate);
  if (!there.enter_from.contains(opposite(way)))
    return named(to, {.enter_from = there.enter_from},
                 [](const Tile& tile) { return tile.enter_from != Directions::all(); });
  if (!can_exit(here, way))
    return named(from, {.exit_to = here.exit_to, .push = here.push},
                 [&](const Tile& tile) { return !can_exit(tile, way); });
  if (here.height && there.height && here.height != there.height)
    return named(to, {.height = there.height},
                 [](const Tile& tile) { return tile.height.has_value(); });
  Tile own = grid.own_tile(to);
  own.names.clear();
  if (!carries(own) && !teleports(own) && own.warps.empty()) return {};
  return named(to, own, [](const Tile& tile) {
    return carries(tile) || teleports(tile) || !tile.warps.empty();
  });
}

Message what_is_in_the_way(const Game& game, const CheckResult& result, const Breach& breach) {
  constexpr std::size_t kMostLookedAt = 20'000;
  const Grid& grid = grid_of(game.maze);
  if (std::ranges::binary_search(result.unreachable_maps, game.locate(breach.cell).map))
    return say::its_map_is_not_reached(game.address(breach.cell).map);
  // Obstacles, steps, the cell, and the way from it towards the breach.
  using Step = std::tuple<int, int, Cell, Direction>;
  std::priority_queue<Step, std::vector<Step>, std::greater<>> work;
  for (const Cell cell : breach.cells) work.emplace(0, 0, cell, Direction::up);
  std::map<Cell, Direction> onward;
  while (!work.empty() && onward.size() < kMostLookedAt) {
    const auto [obstacles, steps, cell, way] = work.top();
    work.pop();
    if (!onward.emplace(cell, way).second) continue;
    if (result.reachable.contains(cell)) {
      for (auto [at, left] = std::pair(cell, steps); left > 0;
           --left, at = next_to(at, onward.at(at))) {
        if (const Message what = obstacle(game, at, onward.at(at)); !what.empty())
          return say::is_in_the_way(what);
      }
      return {};
    }
    for (const Direction side : kDirections) {
      const Cell next = next_to(cell, side);
      if (!grid.layout.contains(next) || onward.contains(next)) continue;
      const bool is_blocked = grid.tile(next).wall || grid.has_thin_wall(cell, side) ||
                              !grid.own_tile(next).warps.empty();
      work.emplace(obstacles + (is_blocked ? 1 : 0), steps + 1, next, opposite(side));
    }
  }
  return say::nothing_is_near();
}

Message subject_of(const Game& game, const Breach& breach) {
  const Address at = game.address(breach.cell);
  const Meaning* meaning = topmost_meaning(game, breach.cell, [&](const Tile& tile) {
    return breach.kind == BreachKind::unreachable ? tile.visit
           : breach.kind == BreachKind::too_early ? !tile.after.empty()
                                                  : tile.off_limits;
  });
  if (meaning != nullptr && meaning->is_one_thing &&
      meaning->traits.tile.visit == (breach.kind == BreachKind::unreachable))
    return say::thing_at(meaning->things, at);
  return breach.size == 1 ? say::the_cell(at) : say::cell_and_more(at, breach.size - 1);
}

}  // namespace

Explanation outline_of(const Game& game, const CheckResult& result, const Breach& breach) {
  const Message subject = subject_of(game, breach);
  switch (breach.kind) {
    case BreachKind::unreachable:
      return {say::cannot_get_to(subject), what_is_in_the_way(game, result, breach)};
    case BreachKind::off_limits: return {say::gets_off_limits(subject)};
    case BreachKind::too_early: return {say::gets_there_early(subject, breach.missing_keys)};
    default:
      return {
          say::walks_off_the_map(game.address(breach.cell), breach.side.value_or(Direction::up)),
          breach.size > 1 ? say::edge_is_open_for(breach.size) : Message()};
  }
}

}  // namespace mazelint::detail
