
#include "maze/builder.hpp"
#include "maze/move.hpp"
#include "mazelint/fix.hpp"

namespace mazelint {
namespace {

Tile after_edit(Tile tile, EditKind kind) {
  tile.wall = kind == EditKind::close;
  tile.jumps = {};
  if (tile.wall) return tile;
  tile.exit_to = tile.enter_from = Directions::all();
  tile.ice = false;
  tile.push = tile.spin = tile.drift = std::nullopt;
  return tile;
}

}  // namespace

Maze edited(const Maze& maze, const std::vector<Edit>& edits) {
  using namespace detail;
  const Grid& grid = grid_of(maze);
  std::map<Cell, Tile> changes;
  const auto tile_at = [&](Cell cell) -> Tile& {
    return changes.try_emplace(cell, grid.tile(cell)).first->second;
  };
  for (const auto& [cell, kind, side] : edits) {
    require_on_map(grid.layout, cell);
    if (kind == EditKind::close && (side || grid.is_start(cell) || grid.is_goal(cell)))
      throw Error(say::cannot_close(cell));
    if (!side) {
      tile_at(cell) = after_edit(tile_at(cell), kind);
      continue;
    }
    tile_at(cell).thin_walls.remove(*side);
    if (grid.layout.contains(next_to(cell, *side)))
      tile_at(next_to(cell, *side)).thin_walls.remove(opposite(*side));
  }
  Builder builder = detail::edited(grid, changes);
  std::vector<Cell> starts = grid.starts;
  if (!starts.empty()) starts.insert(starts.begin(), grid.first_start);
  for (const Passage& passage : grid.passages()) {
    if (!passage.is_seam && builder.grid().tile(passage.to).wall)
      throw Error(say::cannot_close_target(grid.address(passage.to)));
  }
  return std::move(builder).finish(std::move(starts), grid.goals, grid.joined);
}

}  // namespace mazelint
