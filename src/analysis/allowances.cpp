#include "mazelint/check.hpp"

#include "analysis/ends.hpp"
#include "analysis/questions/breaches.hpp"
#include "analysis/traps.hpp"

namespace mazelint {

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
