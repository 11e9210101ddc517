// Runs an analysis, and adds the warnings and notes that only its result can give.

#include <set>

#include "catalogue/findings.hpp"
#include "maze/census.hpp"
#include "mazelint/lint.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

void warn_about_doors(Game& game, const std::vector<std::string>& unreachable) {
  std::set<std::string> keys(unreachable.begin(), unreachable.end());
  const Grid& grid = grid_of(game.maze);
  const Census census(grid);
  for (const Kind kind : census.kinds()) {
    const Tile& tile = grid.legend->tile(kind);
    const Cell cell = census.first(kind);
    const auto warn = [&](bool is_lock, const std::string& key) {
      if (!tile.wall && keys.erase(key) > 0)
        game.warnings.push_back({say::gate_never_opens(is_lock, game.address(cell), key), cell});
    };
    for (const std::string& door : tile.doors) warn(false, door);
    for (const Lock& lock : tile.locks) warn(true, lock.key);
  }
}

/// A map alone may get its keys from others, so there only a likely misspelling is told.
void warn_about_unwired_traits(Game& game) {
  const Grid& grid = grid_of(game.maze);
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
    const Cell cell = census.first(kind);
    const auto warn = [&](const char* trait, const std::string& name) {
      const bool has_twin = in_any_case.contains(lowered(name));
      if ((game.is_world() || has_twin) && given.insert(name).second)
        game.warnings.push_back(
            {say::unwired_trait(trait, game.address(cell), name, has_twin), cell});
    };
    for (const std::string& name : grid.legend->tile(kind).barriers) warn("barrier", name);
    for (const std::string& name : grid.legend->tile(kind).drops) warn("drop", name);
  }
}

void repeat_assumptions(Game& game) {
  for (const Remark& assumption : game.assumptions)
    game.notes.push_back({say::no_route_but(assumption.message), std::nullopt, assumption.advice});
}

void add_remarks(Game& game, const CheckResult& result) {
  if (!result.unreachable_keys.empty()) warn_about_doors(game, result.unreachable_keys);
  warn_about_unwired_traits(game);
  if (result.verdict == Verdict::unsolvable) {
    repeat_assumptions(game);
  } else if (const std::vector<Cell>& goals = result.unreachable_goals; !goals.empty()) {
    const Address first = game.address(goals.front());
    game.warnings.push_back({goals.size() == 1 ? say::unreachable_goal(first)
                                               : say::unreachable_goals(first, goals.size() - 1),
                             goals.front()});
  }
  const Grid& grid = grid_of(game.maze);
  const auto address = [&](Cell cell) {
    return game.maze.contains(cell) ? grid.address(cell) : Address{cell};
  };
  for (const auto& [from, to] : result.unused_allowances) {
    game.warnings.push_back({say::idle_entry(address(from), address(to)),
                             game.maze.contains(to) ? std::optional(to) : std::nullopt});
  }
}

/// A game that has been analysed before may since have been edited.
void forget_results(Game& game) {
  constexpr std::array kCodes{Code::unreachable_key, Code::unwired_trait, Code::unreachable_goal,
                              Code::unused_allow, Code::no_route_assumption};
  for (std::vector<Remark>* remarks : {&game.warnings, &game.notes}) {
    std::erase_if(*remarks, [&](const Remark& remark) {
      return std::ranges::count(kCodes, remark.code) > 0 && remark.place.file.empty();
    });
  }
}

/// Says so if the game lacks an end.
bool skips(Game& game) {
  if (game.maze.starts().empty()) {
    game.warnings.push_back(
        {say::skipped_for_start(), std::nullopt, {{say::give_a_start(), Option::starts}}});
  } else if (game.maze.goals().empty()) {
    game.warnings.push_back({say::skipped_for_goal()});
  }
  return game.maze.starts().empty() || game.maze.goals().empty();
}

Analysed analyse(Game game, FixOptions options) {
  if (skips(game)) return {std::move(game), Skipped{true}};
  options.check.allow.insert(options.check.allow.end(), game.allow.begin(), game.allow.end());
  options.keep_border = options.keep_border || game.maps.at(0).ends == Ends::openings;
  FixResult result = fix(game.maze, options);
  add_remarks(game, result.before);
  return {std::move(game), std::move(result)};
}

Analysed analyse(Game game, CheckOptions options) {
  if (skips(game)) return {std::move(game), Skipped{}, options.summary};
  options.allow.insert(options.allow.end(), game.allow.begin(), game.allow.end());
  CheckResult result = check(game.maze, options);
  add_remarks(game, result);
  return {std::move(game), std::move(result), options.summary};
}

Analysed analyse(Game game, const SolveOptions& options) {
  if (game.maze.starts().empty())
    throw Error(say::level_without_start(), {}, {{say::name_a_player(), Option::starts}});
  if (game.maze.goals().empty())
    throw Error(say::level_without_goal(), {}, {{say::name_an_exit(), Option::goals}});
  SolveResult result = solve(game.maze, options);
  if (!result.shortest) repeat_assumptions(game);
  return {std::move(game), std::move(result), options.summary};
}

}  // namespace
}  // namespace mazelint::detail

mazelint::Report mazelint::lint_map(Game game, const Analysis& analysis) {
  detail::forget_results(game);
  return std::visit(
      [&](const auto& each) { return Report(detail::analyse(std::move(game), each)); }, analysis);
}
