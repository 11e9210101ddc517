// The places of a picture that are between wall and floor.

#include "game/draft.hpp"

#include "catalogue/doubts.hpp"

namespace mazelint::detail {
namespace {

/// The unclear places of a picture that were read as walls, or those that were read as floor.
std::vector<Unclear> unclear_places(const Setting& setting, const Sheet& sheet, bool as_walls) {
  const Grid& grid = sheet.cells.grid();
  const auto is_an_end = [&](Cell cell) {
    return std::ranges::any_of(
        std::array{&setting.options.starts, &setting.options.goals, &sheet.missing.marked_starts,
                   &sheet.missing.marked_goals},
        [&](const std::vector<Cell>* ends) { return std::ranges::count(*ends, cell) > 0; });
  };
  std::vector<Unclear> places;
  for (const auto& [cell, side] : sheet.unclear) {
    // Between thin walls, what is drawn in a cell on the border is a letter beside its opening.
    const bool is_letter = grid.legend->has_thin_walls() &&
                           std::ranges::any_of(kDirections, [&, at = cell](Direction way) {
                             return !grid.layout.contains(next_to(at, way));
                           });
    const bool is_wall = side ? grid.has_thin_wall(cell, *side) : grid.tile(cell).wall;
    if (is_wall == as_walls && (side || !(is_an_end(cell) || is_letter)))
      places.push_back({cell, side});
  }
  return places;
}

}  // namespace

std::map<Cell, Tile> changes_of_unclear(Draft& draft, const Setting& setting, const Sheet& sheet) {
  const Grid& grid = sheet.cells.grid();
  std::map<Cell, Tile> changes;
  const auto tile_at = [&](Cell cell) -> Tile& {
    return changes.try_emplace(cell, grid.tile(cell)).first->second;
  };
  for (const bool is_wall : {false, true}) {
    const std::vector<Unclear> places = unclear_places(setting, sheet, is_wall);
    if (places.empty()) continue;
    const Cell first = places.front().cell;
    if (!doubts_of(draft, setting)
             .takes_other(
                 {(is_wall ? say::unclear_wall : say::unclear_floor)(first, places.size()), first}))
      continue;
    for (const auto& [cell, side] : places) {
      if (!side) tile_at(cell).wall = !is_wall;
      if (side && !is_wall) tile_at(cell).thin_walls.add(*side);
      if (!side || !is_wall) continue;
      tile_at(cell).thin_walls.remove(*side);
      if (grid.layout.contains(next_to(cell, *side)))
        tile_at(next_to(cell, *side)).thin_walls.remove(opposite(*side));
    }
  }
  return changes;
}

}  // namespace mazelint::detail
