#include "maze/terrain.hpp"

#include "maze/traits.hpp"

namespace mazelint::detail {

Terrain::Terrain(const Grid& grid) : grid_(grid) {
  if (!grid.legend->has_any([](const Tile& tile) { return !tile.jumps.empty(); })) return;
  for (const Passage& passage : grid.passages()) {
    if (passage.is_seam && passage.direction)
      seams_[{passage.from, *passage.direction}] = passage.to;
  }
  const auto add = [&](Cell from, Direction direction, Cell ledge) {
    if (!grid.tile(ledge).jumps.contains(direction)) return;
    const std::optional<Cell> landing = beside(ledge, direction);
    jumps_.push_back({from, direction, ledge, landing});
    if (landing && grid.tile(*landing).wall) landing_walls_.insert(*landing);
  };
  for (const auto& [way, ledge] : seams_) add(way.first, way.second, ledge);
  grid.layout.for_each_cell([&](Cell ledge) {
    if (grid.tile(ledge).jumps.empty()) return;
    for (const Direction direction : kDirections) {
      const Cell from = next_to(ledge, opposite(direction));
      if (grid.layout.contains(from)) add(from, direction, ledge);
    }
  });
}

std::optional<Cell> Terrain::beside(Cell cell, Direction side) const {
  if (grid_.layout.contains(next_to(cell, side))) return next_to(cell, side);
  const auto seam = seams_.find({cell, side});
  return seam != seams_.end() ? std::optional(seam->second) : std::nullopt;
}

bool Terrain::lets_out(Cell cell, Direction direction) const {
  const Tile& tile = grid_.tile(cell);
  return (!tile.wall || landing_walls_.contains(cell)) && can_exit(tile, direction) &&
         !tile.thin_walls.contains(direction);
}

}  // namespace mazelint::detail
