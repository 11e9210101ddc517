// The line that ends a report.

#include "catalogue/doubts.hpp"
#include "catalogue/findings.hpp"
#include "catalogue/questions.hpp"
#include "mazelint/report.hpp"
#include "report/causes.hpp"

namespace mazelint {
namespace detail {
namespace {

Message with_assumptions(const Message& verdict, const Analysed& whole) {
  const Game& game = whole.game;
  std::vector<Message> taken;
  if (whole.allowed_findings > 0) taken.push_back(say::findings_as_allowed(whole.allowed_findings));
  if (game.open_doors > 0) taken.push_back(say::doors_as_open(game.open_doors));
  const auto add_if = [&](Code code, auto phrase) {
    for (const auto* remarks : {&game.notes, &game.warnings}) {
      const auto remark = std::ranges::find(*remarks, code, &Remark::code);
      if (remark != remarks->end()) taken.push_back(phrase(remark->cell.value_or(Cell{})));
    }
  };
  add_if(Code::starts_as_goals, [](Cell) { return say::start_as_goal(); });
  add_if(Code::assumed_start, [](Cell cell) { return say::cell_as_start(cell); });
  add_if(Code::assumed_goal, [](Cell cell) { return say::cell_as_goal(cell); });
  add_if(Code::assumed_glyph, [](Cell) { return say::glyphs_as_guessed(); });
  add_if(Code::one_is_wall, [](Cell) { return say::one_as_wall(); });

  return taken.empty() ? verdict : say::taking(verdict, all_of(taken));
}

std::ptrdiff_t real_traps(const CheckResult& result) {
  return std::ranges::count_if(result.traps, [](const Trap& trap) { return !trap.allowed; });
}

VerdictWords words_for(const Game& game, const CheckResult& result) {
  const std::size_t all = game.maps.size();
  const std::size_t reached = all - result.unreachable_maps.size();
  Message maps;
  if (game.is_world()) maps = reached < all ? say::in_some_maps(reached, all) : say::in_maps(all);
  Message aim = aim_of(game);
  if (result.verdict == Verdict::unsolvable) {
    if (game.is_world() && game.maze.goals().size() == 1)
      aim = say::goal_at(aim, game.address(game.maze.goals().front()));
    return {say::unsolvable(), say::cannot_reach(result.reachable_cells, maps, aim)};
  }
  const bool is_clean = result.verdict != Verdict::traps;
  Message text = is_clean
                     ? say::no_trap(result.reachable_cells, maps)
                     : say::cells_are_stuck(result.trap_cells, result.reachable_cells, maps, aim);
  if (result.allowed_cells > 0) text = say::besides_allowed(text, result.allowed_cells);
  if (const std::ptrdiff_t shown = real_traps(result); shown > 0)
    text = result.traps_truncated ? (game.is_world() ? say::largest_traps : say::nearest_traps)(
                                        text, shown, Option::max_traps)
                                  : say::in_traps(text, shown);
  return {is_clean ? say::clean() : say::traps(), text};
}

VerdictWords words_for(const Game& game, const FixResult& result) {
  if (result.before.verdict == Verdict::clean || result.before.verdict == Verdict::broken)
    return words_for(game, result.before);
  const std::ptrdiff_t traps = real_traps(result.before);
  const Message aim = traps > 0 ? say::remove_traps(traps) : say::make_solvable();
  Message bound = say::at_least(result.lower_bound.value_or(0));
  if (result.ran_out_of_effort) bound = say::more_effort_may_help(bound, Option::effort);
  if (!result.edits)
    return {say::not_fixable(),
            result.minimal ? say::no_edit_can(aim) : say::found_no_edits(aim, bound)};
  return {say::fixable(),
          say::edits_will(result.edits->size(), aim, result.minimal ? say::no_fewer_can() : bound)};
}

}  // namespace
}  // namespace detail

VerdictWords verdict_of(const Report& report) {
  using namespace detail;
  const Game* game = report.map();
  if (!report.doubts().empty())
    return {say::unchecked(), say::depends_on_doubts(report.doubts().size())};
  if (game == nullptr || report.solved() != nullptr) return {};
  const Analysed& whole = *Analysed::of(report);
  const CheckResult* checked = report.check_result();
  const std::size_t faults = whole.faults.size() + (checked != nullptr ? checked->breach_count : 0);
  if (checked == nullptr && faults > 0) return {say::broken(), say::cannot_be_searched(faults)};
  if (checked == nullptr)
    return {say::skipped(),
            game->maze.starts().empty() ? say::level_without_start() : say::level_without_goal()};
  VerdictWords words = report.fixed() != nullptr ? words_for(*game, *report.fixed())
                                                 : words_for(*game, *report.checked());
  if (report.conclusion() == Conclusion::broken) {
    words = {say::broken(), say::only_other_findings(faults)};
  } else if (faults > 0) {
    words.sentence = say::and_other_findings(words.sentence, faults);
  }
  if (whole.is_unsolvable_allowed && report.conclusion() == Conclusion::clean)
    words.sentence = say::traps_unknown(words.sentence);
  if (!checked->breaches.empty() && checked->breaches.size() < checked->breach_count)
    words.sentence =
        say::largest_breaches(words.sentence, checked->breaches.size(), Option::max_traps);

  if (report.conclusion() == Conclusion::clean) words.word = say::clean();
  words.word = with_assumptions(words.word, whole);
  if (const CheckResult* result = report.checked();
      result != nullptr && !result->unreachable_maps.empty())
    words.note = say::maps_not_reached(result->unreachable_maps.size(),
                                       list_maps(*game, result->unreachable_maps));
  return words;
}

}  // namespace mazelint
