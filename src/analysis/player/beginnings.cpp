#include "analysis/player/beginnings.hpp"

#include "maze/builder.hpp"
#include "maze/move.hpp"

namespace mazelint::detail {
namespace {

void require_known(const Grid& grid, const KeyNames& keys) {
  std::set<std::string> known(grid.have.begin(), grid.have.end());
  for (Kind kind = 0; kind < grid.legend->size(); ++kind) {
    const Tile& tile = grid.legend->tile(kind);
    for (const KeyNames* names :
         {&tile.keys, &tile.doors, &tile.barriers, &tile.drops, &tile.toggles, &tile.after})
      known.insert(names->begin(), names->end());
    for (const Lock& lock : tile.locks) known.insert(lock.key);
  }
  for (const std::string& key : keys) {
    if (known.contains(key)) continue;
    const Message fault = say::no_such_key(key);
    throw Error(known.empty()
                    ? fault
                    : say::its_keys_are(fault, first_few({known.begin(), known.end()}, 8)));
  }
}

/// What becomes these keys once the tile is touched.
KeyNames before_touching(const Tile& tile, KeyNames keys) {
  const auto take_out = [&](const std::string& name) {
    const auto found = std::ranges::find(keys, name);
    if (found == keys.end()) return false;
    keys.erase(found);
    return true;
  };
  for (const std::string& name : tile.toggles) {
    if (!take_out(name)) keys.push_back(name);
  }
  std::ranges::for_each(tile.keys, take_out);
  return keys;
}

Maze rebuilt(const Maze& maze, KeyNames have, std::optional<Cell> start) {
  const Grid& grid = grid_of(maze);
  if (have == grid.have && (!start || grid.is_start(*start))) return maze;
  Builder builder = edited(grid, {});
  builder.give(std::move(have));
  std::vector<Cell> starts = grid.starts;
  if (!starts.empty()) starts.insert(starts.begin(), grid.first_start);
  if (start) starts.push_back(*start);
  return std::move(builder).finish(std::move(starts), grid.goals, grid.joined);
}

}  // namespace

Maze begun_with(const Maze& maze, const KeyNames& keys) {
  require_known(grid_of(maze), keys);
  return rebuilt(maze, keys, std::nullopt);
}

Maze begun_at(const Maze& maze, Cell start, const std::optional<KeyNames>& keys) {
  const Grid& grid = grid_of(maze);
  if (grid.is_start(start) && !keys) return maze;
  require_on_map(grid.layout, start);
  if (grid.tile(start).wall) throw Error(say::end_on_array_wall(true, start));
  if (keys) require_known(grid, *keys);
  return rebuilt(maze, keys ? before_touching(grid.tile(start), *keys) : grid.have, start);
}

}  // namespace mazelint::detail
