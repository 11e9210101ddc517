#include "draw/scene_builder.hpp"

#include <algorithm>
#include <cmath>

#include "draw/font.hpp"
#include "draw/overview.hpp"
#include "maze/traits.hpp"

namespace mazelint::detail {
namespace {

constexpr int kLargestWithShapes = 200;

int longer_side(const Grid& grid) { return std::max(grid.layout.width(), grid.layout.height()); }

}  // namespace

SceneBuilder::SceneBuilder(const Grid& grid) : grid_(grid) {
  cell_side_ = is_overview() ? Overview(grid).cell_side()
                             : std::clamp(880 / longer_side(grid) / 2 * 2, 10, 48);
  size_ = Vec{static_cast<double>(grid.layout.width()), static_cast<double>(grid.layout.height())} *
          cell_side_;
  mark_side_ = std::max({cell_side_, 20.0, std::round(std::max(size_.x, size_.y) / 45)});
  const double margin = std::round(std::max(16.0, 0.6 * mark_side_ - cell_side_ / 2));
  corner_ = {margin, margin};
}

bool SceneBuilder::is_overview() const { return longer_side(grid_) > kLargestWithShapes; }

Vec SceneBuilder::centre(Cell cell) const {
  const Cell origin = grid_.layout.origin();
  return corner_ + Vec{cell.x - origin.x + 0.5, cell.y - origin.y + 0.5} * cell_side_;
}

void SceneBuilder::add_in_cell(Symbol symbol, Cell cell, Direction direction) {
  add_symbol(scene_.figures, symbol, centre(cell), cell_side_, direction);
  symbols_.insert(symbol);
}

void SceneBuilder::add_mark(Symbol symbol, Vec at, Direction direction) {
  add_symbol(scene_.figures, symbol, at, mark_side_, direction);
  symbols_.insert(symbol);
}

void SceneBuilder::add_traits(Cell cell) {
  const Tile& tile = grid_.tile(cell);
  if (teleports(tile)) add_in_cell(Symbol::teleporter, cell);
  if (!tile.doors.empty()) add_in_cell(Symbol::door, cell);
  if (!tile.keys.empty()) add_in_cell(Symbol::key, cell);
  for (const Direction side : kDirections) {
    if (tile.exit_to != Directions::all() && tile.exit_to.contains(side))
      add_in_cell(Symbol::one_way, cell, side);
    if (!tile.enter_from.contains(side)) add_in_cell(Symbol::no_entry, cell, side);
  }
}

void SceneBuilder::add_walls() {
  const Vec half{cell_side_ / 2, cell_side_ / 2};
  grid_.layout.for_each_cell([&](Cell cell) {
    if (!grid_.tile(cell).wall) return;
    if (cell.x > grid_.layout.origin().x && grid_.tile(next_to(cell, Direction::left)).wall) {
      std::get<Box>(scene_.figures.back()).size.x += cell_side_;
    } else {
      scene_.figures.emplace_back(Box{centre(cell) - half, half * 2, kWallColor});
    }
  });
  const double thickness = std::max(2.0, 2 * std::round(cell_side_ / 20));
  grid_.layout.for_each_cell([&](Cell cell) {
    for (const Direction side : kDirections) {
      const bool drawn_by_neighbour =
          next_to(cell, side) < cell && grid_.layout.contains(next_to(cell, side));
      if (drawn_by_neighbour || !grid_.has_thin_wall(cell, side)) continue;
      const Vec size = is_vertical(side) ? Vec{cell_side_ + thickness, thickness}
                                         : Vec{thickness, cell_side_ + thickness};
      scene_.figures.emplace_back(
          Box{centre(cell) + unit_vector(side) * half.x - size * 0.5, size, kWallColor});
    }
  });
}

void SceneBuilder::add_cells(const Shader& shader) {
  if (is_overview()) {
    scene_.backdrop = Overview(grid_).paint(shader);
    scene_.backdrop_corner = corner_;
    return;
  }
  scene_.figures.emplace_back(Box{corner_ - Vec{1, 1}, size_ + Vec{2, 2}, kOutOfReachColor});
  scene_.figures.emplace_back(Box{corner_, size_, kFloorColor});
  grid_.layout.for_each_cell([&](Cell cell) {
    if (grid_.tile(cell).wall) return;
    const std::optional<Symbol> symbol = shader(cell).symbol;
    // Nobody rests on the middle of a slide or on a teleporter, yet they are not out of reach.
    const bool passed_over =
        symbol == Symbol::out_of_reach && (grid_.tile(cell).ice || teleports(grid_.tile(cell)));
    if (grid_.tile(cell).ice) add_in_cell(Symbol::ice, cell);
    if (symbol && !passed_over) add_in_cell(*symbol, cell);
    add_traits(cell);
  });
  add_walls();
}

void SceneBuilder::add_ends() {
  constexpr std::size_t kMostInAnOverview = 2000;
  for (const Symbol symbol : {Symbol::goal, Symbol::start}) {
    std::span cells(symbol == Symbol::goal ? grid_.goals : grid_.starts);
    if (is_overview()) cells = cells.first(std::min(cells.size(), kMostInAnOverview));
    for (const Cell cell : cells) add_mark(symbol, centre(cell));
  }
}

void SceneBuilder::add_legend() {
  const double font = std::round(std::max(14.0, std::max(size_.x, size_.y) / 70));
  const double side = 2 * std::round(0.8 * font);
  const double right = corner_.x + std::max(size_.x, 24 * font);
  Vec pen{corner_.x, std::round(2 * corner_.y + size_.y + side / 2)};
  // Returns the middle of the room that it leaves for a sample.
  const auto add_caption = [&](const std::string& caption, double sample_width) {
    const double width = sample_width + 0.5 * font + text_width(caption, font);
    if (pen.x + width > right && pen.x > corner_.x)
      pen = {corner_.x, pen.y + std::round(1.3 * side)};
    scene_.figures.emplace_back(
        Label{{pen.x + sample_width + 0.5 * font, pen.y}, caption, kWallColor, font});
    const Vec middle{pen.x + sample_width / 2, pen.y};
    pen.x = std::round(pen.x + width + font);
    return middle;
  };
  for (const Symbol symbol : symbols_) {
    const Vec middle = add_caption(std::string(caption_of(symbol)), side);
    if (symbol == Symbol::one_way || symbol == Symbol::no_entry) {
      scene_.figures.emplace_back(
          Box{middle - Vec{side, side} * 0.5, {side, side}, mixed(kFloorColor, kWallColor, 0.06)});
    }
    add_symbol(scene_.figures, symbol, middle, side);
  }
  for (auto& [line, caption] : samples_) {
    const Vec middle = add_caption(caption, 1.5 * side);
    line.points = {middle - Vec{0.7 * side, 0}, middle + Vec{0.7 * side, 0}};
    if (line.width > 0) {
      scene_.figures.emplace_back(line);
    } else {
      scene_.figures.emplace_back(Box{middle - Vec{side, side} * 0.5, {side, side}, line.color});
    }
  }
  scene_.width = static_cast<int>(std::ceil(right + corner_.x));
  scene_.height = static_cast<int>(std::ceil(pen.y + side / 2 + 12));
}

Scene SceneBuilder::finish(std::string title) && {
  add_legend();
  scene_.title = std::move(title);
  return std::move(scene_);
}

}  // namespace mazelint::detail
