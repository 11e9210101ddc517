// The traps that a designer has accepted.

#include "mazelint/check.hpp"

#include <algorithm>
#include <set>

#include "analysis/ends.hpp"
#include "analysis/questions/breaches.hpp"
#include "analysis/traps/traps.hpp"

namespace mazelint {
namespace detail {
namespace {

/// The reasons, by the cells that allowances name.
using Excuses = std::map<Cell, const std::string*>;

/// Those that no allowance accepts. The others go to `excused`.
Plane trapped_starts(const Grid& grid, const Reach& reach, const CheckOptions& options,
                     Excuses& excused, CheckResult& result) {
  Plane cells(grid.layout.blocks());
  const auto is_trapped_start = [&](Cell cell) {
    return grid.is_start(cell) && reach.is_trapped(state_at(grid, cell));
  };
  for (const Allowance& allowance : options.allow) {
    for (const AllowedFinding& finding : allowance.findings) {
      if (finding.code != Code::trap || !finding.cell || !is_trapped_start(*finding.cell)) continue;
      excused.emplace(*finding.cell, &allowance.reason);
      result.allowed_findings.insert(finding);
    }
  }
  for (const Cell start : grid.starts) {
    if (is_trapped_start(start) && !excused.contains(start)) put(cells, grid.layout.spot(start));
  }
  return cells;
}

}  // namespace

Reasons apply_allowances(const Grid& grid, const Reach& reach, TrapGroups& groups,
                         const CheckOptions& options, CheckResult& result) {
  std::set<Entry> listed;
  Excuses excused;
  for (const Allowance& allowance : options.allow) {
    listed.insert(allowance.entries.begin(), allowance.entries.end());
    for (const Entry& entry : allowance.entries) excused.emplace(entry.to, &allowance.reason);
  }
  Excuses excused_starts;
  const Plane starts = trapped_starts(grid, reach, options, excused_starts, result);
  excused.merge(excused_starts);
  if (excused.empty()) return {};
  const auto holds_a_start = [&](const auto& piece) {
    return (starts[piece.first] & piece.second) != 0;
  };
  Reasons reasons;
  Plane allowed(grid.layout.blocks());
  std::set<Entry> real;
  for (const auto& [cell, reason] : excused) {
    if (!grid.layout.contains(cell)) continue;
    const Spot spot = grid.layout.spot(cell);
    if ((groups.untaken(block_of(spot)) & bit_of(spot)) == 0) continue;
    const Group group = groups.take(spot);
    std::vector<Entry> entries;
    const Trap trap = groups.describe(group, &entries);
    real.insert(entries.begin(), entries.end());
    const bool all_listed =
        std::ranges::all_of(entries, [&](const Entry& each) { return listed.contains(each); });
    if (!all_listed || std::ranges::any_of(group, holds_a_start)) continue;
    reasons[trap.cells.front()] = *(entries.empty() ? reason : excused.at(entries.front().to));
    result.allowed_cells += trap.size;
    for (const auto& [block, cells] : group) allowed[block] |= cells;
  }
  std::ranges::set_difference(listed, real, std::back_inserter(result.unused_allowances));
  if (!options.summary || options.keep_cells)
    result.allowed = Access::cell_set(grid.layout, std::move(allowed));
  groups.reset();
  return reasons;
}

}  // namespace detail

Allowance allowance_for(const Maze& maze, const CheckOptions& options) {
  using namespace detail;
  const Grid& grid = grid_of(maze);
  require_ends(grid);
  Search search(grid, options.max_key_sets, options.max_memory, options.poll);
  const Reach reach(search, options.threads);
  Allowance all;
  if (has_questions(grid, options)) all.findings = all_breaches(search, reach, options);
  const auto is_reached = [&](Cell goal) { return reach.is_reached(grid.layout.spot(goal)); };
  if (std::ranges::none_of(grid.goals, is_reached)) {
    all.findings.push_back({Code::unsolvable});
    return all;
  }
  for (const Cell start : grid.starts) {
    if (reach.is_trapped(state_at(grid, start))) all.findings.push_back({Code::trap, start});
  }
  std::set<Entry> listed;
  for (const Allowance& each : options.allow)
    listed.insert(each.entries.begin(), each.entries.end());
  TrapGroups groups(search, reach);
  groups.take_all([&](const Group& group) {
    std::vector<Entry> entries;
    groups.describe(group, &entries);
    std::ranges::set_difference(entries, listed, std::back_inserter(all.entries));
  });
  return all;
}

}  // namespace mazelint
