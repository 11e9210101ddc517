#include "mazelint/check.hpp"

#include <algorithm>

#include "analysis/ends.hpp"
#include "analysis/floods/plain_floods.hpp"
#include "analysis/questions/breaches.hpp"
#include "analysis/reach.hpp"
#include "analysis/traps/traps.hpp"
#include "support/tasks.hpp"

namespace mazelint {
namespace detail {
namespace {

template <class CellsOf>
CellSet collect(const Layout& layout, CellsOf cells_of) {
  Plane plane(layout.blocks());
  for (std::size_t block = 0; block < layout.blocks(); ++block) plane[block] = cells_of(block);
  return Access::cell_set(layout, std::move(plane));
}

/// The reached cells, and those of them that are trapped.
std::array<std::uint64_t, 2> count_cells(const Layout& layout, const Reach& reach,
                                         unsigned threads) {
  std::array<std::array<std::uint64_t, 2>, 2> halves{};
  const auto count = [&](std::size_t from, std::size_t to) {
    std::array<std::uint64_t, 2> sums{};
    for (std::size_t block = from; block < to; ++block) {
      sums[0] += count_bits(reach.reached(block));
      sums[1] += count_bits(reach.trapped(block));
    }
    halves[from == 0 ? 0 : 1] = sums;
  };
  in_halves(threads_for(layout.cells(), threads), layout.blocks(), count);
  return {halves[0][0] + halves[1][0], halves[0][1] + halves[1][1]};
}

/// The verdict before any trap is allowed.
template <class IsReached>
CheckResult verdict_of(const Grid& grid, std::array<std::uint64_t, 2> counts,
                       IsReached is_reached) {
  CheckResult result{counts[1] > 0 ? Verdict::traps : Verdict::clean, counts[0], counts[1]};
  std::ranges::remove_copy_if(grid.goals, std::back_inserter(result.unreachable_goals), is_reached);
  if (result.unreachable_goals.size() == grid.goals.size()) {
    result.verdict = Verdict::unsolvable;
    result.trap_cells = 0;
  }
  return result;
}

std::vector<std::string> unreachable_keys(const Grid& grid, const Reach& reach) {
  if (!grid.mechanics) return {};
  return grid.mechanics->keys.lacking(reach.keys() != nullptr ? reach.keys()->keys_ever_held()
                                                              : std::vector<Key>());
}

std::uint64_t count_states(const Reach& reach, std::uint64_t cells) {
  constexpr double kMost = 0x1p32;
  return reach.keys() != nullptr
             ? static_cast<std::uint64_t>(std::min(reach.keys()->count_states(kMost), kMost))
             : cells;
}

std::vector<std::size_t> unreachable_maps(const Grid& grid, const Reach& reach) {
  if (grid.layout.maps().size() == 1) return {};
  std::vector<bool> is_reached(grid.layout.maps().size());
  for (std::size_t block = 0; block < grid.layout.blocks(); ++block) {
    if (reach.reached(block) != 0) is_reached[grid.layout.map_of(block)] = true;
  }
  std::vector<std::size_t> maps;
  for (std::size_t map = 0; map < is_reached.size(); ++map) {
    if (!is_reached[map]) maps.push_back(map);
  }
  return maps;
}

CellSet touched_among(const std::vector<Cell>& cells, Search& search, const Reach& reach) {
  const Grid& grid = search.grid;
  Plane touched(grid.layout.blocks());
  std::set<Spot> in_doubt;
  for (const Cell cell : cells) {
    require_on_map(grid.layout, cell);
    const Spot spot = grid.layout.spot(cell);
    if (reach.is_reached(spot)) {
      put(touched, spot);
    } else if (grid.mechanics && (grid.mechanics->has_spinners || carries(grid.tile(cell)))) {
      in_doubt.insert(spot);
    }
  }
  if (!in_doubt.empty()) {
    std::optional<KeySearch> own;
    (reach.keys() != nullptr ? *reach.keys() : own.emplace(search))
        .for_each_touch([&](const KeySearch::Touch& touch) {
          if (in_doubt.contains(touch.spot)) put(touched, touch.spot);
        });
  }
  return Access::cell_set(grid.layout, std::move(touched));
}

void keep_cell_sets(const Grid& grid, const Reach& reach, CheckResult& result) {
  result.reachable = collect(grid.layout, [&](std::size_t block) { return reach.reached(block); });
  result.winning = collect(grid.layout, [&](std::size_t block) {
    return grid.mechanics ? reach.safe(block) : reach.winning(block);
  });
  if (result.verdict == Verdict::unsolvable) return;
  result.trapped = collect(grid.layout, [&](std::size_t block) { return reach.trapped(block); });
}

}  // namespace
}  // namespace detail

CheckResult check(const Maze& maze, const CheckOptions& options) {
  const detail::Grid& grid = detail::grid_of(maze);
  detail::require_ends(grid);
  if (options.summary && !options.keep_cells && options.watched.empty() && options.allow.empty() &&
      !grid.mechanics && !detail::has_questions(grid, options)) {
    // With nothing to explain, the floods can be counted as they lie.
    const detail::PlainFloods floods(grid, options.threads);
    return detail::verdict_of(grid, floods.count(),
                              [&](Cell goal) { return floods.is_reached(goal); });
  }
  detail::Search search(grid, options.max_key_sets, options.max_memory, options.poll);
  search.poll();
  const detail::Reach reach(search, options.threads);

  CheckResult result =
      detail::verdict_of(grid, detail::count_cells(grid.layout, reach, options.threads),
                         [&](Cell goal) { return reach.is_reached(grid.layout.spot(goal)); });
  result.unreachable_keys = detail::unreachable_keys(grid, reach);
  if (!options.summary) result.states = detail::count_states(reach, result.reachable_cells);
  result.unreachable_maps = detail::unreachable_maps(grid, reach);

  if (result.verdict == Verdict::unsolvable) {
    if (!options.summary) result.approach = detail::closest_approach(search, reach);
  } else {
    detail::explain_traps(search, reach, options, result);
    result.verdict = result.trap_cells == 0 ? Verdict::clean : Verdict::traps;
  }
  if (detail::has_questions(grid, options)) detail::find_breaches(search, reach, options, result);
  if (result.verdict == Verdict::clean && result.breach_count > 0) result.verdict = Verdict::broken;
  if (!options.summary || options.keep_cells) detail::keep_cell_sets(grid, reach, result);
  if (!options.watched.empty())
    result.touched = detail::touched_among(options.watched, search, reach);
  return result;
}

}  // namespace mazelint
