// Runs an analysis, and adds the warnings and notes that only its result can give.

#include <set>

#include "catalogue/doubts.hpp"
#include "catalogue/findings.hpp"
#include "catalogue/porymap.hpp"
#include "catalogue/questions.hpp"
#include "lint/doubts.hpp"
#include "lint/known.hpp"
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
  std::set<std::string> given(grid.have.begin(), grid.have.end());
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

/// Those that the player meets. Without a result, a fault counts only if it needs no meeting.
std::vector<Remark> faults_of(Game& game, const CheckResult* result) {
  std::vector<Remark> met;
  std::vector<Remark> far;
  std::set<std::pair<Cell, std::string>> warps;
  for (const Fault& fault : game.faults) {
    const auto cell = std::ranges::find_if(fault.cells, [&](Cell each) {
      return result != nullptr && result->touched.contains(each);
    });
    if (!fault.cells.empty() && cell == fault.cells.end()) {
      far.push_back(fault.remark);
      continue;
    }
    // A wide warp is one finding.
    const auto* address = std::get_if<Quoted>(fault.remark.message.value("address"));
    if (address != nullptr && (!warps.emplace(*cell, address->text).second ||
                               std::ranges::any_of(kDirections, [&](Direction side) {
                                 return warps.contains({next_to(*cell, side), address->text});
                               })))
      continue;
    met.push_back(fault.remark);
    if (cell != fault.cells.end() &&
        (!fault.remark.cell || std::ranges::count(fault.cells, fault.remark.cell) > 0))
      met.back().cell = *cell;
  }
  if (!far.empty() && result != nullptr)
    game.notes.push_back(
        {say::far_broken_warps(far.size(), far.front().message), far.front().cell});
  return met;
}

/// Whether the level has marked goals, and the player can reach only its ways to other levels.
bool reaches_only_ways_out(const Game& game, const CheckResult& result) {
  const auto is_marked = [&](Cell goal) {
    return !std::ranges::binary_search(game.ways_out, goal);
  };
  const auto marked = std::ranges::count_if(game.maze.goals(), is_marked);
  return !game.ways_out.empty() && marked > 0 &&
         marked == std::ranges::count_if(result.unreachable_goals, is_marked);
}

/// The player cannot walk on into the depth of a large exit, which is no goal of its own.
std::vector<Cell> missed_goals(const Game& game, const CheckResult& result) {
  const Grid& grid = grid_of(game.maze);
  std::set<Cell> missed(result.unreachable_goals.begin(), result.unreachable_goals.end());
  std::vector<Cell> work;
  if (!missed.empty() && is_from_editor(game.maps[0].format))
    std::ranges::set_difference(grid.goals, missed, std::back_inserter(work));
  while (!work.empty()) {
    const Cell cell = work.back();
    work.pop_back();
    for (const Direction side : kDirections) {
      if (missed.erase(next_to(cell, side)) > 0) work.push_back(next_to(cell, side));
    }
  }
  return {missed.begin(), missed.end()};
}

/// Returns the faults.
std::vector<Remark> add_remarks(Game& game, const CheckResult& result) {
  std::vector<Remark> faults = faults_of(game, &result);
  if (!result.unreachable_keys.empty()) warn_about_doors(game, result.unreachable_keys);
  warn_about_unwired_traits(game);
  if (result.verdict == Verdict::unsolvable) {
    repeat_assumptions(game);
  } else if (reaches_only_ways_out(game, result)) {
    const Cell goal = *std::ranges::find_if(result.unreachable_goals, [&](Cell each) {
      return !std::ranges::binary_search(game.ways_out, each);
    });
    faults.push_back({say::only_warps_reached(game.address(goal)), goal});
  } else if (const std::vector<Cell> goals = missed_goals(game, result);
             !goals.empty() && game.maps[0].ends != Ends::heal_locations) {
    const Address first = game.address(goals.front());
    game.warnings.push_back({goals.size() == 1 ? say::unreachable_goal(first)
                                               : say::unreachable_goals(first, goals.size() - 1),
                             goals.front()});
  }
  return faults;
}

