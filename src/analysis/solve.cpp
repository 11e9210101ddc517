#include "mazelint/solve.hpp"

#include "analysis/detours.hpp"
#include "analysis/ends.hpp"
#include "analysis/follow.hpp"
#include "analysis/wavefront.hpp"
#include "support/tasks.hpp"

namespace mazelint {
namespace detail {
namespace {

std::optional<Path> shortest_path(const Grid& grid, const Plane& goals,
                                  const SolveOptions& options) {
  // Counting detours needs one goal to head for, and moves that cover one cell each.
  if (!grid.mechanics && grid.starts.size() == 1 && grid.goals.size() == 1) {
    return fewest_detours(grid, grid.starts.front(), grid.goals.front(), !options.summary);
  }
  Search search(grid, options.max_key_sets, options.max_memory);
  Wavefront wavefront(search);
  const auto goal = wavefront.advance_to([&](std::size_t block) { return goals[block]; });
  if (!goal) return std::nullopt;
  Path path = wavefront.path_to(*goal);
  if (options.summary) path.route.clear();
  return path;
}

std::vector<std::int64_t> distances_of(const Grid& grid, const SolveOptions& options) {
  std::vector<std::int64_t> distances(grid.layout.cells(), -1);
  Search search(grid, options.max_key_sets, options.max_memory);
  for (Wavefront wavefront(search); !wavefront.front().empty(); wavefront.advance()) {
    for (const Wavefront::Piece& piece : wavefront.front()) {
      for_each_bit(piece.cells, [&](unsigned bit) {
        std::int64_t& distance =
            distances[grid.layout.index(grid.layout.cell(spot_at(piece.block, bit)))];
        if (distance < 0) distance = static_cast<std::int64_t>(wavefront.moves());
      });
    }
  }
  return distances;
}

/// Whether the follower turns to its own side all the way round, having nothing to hold on to.
bool circles_in_the_open(const Walk& walk, Hand hand) {
  if (walk.loop_moves != 4) return false;
  const std::string_view round = std::string_view(walk.route).substr(walk.route.size() - 4);
  return std::string_view(hand == Hand::right ? "URDLURD" : "ULDRULD").find(round) !=
         std::string_view::npos;
}

bool has_one_way_moves(const Grid& grid) {
  bool one_way = grid.mechanics != nullptr;
  for (std::size_t block = grid.layout.stride();
       block + grid.layout.stride() < grid.layout.blocks(); ++block) {
    for (const Direction forth : {Direction::right, Direction::down}) {
      const std::size_t back = index_of(opposite(forth));
      const Bits returns =
          step_within(grid.steps[block][back], opposite(forth)) |
          step_across(grid.steps[grid.layout.next_block(block, forth)][back], opposite(forth));
      one_way = one_way || returns != grid.steps[block][index_of(forth)];
    }
  }
  return one_way;
}

LoopCause loop_cause(const Grid& grid, bool has_route, const Walk& walk, Hand hand) {
  if (!has_route) return LoopCause::no_route;
  if (circles_in_the_open(walk, hand)) return LoopCause::open_ground;
  return has_one_way_moves(grid) ? LoopCause::one_way : LoopCause::island;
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
      detail::threads_for(grid.layout.cells(), options.threads),
      [&] { result.shortest = detail::shortest_path(grid, goals, options); },
      [&] { std::tie(result.left, result.right) = detail::follow_walls(grid, goals, options); });
  for (const Hand hand : {Hand::left, Hand::right}) {
    Walk& walk = hand == Hand::left ? result.left : result.right;
    if (options.summary || walk.outcome != Outcome::loops) continue;
    walk.loop_cause = detail::loop_cause(grid, result.shortest.has_value(), walk, hand);
  }
  if (options.keep_distances) result.distances = detail::distances_of(grid, options);
  return result;
}

}  // namespace mazelint
