#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "bits/layout.hpp"
#include "read/editor/level.hpp"
#include "read/source.hpp"

namespace mazelint::detail {

/// Turns shapes in pixels into the cells of a level. What lies off the map is left out.
class PixelGrid {
 public:
  PixelGrid(const Layout& layout, Point cell_size) : layout_(layout), cell_size_(cell_size) {}

  /// The cell under a point.
  [[nodiscard]] std::optional<Cell> cell_at(Point point) const;
  /// An object's one cell: under its anchor, else under its centre.
  [[nodiscard]] std::vector<CellRun> single_cell(const Object& object) const;
  /// The cells whose centres are inside, top and left edges included; if none, that under its own.
  [[nodiscard]] std::vector<CellRun> area(const Object& object, Shape shape) const;
  [[nodiscard]] std::vector<CellRun> area(const TileLayer& layer, const TileRun& run) const;
  /// The sides of cells along a polyline whose points are moved to the nearest grid corners.
  [[nodiscard]] std::vector<std::pair<Cell, Direction>> thin_walls(const Object& line) const;

 private:
  /// The first cell, and the one past the last, whose centres are in a box.
  [[nodiscard]] std::pair<Cell, Cell> centres_in(Point low, Point high) const;
  /// A position counted in cells, kept close enough to the map to fit an `int`.
  [[nodiscard]] Cell near_map(double x, double y, int margin) const;
  [[nodiscard]] std::vector<CellRun> run_at(Point point) const;

  Layout layout_;
  Point cell_size_;
};

}  // namespace mazelint::detail
