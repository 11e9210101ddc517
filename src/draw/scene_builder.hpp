#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "draw/symbols.hpp"
#include "maze/grid.hpp"

namespace mazelint::detail {

/// How a floor cell is marked.
struct Shade {
  std::optional<Symbol> symbol{};  ///< Where cells are large enough for shapes.
  Color color = kFloorColor;       ///< Where they are not.
  bool is_urgent = false;          ///< It must show even in a pixel that holds many cells.
};

using Shader = std::function<Shade(Cell)>;

/// Composes the scene of one maze: its cells, then lines and marks, then the legend.
class SceneBuilder {
 public:
  explicit SceneBuilder(const Grid& grid);

  /// Whether the cells are pixels rather than shapes.
  [[nodiscard]] bool is_overview() const;
  /// The side of a mark: a cell's, unless that would be too small to see.
  [[nodiscard]] double mark_side() const { return mark_side_; }
  [[nodiscard]] double cell_side() const { return cell_side_; }
  [[nodiscard]] Vec centre(Cell cell) const;

  void add_cells(const Shader& shader);
  void add_mark(Symbol symbol, Vec at, Direction direction = Direction::down);
  void add_ends();
  void add(Stroke stroke) { scene_.figures.emplace_back(std::move(stroke)); }
  void add(Runner runner) { scene_.runners.push_back(std::move(runner)); }
  void add_to_legend(Stroke line, std::string caption) {
    samples_.push_back({std::move(line), std::move(caption)});
  }
  void add_to_legend(Color tint, std::string caption) {
    add_to_legend({{}, tint, 0}, std::move(caption));
  }

  Scene finish(std::string title) &&;

 private:
  struct Sample {
    Stroke line;  ///< Or, if it has no width, a square of its colour.
    std::string caption;
  };

  void add_in_cell(Symbol symbol, Cell cell, Direction direction = Direction::down);
  void add_traits(Cell cell);
  void add_walls();
  void add_legend();

  const Grid& grid_;
  double cell_side_ = 0;
  double mark_side_ = 0;
  Vec corner_;
  Vec size_;
  Scene scene_;
  std::set<Symbol> symbols_;
  std::vector<Sample> samples_;
};

}  // namespace mazelint::detail
