#pragma once

#include <string_view>
#include <vector>

#include "draw/draw.hpp"
#include "draw/overview.hpp"
#include "draw/panels.hpp"
#include "draw/symbols.hpp"

namespace mazelint::detail {

/// Composes the scene of one maze: its cells, then lines and marks, then the caption.
class SceneBuilder {
 public:
  /// Over a level's tiles, only the surroundings of the `subjects` are shown, if there are any.
  SceneBuilder(const Grid& grid, const Arts& arts, const Subjects& subjects, int least_side = 0);

  /// Whether the cells are pixels rather than shapes.
  [[nodiscard]] bool is_overview() const;
  /// The side of a mark: a cell's, unless that would be too small to see.
  [[nodiscard]] double mark_side() const { return mark_side_; }
  [[nodiscard]] double cell_side() const { return cell_side_; }
  /// Null if the cell is not shown.
  [[nodiscard]] const Panel* panel_of(Cell cell) const;
  [[nodiscard]] Point centre(const Panel& panel, Cell cell) const;

  void add_cells(const Shader& shader);
  /// In the middle of the cell, or on its edge if it points.
  void add_mark(Symbol symbol, Cell cell, std::optional<Direction> side = {});
  /// As large as the cell.
  void add_within(Symbol symbol, Cell cell, Direction direction = Direction::down);
  /// On a patch of paper, in the middle or towards a corner such as `{1, -1}`.
  void add_label(Cell cell, const std::string& text, Point corner);
  /// After the routes, which would hide them.
  void add_keys_and_ends();
  void add(Stroke stroke) { scene_.figures.emplace_back(std::move(stroke)); }
  void add(Runner runner) { scene_.runners.push_back(std::move(runner)); }
  void add_to_legend(const LineStyle& line, Message text) { caption_.add(line, std::move(text)); }

  Scene finish(const DrawOptions& options) &&;

 private:
  void add_symbol(Symbol symbol, Point at, double side, Look look = {});
  void add_shapes(const Panel& panel, const Shader& shader);
  void add_art(const Panel& panel, const Art& art, const Shader& shader);
  void add_backdrop(const Shader& shader);
  void add_marks(const std::vector<TileMark>& marks, Point at);
  [[nodiscard]] const Art* art_of(const Panel& panel) const;
  void add_walls(const Panel& panel);
  void add_thin_walls(const Panel& panel);
  void add_rulers(const Panel& panel);
  void add_links();

  const Grid& grid_;
  const Arts& arts_;
  const Art* backdrop_;  ///< The picture that the maze was read from, if it is to be drawn on.
  std::vector<Panel> panels_;
  mutable std::size_t latest_ = 0;  ///< The panel that was last asked for.
  std::int64_t extent_ = 0;         ///< About how many cells lie across the picture.
  double cell_side_ = 0;
  double mark_side_ = 0;
  double zoom_ = 1;  ///< Of the backdrop.
  Point pitch_;      ///< A backdrop's cells need not be square.
  Point size_;
  Scene scene_;
  Caption caption_;
  EndLetters letters_ = end_letters(grid_);
};

/// The lines that show a route: a new one begins after each teleport. `hug` shifts them to the
/// player's right, in cells, so that a follower's line runs along its wall. A very long route is
/// thinned to a bounded number of points.
std::vector<std::vector<Point>> route_lines(const SceneBuilder& scene, const Grid& grid, Cell start,
                                            std::string_view route, double hug);

// `DrawOptions::show`: marks in the corners of cells, where they hide nothing else.

/// The side that cells need, in pixels, for what is written in them.
int least_cell_side(const DrawOptions& options);

/// Where cells are too small for marks, the floods colour them.
Shade with_floods(Shade shade, Cell cell, const CheckResult& result, const DrawOptions& options);

void add_views(SceneBuilder& scene, const Maze& maze, const CheckResult& result,
               const DrawOptions& options);
void add_views(SceneBuilder& scene, const Maze& maze, const SolveResult& result,
               const DrawOptions& options);

}  // namespace mazelint::detail