/// For a game that lacks an end. If a fault is to blame, that says all.
Analysed skipped(Game game, bool was_to_be_fixed, bool is_summary) {
  std::vector<Remark> faults = faults_of(game, nullptr);
  if (faults.empty() && game.maze.starts().empty()) {
    game.warnings.push_back(
        {say::skipped_for_start(),
         std::nullopt,
         {{say::give_a_start(), Option::starts}, {say::to_leave_it_out(), Option::exclude}}});
  } else if (faults.empty()) {
    game.warnings.push_back({say::skipped_for_goal()});
  }
  return {std::move(game), Skipped{was_to_be_fixed}, is_summary, std::move(faults)};
}

bool lacks_an_end(const Game& game) {
  return game.maze.starts().empty() || game.maze.goals().empty();
}

void add_remarks_on_edits(Game& game, const FixResult& result) {
  for (const Edit& cause : result.causes)
    game.notes.push_back(
        {say::exit_is_buried(grid_of(game.maze).is_goal(cause.cell), game.address(cause.cell)),
         cause.cell});
  for (const Cell door : result.skipped_doors)
    game.warnings.push_back({say::door_is_skipped(game.address(door)), door});
}

Analysed analyse_by(Game game, FixOptions options) {
  if (lacks_an_end(game)) return skipped(std::move(game), true, false);
  if (game.format == Format::porymap) throw Error(say::cannot_fix_project());
  game.known.reset();
  options.check = options_for(game, options.check);
  options.keep_border = options.keep_border || game.maps.at(0).ends == Ends::openings;
  for (const Fault& fault : game.faults)
    std::ranges::copy(fault.cells, std::back_inserter(options.avoided));
  FixResult result = fix(game.maze, options);
  add_remarks_on_edits(game, result);
  std::vector<Remark> faults = add_remarks(game, result.before);
  Analysed whole{std::move(game), std::move(result), false, std::move(faults)};
  apply_allowances(whole, std::get<FixResult>(whole.result).before, options.check.allow);
  return whole;
}

Analysed analyse_by(Game game, CheckOptions options) {
  if (lacks_an_end(game)) return skipped(std::move(game), false, options.summary);
  options = options_for(game, options);
  CheckResult result = check(game.maze, options);
  std::vector<Remark> faults = add_remarks(game, result);
  Analysed whole{std::move(game), std::move(result), options.summary, std::move(faults)};
  apply_allowances(whole, std::get<CheckResult>(whole.result), options.allow);
  return whole;
}

Analysed analyse_by(Game game, const SolveOptions& options) {
  if (game.maze.starts().empty())
    throw Error(say::level_without_start(), {}, {{say::name_a_player(), Option::starts}});
  if (game.maze.goals().empty())
    throw Error(say::level_without_goal(), {}, {{say::name_an_exit(), Option::goals}});
  if (game.maps[0].ends == Ends::heal_locations)
    throw Error(say::project_has_no_goal(), {}, {{say::name_both_ends(), Option::world}});
  SolveResult result = solve(game.maze, options);
  for (const Fault& fault : game.faults) game.warnings.push_back(fault.remark);
  if (!result.shortest) repeat_assumptions(game);
  return {std::move(game), std::move(result), options.summary};
}

}  // namespace

Analysed analyse(Game game, const Analysis& analysis) {
  return std::visit([&](const auto& each) { return analyse_by(std::move(game), each); }, analysis);
}

}  // namespace mazelint::detail

mazelint::Report mazelint::lint_map(Game game, const Analysis& analysis) {
  // A game that has been analysed before may since have been edited.
  std::erase_if(game.warnings, std::mem_fn(&Remark::is_from_analysis));
  std::erase_if(game.notes, std::mem_fn(&Remark::is_from_analysis));
  const std::size_t warnings = game.warnings.size();
  const std::size_t notes = game.notes.size();
  Report report(detail::analyse(std::move(game), analysis));
  if (!report.map()->doubts.empty()) detail::weigh_doubts(report, analysis);
  Game& after = detail::Analysed::of(report)->game;
  for (Remark& added : std::span(after.warnings).subspan(warnings)) added.is_from_analysis = true;
  for (Remark& added : std::span(after.notes).subspan(notes)) added.is_from_analysis = true;
  return report;
}
