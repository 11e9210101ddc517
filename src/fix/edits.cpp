#include "fix/objections.hpp"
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

std::shared_ptr<const detail::Joined> with_unburied_warps(
    const std::shared_ptr<const detail::Joined>& joined, const detail::Grid& changed) {
  const auto is_freed = [&](const detail::Passage& warp) {
    return !changed.tile(warp.from).wall && !changed.tile(warp.to).wall;
  };
  if (!joined || std::ranges::none_of(joined->buried, is_freed)) return joined;
  auto more = std::make_shared<detail::Joined>(*joined);
  std::ranges::copy_if(joined->buried, std::back_inserter(more->passages), is_freed);
  std::erase_if(more->buried, is_freed);
  more->sort_passages();
  return more;
}

}  // namespace

Maze detail::with_tiles(const Maze& maze, const std::map<Cell, Tile>& tiles) {
  const Grid& grid = grid_of(maze);
  Builder builder = edited(grid, tiles);
  std::vector<Cell> starts = grid.starts;
  if (!starts.empty()) starts.insert(starts.begin(), grid.first_start);
  const std::shared_ptr<const Joined> joined = with_unburied_warps(grid.joined, builder.grid());
  for (const Passage& passage : joined ? joined->passages : std::vector<Passage>()) {
    if (!passage.is_seam && builder.grid().tile(passage.to).wall)
      throw Error(say::cannot_close_target(grid.address(passage.to)));
  }
  return std::move(builder).finish(std::move(starts), grid.goals, joined);
}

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
  return with_tiles(maze, changes);
}

}  // namespace mazelint
