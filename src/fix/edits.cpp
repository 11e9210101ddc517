#include "fix/edits.hpp"

#include "maze/builder.hpp"
#include "maze/move.hpp"

namespace mazelint {
namespace detail {
namespace {

/// An edit on the edge of a map may open or shut the way to its neighbour.
std::shared_ptr<const Atlas> atlas_over(const Grid& changed, const Atlas& before) {
  auto atlas = std::make_shared<Atlas>(before);
  atlas->drop_seams();
  for (const Passage& seam : all_seams(before)) atlas->add_if_open(seam, changed);
  for (const Passage& passage : atlas->passages()) {
    if (changed.tile(passage.to).wall)
      throw Error(Code::bad_edit, "a link leads to " + atlas->describe(atlas->locate(passage.to)) +
                                      ", so it cannot be closed");
  }
  return atlas;
}

}  // namespace

Tile edited(Tile tile, EditKind kind) {
  tile.wall = kind == EditKind::close;
  if (tile.wall) return tile;
  tile.exit_to = tile.enter_from = Directions::all();
  tile.ice = false;
  tile.push.reset();
  return tile;
}

std::vector<Passage> all_seams(const Atlas& atlas) {
  std::vector<std::optional<Placement>> placements;
  for (const Atlas::Part& part : atlas.parts()) placements.push_back(part.placement);
  std::vector<Passage> seams;
  for (const Seam& seam : find_seams(placements)) seams.push_back(atlas.passage_over(seam));
  return seams;
}

}  // namespace detail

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
      tile_at(cell) = detail::edited(tile_at(cell), kind);
      continue;
    }
    tile_at(cell).thin_walls.remove(*side);
    if (grid.layout.contains(next_to(cell, *side)))
      tile_at(next_to(cell, *side)).thin_walls.remove(opposite(*side));
  }
  Builder builder = detail::edited(grid, changes);
  std::vector<Cell> starts = grid.starts;
  if (!starts.empty()) starts.insert(starts.begin(), grid.first_start);
  const auto atlas = grid.atlas ? atlas_over(builder.grid(), *grid.atlas) : nullptr;
  return std::move(builder).finish(std::move(starts), grid.goals, atlas);
}

}  // namespace mazelint
