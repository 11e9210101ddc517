#include "mazelint/solve.hpp"

#include "analysis/ends.hpp"
#include "analysis/keys/key_search.hpp"
#include "analysis/walks/walks.hpp"
#include "analysis/walks/wavefront.hpp"
#include "support/tasks.hpp"

namespace mazelint {
namespace detail {
namespace {

/// Counting detours needs one goal to head for, and moves that cover one cell each.
bool is_plain_trip(const Grid& grid) {
  return !grid.mechanics && grid.starts.size() == 1 && grid.goals.size() == 1;
}

Shortest breadth_first(const Grid& grid, const Plane& goals, const SolveOptions& options) {
  // After about a second's work, it pays to ask whether the search can ever end within its limit.
  std::uint64_t patience = std::uint64_t{1} << 24U;
  Search search(grid, options.max_key_sets, options.max_memory);
  Wavefront wavefront(search, options.max_memory);
  std::optional<State> goal;
  while (
      !(goal = wavefront.find([&](const Wavefront::Piece& piece) { return goals[piece.block]; }))) {
    if (wavefront.front().empty()) return {};
    if (wavefront.found() > patience && search.has_keys()) {
      patience = UINT64_MAX;
      const KeySearch keys(search);
      if (!keys.is_solvable()) return {};
      if (keys.has_more_sets_than(options.max_key_sets)) wavefront.refuse();
    }
    wavefront.advance();
  }
  Path path = wavefront.path_to(*goal);
  if (options.summary) path.route.clear();
  return {std::move(path)};
}

/// On the cells themselves. Nothing if a search takes more than `patience` of its steps.
std::optional<SolveResult> walk_cells(const Grid& grid, const SolveOptions& options,
                                      unsigned threads, std::uint64_t patience) {
  Plane goals(grid.layout.blocks());
  for (const Cell goal : grid.goals) put(goals, grid.layout.spot(goal));
  std::optional<Shortest> shortest;
  std::optional<std::pair<Walk, Walk>> hands;
  side_by_side(
      threads,
      [&] {
        shortest = is_plain_trip(grid) ? fewest_detours(grid, !options.summary, patience)
                                       : breadth_first(grid, goals, options);
      },
      [&] { hands = follow_walls(grid, goals, options, patience); });
  if (!shortest || !hands) return std::nullopt;
  return SolveResult{std::move(shortest->path), std::move(hands->first), std::move(hands->second)};
}

/// Whether few cells can be left both ways along both axes.
bool is_mostly_corridors(const Grid& grid) {
  std::uint64_t crossings = 0;
  for (std::size_t block = 0; block < grid.layout.blocks(); ++block) {
    const auto [up, right, down, left] = grid.steps[block];
    crossings += count_bits(up & right & down & left);
  }
  return 32 * crossings < grid.layout.cells();
}

/// The searches on cells are at their best on open ground. For corridors there are two other ways.
SolveResult three_walks(const Grid& grid, const SolveOptions& options) {
  const std::uint64_t cells = grid.layout.cells();
  const unsigned threads = threads_for(cells, options.threads);
  if (is_plain_trip(grid) && cells >= kCellsWorthAThread) {
    // This also settles a start that is the goal or has no step, which the graph cannot hold.
    if (std::optional<SolveResult> result = walk_cells(grid, options, threads, cells / 1024))
      return std::move(*result);
    if (std::optional<Corridors> graph = Corridors::survey(grid, threads))
      return walk_corridors(grid, *graph, options, threads);
  }
  const bool is_small = std::max(grid.layout.width(), grid.layout.height()) <= kLargestSmallSide;
  if (is_plain_trip(grid) && is_small && options.summary && is_mostly_corridors(grid)) {
    if (std::optional<SolveResult> result = count_small_walks(grid, first_heading(grid, options)))
      return std::move(*result);
  }
  return walk_cells(grid, options, threads, UINT64_MAX).value_or(SolveResult());
}

std::vector<std::int64_t> distances_of(const Grid& grid, const SolveOptions& options) {
  std::vector<std::int64_t> distances(grid.layout.cells(), -1);
  Search search(grid, options.max_key_sets, options.max_memory);
  for (Wavefront wavefront(search, options.max_memory); !wavefront.front().empty();
       wavefront.advance()) {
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
       !one_way && block + grid.layout.stride() < grid.layout.blocks(); ++block)
    one_way = one_way_cells(grid.steps[block], grid.steps[block + 1],
                            grid.steps[block + grid.layout.stride()]) != 0;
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
  SolveResult result = detail::three_walks(grid, options);
  for (const Hand hand : {Hand::left, Hand::right}) {
    Walk& walk = hand == Hand::left ? result.left : result.right;
    if (options.summary || walk.outcome != Outcome::loops) continue;
    walk.loop_cause = detail::loop_cause(grid, result.shortest.has_value(), walk, hand);
  }
  if (options.keep_distances) result.distances = detail::distances_of(grid, options);
  return result;
}

}  // namespace mazelint
