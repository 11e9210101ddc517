#pragma once

#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "game/editor/interpret.hpp"
#include "game/editor/painting.hpp"
#include "read/editor/level.hpp"

namespace mazelint::detail {

/// Turns shapes in pixels into the cells of a level. What lies off the map is left out.
class PixelGrid {
 public:
  using Runs = std::vector<CellRun>;

  /// The cell [0, 0] begins at `shift`.
  PixelGrid(const Layout& layout, Point cell_size, Point shift)
      : layout_(layout), cell_size_(cell_size), shift_(shift) {}

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] Point cell_size() const { return cell_size_; }
  [[nodiscard]] Point corner_of(Cell cell) const {
    return shift_ + Point{1.0 * cell.x, 1.0 * cell.y} * cell_size_;
  }

  /// The cell under a point.
  [[nodiscard]] Runs cell_at(Point point) const;
  /// The cells whose centres are inside, top and left edges included. A shape that is too thin for
  /// that takes the cells along its middle.
  Runs area(const Object& object, bool as_wall);
  /// The cells on the edge from which a step outward, in that direction, would be onto the object.
  [[nodiscard]] std::map<Direction, Runs> cells_facing(const Object& object) const;
  /// Replaces the content of `cells`.
  void area(const TileLayer& layer, const TileRun& run, Runs& cells);
  /// Calls `visit(thing, cells)` for each run of tiles, and each object, that passes the test.
  void for_each_piece(const Level& level, const std::function<bool(std::size_t)>& test,
                      const std::function<void(std::size_t, const Runs&)>& visit,
                      bool as_walls = false);
  /// Whether the point is a corner of cells.
  [[nodiscard]] bool is_on_lines(Point point) const;

  /// The sides of cells along a polyline whose points are moved to the nearest grid corners.
  std::vector<std::pair<Cell, Direction>> thin_walls(const Outline& line);

 private:
  /// A position counted in cells.
  [[nodiscard]] Point in_cells(Point point) const;
  /// Kept close enough to the map to fit an `int`.
  [[nodiscard]] Cell near_map(double x, double y, int margin) const;
  /// The first cell, and the one past the last, whose centres are in a box that is counted in
  /// cells.
  [[nodiscard]] std::pair<Cell, Cell> centres_in(Bounds box) const;
  void add_box(Bounds box, Runs& cells);
  Runs area(const Outline& outline);
  Runs along(const std::vector<Point>& line);
  Runs round_area(const Outline& outline, Bounds box);
  void scan(const std::vector<Point>& polygon, bool by_columns,
            const std::function<void(Bounds)>& visit);
  /// Throws `Error` once the things have covered the map too many times over.
  void charge(double cells);

  Layout layout_;
  Point cell_size_;
  Point shift_;
  double covered_ = 0;
};

/// The grid of the layers that hold walls, else the level's own. Throws `Error` if it has too many
/// cells, or those layers disagree.
PixelGrid choose_grid(const Level& level, const std::vector<Interpretation>& meanings,
                      std::uint64_t max_cells);

}  // namespace mazelint::detail
