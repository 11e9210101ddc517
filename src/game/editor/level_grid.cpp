#include "game/editor/pixel_grid.hpp"

#include <algorithm>
#include <cmath>

#include "catalogue/game.hpp"
#include "maze/builder.hpp"

namespace mazelint::detail {
namespace {

const TileLayer* lowest_walls(const Level& level, const std::vector<Interpretation>& meanings) {
  const TileLayer* walls = nullptr;
  for (const TileLayer& layer : level.layers) {
    bool has_wall = false;
    layer.runs.for_each(
        [&](const TileRun& run) { has_wall = has_wall || meanings[run.thing].traits.tile.wall; });
    if (!has_wall) continue;
    if (walls == nullptr) walls = &layer;
    if (walls->cell_size == layer.cell_size) continue;
    throw Error(say::grids_differ(walls->name, layer.name, walls->cell_size.x, layer.cell_size.x));
  }
  return walls;
}

/// In cells.
Bounds grown_to_hold_objects(Bounds bounds, const Level& level,
                             const std::vector<Interpretation>& meanings, Point shift) {
  constexpr Point kHalf{0.5, 0.5};
  for (const Object& object : level.objects) {
    if (meanings[object.thing].traits.tile == Tile{}) continue;
    const Bounds box = bounds_of(object.outline.corners());
    const Point middle = (box.middle() - shift) / level.cell_size;
    const Point low = (box.low - shift) / level.cell_size - kHalf;
    const Point high = (box.high - shift) / level.cell_size - kHalf;
    bounds = bounds_of({bounds.low,
                        bounds.high,
                        {std::ceil(low.x), std::ceil(low.y)},
                        {std::ceil(high.x), std::ceil(high.y)}});
    if (object.outline.shape == Shape::polyline) continue;
    const Point cell{std::floor(middle.x), std::floor(middle.y)};
    bounds = bounds_of({bounds.low, bounds.high, cell, cell + Point{1, 1}});
  }
  return bounds;
}

}  // namespace

PixelGrid choose_grid(const Level& level, const std::vector<Interpretation>& meanings,
                      std::uint64_t max_cells) {
  const TileLayer* walls = lowest_walls(level, meanings);
  const Point cell = walls != nullptr ? walls->cell_size : level.cell_size;
  Point shift;
  Bounds cells;
  for (double Point::* axis : {&Point::x, &Point::y}) {
    const bool is_own = walls != nullptr && walls->own_cells;
    if (walls != nullptr) {
      const double moved = walls->offset.*axis / cell.*axis;
      shift.*axis =
          walls->offset.*axis - (is_own ? std::trunc(moved) : whole_cells(moved)) * cell.*axis;
    }
    double count =
        std::max(1.0, std::ceil((level.size.*axis - (is_own ? shift.*axis : 0)) / cell.*axis));
    if (is_own && shift.*axis != 0 && shift.*axis == walls->offset.*axis)
      count = std::min(count, *walls->own_cells.*axis);
    cells.low.*axis = std::round(level.corner.*axis / cell.*axis);
    cells.high.*axis = cells.low.*axis + count;
  }
  if (level.is_infinite) cells = grown_to_hold_objects(cells, level, meanings, shift);
  const Point size = cells.high - cells.low;
  check_size(static_cast<std::uint64_t>(std::min(size.x, 1e18)),
             static_cast<std::uint64_t>(std::min(size.y, 1e18)), max_cells);
  if (std::max({-cells.low.x, -cells.low.y, cells.high.x, cells.high.y}) >
      static_cast<double>(kMaxSide)) {
    throw Error(say::reaches_too_far());
  }
  return {{static_cast<int>(size.x),
           static_cast<int>(size.y),
           {static_cast<int>(cells.low.x), static_cast<int>(cells.low.y)}},
          cell,
          shift};
}

}  // namespace mazelint::detail
