// Runs an analysis, and adds the warnings and notes that only its result can give.

#include <fmt/format.h>

#include <set>

#include "maze/census.hpp"
#include "mazelint/lint.hpp"
#include "read/source.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

void warn_about_doors(Map& map, const std::vector<std::string>& unreachable) {
  std::set<std::string> keys(unreachable.begin(), unreachable.end());
  const Grid& grid = grid_of(map.maze);
  const Census census(grid);
  for (const Kind kind : census.kinds()) {
    const Tile& tile = grid.legend->tile(kind);
    const auto warn = [&](const char* what, const std::string& key) {
      if (tile.wall || keys.erase(key) == 0) return;
      map.warnings.push_back({Code::unreachable_key,
                              fmt::format("the {} at {} never opens: its key {} cannot be had",
                                          what, describe(map, census.first(kind)), in_quotes(key)),
                              census.first(kind)});
    };
    for (const std::string& door : tile.doors) warn("door", door);
    for (const Lock& lock : tile.locks) warn("lock", lock.key);
  }
}

/// A map alone may get its keys from others, so there only a likely misspelling is told.
void warn_about_unwired_traits(Map& map) {
  const Grid& grid = grid_of(map.maze);
  if (!grid.legend->has_any(
          [](const Tile& tile) { return !tile.barriers.empty() || !tile.drops.empty(); }))
    return;
  const Census census(grid);
  std::set<std::string> given;
  std::set<std::string> in_any_case;
  for (const Kind kind : census.kinds()) {
    for (const auto* names : {&grid.legend->tile(kind).keys, &grid.legend->tile(kind).toggles})
      given.insert(names->begin(), names->end());
  }
  for (const std::string& name : given) in_any_case.insert(lowered(name));
  for (const Kind kind : census.kinds()) {
    const auto warn = [&](const char* trait, const std::string& name) {
      const bool has_twin = in_any_case.contains(lowered(name));
      if ((!grid.atlas && !has_twin) || !given.insert(name).second) return;
      map.warnings.push_back({Code::unwired_trait,
                              fmt::format("the {} at {} does nothing: no key or toggle gives {}{}",
                                          trait, describe(map, census.first(kind)), in_quotes(name),
                                          has_twin ? "; letter case counts" : ""),
                              census.first(kind)});
    };
    for (const std::string& name : grid.legend->tile(kind).barriers) warn("barrier", name);
    for (const std::string& name : grid.legend->tile(kind).drops) warn("drop", name);
  }
}

/// Keys, goals and allowances that are of no use.
void add_warnings(Map& map, const CheckResult& result) {
  if (!result.unreachable_keys.empty()) warn_about_doors(map, result.unreachable_keys);
  warn_about_unwired_traits(map);
  if (result.verdict != Verdict::unsolvable && !result.unreachable_goals.empty()) {
    const Cell goal = result.unreachable_goals.front();
    const std::size_t more = result.unreachable_goals.size() - 1;
    map.warnings.push_back(
        {Code::unreachable_goal,
         fmt::format("the goal at {}{} cannot be reached, though another can", describe(map, goal),
                     more == 0 ? "" : fmt::format(" and {} more", more)),
         goal});
  }
  for (const Entry& entry : result.unused_allowances) {
    map.warnings.push_back({Code::unused_allow,
                            fmt::format("the [[allow]] entry from {} to {} is no way into a trap",
                                        coordinates(map, entry.from), coordinates(map, entry.to)),
                            map.maze.contains(entry.to) ? std::optional(entry.to) : std::nullopt});
  }
}

void repeat_assumptions(Map& map) {
  for (const Remark& assumption : source_of(map).assumptions) {
    map.notes.push_back({Code::no_route_assumption,
                         "there is no route, but mazelint " + assumption.message.text(), std::nullopt,
                         assumption.advice});
  }
}

/// A map that has been analysed before may since have been edited.
void forget_findings(Map& map) {
  const std::set<Code> codes{Code::unreachable_key, Code::unwired_trait, Code::unreachable_goal,
                                    Code::unused_allow, Code::no_route_assumption};
  for (std::vector<Remark>* remarks : {&map.warnings, &map.notes}) {
    std::erase_if(*remarks, [&](const Remark& remark) {
      return codes.contains(remark.code) && remark.place.file.empty();
    });
  }
}

bool lacks_an_end(const Maze& maze) { return maze.starts().empty() || maze.goals().empty(); }

Analysed skip(Map map, Skipped skipped, bool is_summary) {
  if (map.maze.starts().empty()) {
    map.warnings.push_back(
        {Code::no_start,
         "skipped, since the level has no start",
         std::nullopt,
         {{"name an object 'Player', give one the property mazelint = start, or use",
           Option::starts}}});
  } else {
    map.warnings.push_back({Code::no_goal, "skipped, since the map has no goal"});
  }
  return {std::move(map), skipped, is_summary};
}

Analysed analyse(Map map, FixOptions options) {
  if (lacks_an_end(map.maze)) return skip(std::move(map), {true}, false);
  options.check.allow.insert(options.check.allow.end(), map.allow.begin(), map.allow.end());
  options.keep_border = options.keep_border || source_of(map).has_ends_in_openings;
  FixResult result = fix(map.maze, options);
  add_warnings(map, result.before);
  if (result.before.verdict == Verdict::unsolvable) repeat_assumptions(map);
  return {std::move(map), std::move(result)};
}

Analysed analyse(Map map, CheckOptions options) {
  if (lacks_an_end(map.maze)) return skip(std::move(map), {}, options.summary);
  options.allow.insert(options.allow.end(), map.allow.begin(), map.allow.end());
  CheckResult result = check(map.maze, options);
  add_warnings(map, result);
  if (result.verdict == Verdict::unsolvable) repeat_assumptions(map);
  return {std::move(map), std::move(result), options.summary};
}

Analysed analyse(Map map, const SolveOptions& options) {
  if (map.maze.starts().empty()) {
    throw Error(Code::no_start, "the level has no start", {},
                {{"name an object 'Player', or use", Option::starts}});
  }
  if (map.maze.goals().empty()) {
    throw Error(Code::no_goal, "the level has no goal", {},
                {{"name an object 'Exit', or use", Option::goals}});
  }
  SolveResult result = solve(map.maze, options);
  if (!result.shortest) repeat_assumptions(map);
  return {std::move(map), std::move(result), options.summary};
}

}  // namespace
}  // namespace mazelint::detail

mazelint::Report mazelint::lint_map(Map map, const Analysis& analysis) {
  if (!map.warnings.empty() || !map.notes.empty()) detail::forget_findings(map);
  return std::visit([&](const auto& each) { return Report(detail::analyse(std::move(map), each)); },
                    analysis);
}
