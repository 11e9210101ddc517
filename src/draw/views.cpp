#include "draw/scene_builder.hpp"

#include <algorithm>

#include "catalogue/captions.hpp"
#include "maze/move.hpp"
#include "maze/traits.hpp"

namespace mazelint::detail {
namespace {

bool shows(const DrawOptions& options, View view) {
  return std::ranges::count(options.show, view) > 0;
}

Color tint_of(Color color) { return mixed(kPaper, color, 0.45); }

void add_moves(SceneBuilder& scene, const Grid& grid, Cell cell) {
  const KeySet keys = grid.mechanics ? grid.mechanics->keys.openers() : 0;
  for (const Direction side : kDirections) {
    if (move(grid, {grid.layout.spot(cell), keys}, side))
      scene.add_within(Symbol::legal_move, cell, side);
  }
}

}  // namespace

int least_cell_side(const DrawOptions& options) { return options.show.empty() ? 0 : 28; }

Shade with_floods(Shade shade, Cell cell, const CheckResult& result, const DrawOptions& options) {
  if (shade.is_urgent) return shade;
  if (shows(options, View::from_start) && result.reachable.contains(cell))
    shade.color = tint_of(kRouteColor);
  if (shows(options, View::to_goal) && result.winning.contains(cell))
    shade.color = tint_of(kRightColor);
  return shade;
}

void add_views(SceneBuilder& scene, const Maze& maze, const CheckResult& result,
               const DrawOptions& options) {
  const Grid& grid = grid_of(maze);
  if (scene.is_overview()) {
    if (shows(options, View::from_start))
      scene.add_to_legend({tint_of(kRouteColor)}, caption_of(Symbol::from_start));
    if (shows(options, View::to_goal))
      scene.add_to_legend({tint_of(kRightColor)}, caption_of(Symbol::to_goal));
    return;
  }
  if (options.show.empty()) return;
  grid.layout.for_each_cell([&](Cell cell) {
    if (shows(options, View::from_start) && result.reachable.contains(cell))
      scene.add_within(Symbol::from_start, cell);
    if (shows(options, View::to_goal) && result.winning.contains(cell))
      scene.add_within(Symbol::to_goal, cell);
    if (shows(options, View::moves)) add_moves(scene, grid, cell);
    if (shows(options, View::masks)) scene.add_label(cell, {exit_digit(maze.tile(cell))}, {1, -1});
    if (shows(options, View::rules))
      scene.add_label(cell, grid.legend->glyph(grid.kind(cell)), {-1, 1});
  });
  if (shows(options, View::masks)) scene.add_to_legend({kPaper}, say::exits_caption());
}

void add_views(SceneBuilder& scene, const Maze& maze, const SolveResult& result,
               const DrawOptions& options) {
  const Layout& layout = grid_of(maze).layout;
  if (!shows(options, View::distances) || result.distances.size() != layout.cells() ||
      scene.is_overview())
    return;
  layout.for_each_cell([&](Cell cell) {
    if (const std::int64_t moves = result.distances[layout.index(cell)]; moves >= 0)
      scene.add_label(cell, std::to_string(moves), {});
  });
  scene.add_to_legend({kPaper}, say::distances_caption());
}

}  // namespace mazelint::detail
