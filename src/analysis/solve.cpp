#include "mazelint/solve.hpp"

#include "analysis/detours.hpp"
#include "analysis/ends.hpp"
#include "analysis/follow.hpp"
#include "analysis/tasks.hpp"
#include "analysis/wavefront.hpp"

namespace mazelint {
namespace detail {
namespace {

std::optional<Path> shortest_path(const Grid& grid, const Plane& goals,
                                  const SolveOptions& options) {
  // Counting detours needs one goal to head for, and moves that cover one cell each.
  if (!grid.mechanics && grid.starts.size() == 1 && grid.goals.size() == 1) {
    return fewest_detours(grid, grid.starts.front(), grid.goals.front(), !options.summary);
  }
  Wavefront wavefront(grid, options.max_key_sets);
  const auto goal = wavefront.advance_to([&](std::size_t block) { return goals[block]; });
  if (!goal) return std::nullopt;
  Path path = wavefront.path_to(*goal);
  if (options.summary) path.route.clear();
  return path;
}

}  // namespace
}  // namespace detail

SolveResult solve(const Maze& maze, const SolveOptions& options) {
  const detail::Grid& grid = detail::grid_of(maze);
  detail::require_ends(grid);
  detail::Plane goals(grid.layout.blocks());
  for (const Cell goal : grid.goals) detail::put(goals, grid.layout.spot(goal));

  SolveResult result;
  detail::side_by_side(
      detail::threads_for(grid.layout, options.threads),
      [&] { result.shortest = detail::shortest_path(grid, goals, options); },
      [&] { std::tie(result.left, result.right) = detail::follow_walls(grid, goals, options); });
  return result;
}

}  // namespace mazelint
