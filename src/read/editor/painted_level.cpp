#include "read/editor/painted_level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// The grid of the layers that hold walls, else the level's own.
Point choose_cell_size(const Level& level, const std::vector<Interpretation>& meanings) {
  const TileLayer* walls = nullptr;

  for (const TileLayer& layer : level.layers) {
    const auto is_wall = [&](const TileRun& run) { return meanings[run.thing].traits.tile.wall; };
    if (std::ranges::none_of(layer.runs, is_wall)) continue;
    if (walls != nullptr && walls->cell_size != layer.cell_size) {
      throw Error("unsupported-grid",
                  fmt::format("the wall layers {} and {} have different grids, of {} and {} pixels",
                              in_quotes(walls->name), in_quotes(layer.name), walls->cell_size.x,
                              layer.cell_size.x));
    }
    walls = &layer;
  }
  return walls != nullptr ? walls->cell_size : level.cell_size;
}

Layout lay_out(const Level& level, Point cell_size, std::uint64_t max_cells) {
  const auto width = static_cast<std::uint64_t>(std::ceil(level.size.x / cell_size.x));
  const auto height = static_cast<std::uint64_t>(std::ceil(level.size.y / cell_size.y));
  check_size(width, height, max_cells);
  return {static_cast<int>(width),
          static_cast<int>(height),
          {static_cast<int>(std::round(level.corner.x / cell_size.x)),
           static_cast<int>(std::round(level.corner.y / cell_size.y))}};
}

}  // namespace

PaintedLevel::PaintedLevel(const Level& level, const std::vector<Interpretation>& meanings,
                           const std::set<std::string>& targets, bool conventions,
                           std::uint64_t max_cells)
    : cell_size_(choose_cell_size(level, meanings)),
      layout_(lay_out(level, cell_size_, max_cells)),
      pixels_(layout_, cell_size_),
      kinds_(layout_.cells()) {
  palette_.kind_of({});
  paint_tiles(level, meanings);
  if (conventions && level.is_grid_engine) wall_up_cells_without_tiles(level);
  for (const Object& object : level.objects) {
    paint_object(object, level.things[object.thing], meanings[object.thing], targets);
  }
}

void PaintedLevel::paint(const std::vector<CellRun>& cells, const Traits& traits,
                         const std::string& origin, const std::string& things) {
  if (cells.empty()) return;
  std::unordered_map<Kind, Kind> painted;
  for (const CellRun& run : cells) {
    for (Kind& kind :
         std::span(&kinds_[layout_.index(run.first)], static_cast<std::size_t>(run.length))) {
      const auto [entry, is_new] = painted.try_emplace(kind);
      if (is_new) {
        Tile changed = palette_.tile(kind);
        lay_over(changed, traits);
        entry->second = palette_.kind_of(changed);
      }
      kind = entry->second;
    }
  }
  Traits told = traits;
  if (!told.tile.thin_walls.empty()) told.tile.thin_walls = Directions::all();
  const auto [number, is_new] =
      meaning_numbers_.try_emplace({origin, things, told}, meanings_.size());
  if (is_new) meanings_.push_back({origin, things, told});
  std::vector<CellRun>& recorded = meanings_[number->second].cells;
  recorded.insert(recorded.end(), cells.begin(), cells.end());
}

void PaintedLevel::paint_tiles(const Level& level, const std::vector<Interpretation>& meanings) {
  for (const TileLayer& layer : level.layers) {
    std::map<std::size_t, std::vector<CellRun>> cells_of_thing;
    for (const TileRun& run : layer.runs) {
      if (meanings[run.thing].origin.empty()) continue;
      for (const CellRun& cells : pixels_.area(layer, run))
        cells_of_thing[run.thing].push_back(cells);
    }
    for (const auto& [thing, cells] : cells_of_thing) {
      const Thing& what = level.things[thing];
      paint(cells, meanings[thing].traits, meanings[thing].origin,
            what.value ? describe(what) : "tiles in layer " + in_quotes(layer.name));
    }
  }
}

void PaintedLevel::wall_up_cells_without_tiles(const Level& level) {
  Buffer<bool> has_tile(layout_.cells());
  for (const TileLayer& layer : level.layers) {
    for (const TileRun& run : layer.runs) {
      for (const CellRun& cells : pixels_.area(layer, run))
        std::fill_n(&has_tile[layout_.index(cells.first)], cells.length, true);
    }
  }
  std::vector<CellRun> empty;
  layout_.for_each_cell([&](Cell cell) {
    if (has_tile[layout_.index(cell)]) return;
    if (cell.x == layout_.origin().x || has_tile[layout_.index(cell) - 1])
      empty.push_back({cell, 0});
    ++empty.back().length;
  });
  paint(empty, {{.wall = true}}, "convention: Grid Engine", "cells with no tile");
}

void PaintedLevel::paint_object(const Object& object, const Thing& thing,
                                const Interpretation& meaning,
                                const std::set<std::string>& targets) {
  Traits traits = meaning.traits;
  Traits names{{.names = std::exchange(traits.tile.names, {})}};
  for (const std::string& name : {object.id, thing.name}) {
    if (targets.contains(name)) names.tile.names.push_back(name);
  }
  if (meaning.origin.empty() && names.tile.names.empty()) return;
  const std::string what = describe(thing);
  const Shape shape = thing.shape.value_or(Shape::rectangle);
  if (shape == Shape::polyline && traits.tile.wall) {
    for (const auto& [cell, side] : pixels_.thin_walls(object)) {
      paint({{cell, 1}}, {{.thin_walls = {side}}}, meaning.origin, what);
    }
  } else if (!meaning.origin.empty()) {
    const bool is_one_cell =
        meaning.rule == nullptr &&
        (traits.tile.start || !traits.tile.keys.empty() || !names.tile.names.empty());
    const std::vector<CellRun> cells =
        is_one_cell ? pixels_.single_cell(object) : pixels_.area(object, shape);
    if (cells.empty() && (traits.tile.start || traits.tile.goal || !traits.tile.keys.empty()))
      strays_.push_back(what);
    paint(cells, traits, meaning.origin, what);
  }
  if (!names.tile.names.empty())
    paint(pixels_.single_cell(object), names, "a teleporter's target", what);
}

std::vector<std::pair<Tile, Cell>> PaintedLevel::tiles() const {
  std::vector<std::pair<Tile, Cell>> found;
  std::vector<bool> seen;
  layout_.for_each_cell([&](Cell cell) {
    const Kind kind = kinds_[layout_.index(cell)];
    if (kind >= seen.size()) seen.resize(kind + 1);
    if (!seen[kind]) found.emplace_back(palette_.tile(kind), cell);
    seen[kind] = true;
  });
  return found;
}

}  // namespace mazelint::detail
