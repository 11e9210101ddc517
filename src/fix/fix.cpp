// Method: walls that bury an exit go first. The search then finds the fewest edits for the rest,
// and while a designer would object to those, it runs again without the edits that are to blame.

#include "mazelint/fix.hpp"

#include "fix/graph.hpp"
#include "fix/nearby.hpp"
#include "fix/objections.hpp"
#include "fix/whole.hpp"
#include "maze/builder.hpp"

namespace mazelint {
namespace detail {
namespace {

bool is_huge(const Maze& maze, const CheckOptions& options) {
  return 64 * grid_of(maze).layout.blocks() > max_states_of(options);
}

FixResult fewest_edits(const Maze& maze, const CheckResult& before, const FixOptions& options) {
  if (!needs_edits(before)) return {.edits = std::vector<Edit>(), .lower_bound = 0};
  const std::uint64_t room = max_states_of(options.check);
  if (!is_huge(maze, options.check) && before.states <= room)
    return fix_whole(maze, before, options);
  if (before.traps_truncated) refuse_more_states(room);
  const std::optional<std::vector<Edit>> edits = fix_nearby(maze, before, options);
  if (!edits)
    throw Error(say::no_fix_nearby(room, before.verdict == Verdict::traps), {},
                raise_limit(Option::max_memory));
  return {.edits = edits, .lower_bound = 1};
}

/// The goals and warps on walls whose opening frees the player. `result` follows them.
std::vector<Edit> buried_exits(const Maze& maze, const FixOptions& options, CheckResult& result) {
  const Grid& grid = grid_of(maze);
  std::set<Cell> exits(grid.goals.begin(), grid.goals.end());
  for (const Passage& warp : grid.joined ? grid.joined->buried : std::vector<Passage>())
    exits.insert(warp.from);
  const auto trouble = [](const CheckResult& each) {
    return each.verdict == Verdict::unsolvable ? ~each.reachable_cells : each.trap_cells;
  };
  std::vector<Edit> edits;
  for (const Cell cell : exits) {
    const CellSet& stuck =
        result.verdict == Verdict::unsolvable ? result.reachable : result.trapped;
    const auto is_stuck = [&](Direction side) { return stuck.contains(next_to(cell, side)); };
    if (!grid.tile(cell).wall || grid.tile(cell).fixed || options.edits == EditKinds::close ||
        std::ranges::count(options.forbidden, Edit{cell}) > 0 ||
        std::ranges::none_of(kDirections, is_stuck))
      continue;
    edits.push_back({cell});
    CheckResult after = check(edited(maze, edits), options.check);
    if (trouble(after) < trouble(result)) {
      result = std::move(after);
    } else {
      edits.pop_back();
    }
  }
  return edits;
}

std::vector<Edit> without(std::vector<Edit> edits, const Edit& edit) {
  std::erase(edits, edit);
  return edits;
}

/// Those without which the objection goes. If it takes several together, all are suspects.
template <class Objects>
std::vector<Edit> culprits(const std::vector<Edit>& edits, Objects objects) {
  constexpr std::size_t kMostTried = 200;
  std::vector<Edit> found;
  for (const Edit& edit : std::span(edits).first(std::min(edits.size(), kMostTried))) {
    if (!objects(without(edits, edit))) found.push_back(edit);
  }
  return found.empty() ? edits : std::vector{found.front()};
}

class Adviser {
 public:
  Adviser(const Maze& maze, const CheckResult& before, const FixOptions& options)
      : options_(options),
        rest_(before),
        causes_(buried_exits(maze, options, rest_)),
        base_(causes_.empty() ? maze : edited(maze, causes_)),
        objections_(base_, rest_, options) {}

  FixResult run() {
    const FixResult first = fewest_edits(base_, rest_, options_);
    Attempt best{first, options_.forbidden};
    if (!meets_objections(best)) best.result = {.ran_out_of_effort = best.result.ran_out_of_effort};
    if (best.result.edits) keep_doors(best);
    FixResult result = std::move(best.result);
    if (result.edits) result.skipped_doors = objections_.skipped_doors(*result.edits);
    result.lower_bound = first.lower_bound;
    result.causes = causes_;
    if (!causes_.empty()) result.lower_bound = 1;
    if (result.edits) {
      result.edits->insert(result.edits->end(), causes_.begin(), causes_.end());
      std::ranges::sort(*result.edits);
    }
    result.minimal =
        result.edits ? result.edits->size() == result.lower_bound : !result.lower_bound;
    return result;
  }

 private:
  struct Attempt {
    FixResult result;
    std::vector<Edit> forbidden;
    std::vector<std::size_t> kept_gates{};
  };

  /// One at a time, so that a door which cannot be kept does not cost the others.
  void keep_doors(Attempt& best) {
    std::vector<std::size_t> skipped;
    for (std::size_t gate = 0; gate < objections_.needed_gates(); ++gate)
      (objections_.skip(best.result.edits.value_or(std::vector<Edit>()), gate) ? skipped
                                                                               : best.kept_gates)
          .push_back(gate);
    for (const std::size_t gate : skipped) {
      Attempt stricter = best;
      stricter.kept_gates.push_back(gate);
      if (meets_objections(stricter)) best = std::move(stricter);
    }
  }

  /// The edits to do without, or none if there is no objection.
  [[nodiscard]] std::vector<Edit> to_forbid(const std::vector<Edit>& edits,
                                            const std::vector<std::size_t>& gates) const {
    const auto make_a_breach = [&](const auto& some) { return objections_.make_a_breach(some); };
    if (make_a_breach(edits)) return culprits(edits, make_a_breach);
    for (const std::size_t gate : gates) {
      const auto skip_it = [&](const auto& some) { return objections_.skip(some, gate); };
      if (!skip_it(edits)) continue;
      std::vector<Edit> all = objections_.ways_round(gate);
      std::ranges::copy(culprits(edits, skip_it), std::back_inserter(all));
      return all;
    }
    return {};
  }

  bool meets_objections(Attempt& attempt) try {
    constexpr int kMostRounds = 16;
    FixOptions options = options_;
    options.effort = effort_for(grid_of(base_), options) / 8;
    for (int round = 0; attempt.result.edits; ++round) {
      const std::vector<Edit> more = to_forbid(*attempt.result.edits, attempt.kept_gates);
      if (more.empty() || round == kMostRounds) return more.empty();
      attempt.forbidden.insert(attempt.forbidden.end(), more.begin(), more.end());
      options.forbidden = attempt.forbidden;
      attempt.result = fewest_edits(base_, rest_, options);
    }
    return false;
  } catch (const Error& error) {
    if (error.code() != Code::too_large) throw;
    return false;
  }

  const FixOptions& options_;
  CheckResult rest_;  ///< Of `base_`.
  std::vector<Edit> causes_;
  Maze base_;
  Objections objections_;
};

std::vector<std::size_t> traps_that_stay(const Maze& changed, const CheckResult& before,
                                         CheckOptions options) {
  options.summary = options.keep_cells = true;
  const CheckResult after = check(changed, options);
  const CellSet& stuck = after.verdict == Verdict::unsolvable ? after.reachable : after.trapped;
  std::vector<std::size_t> traps;
  for (std::size_t number = 0; number < before.traps.size(); ++number) {
    if (!before.traps[number].allowed &&
        std::ranges::any_of(before.traps[number].cells,
                            [&](Cell cell) { return stuck.contains(cell); }))
      traps.push_back(number);
  }
  return traps;
}

}  // namespace
}  // namespace detail

FixResult fix(const Maze& maze, const FixOptions& options) {
  using namespace detail;
  constexpr std::size_t kMostTrapsOfAHugeMap = 1000;
  FixOptions listing = options;
  listing.check.summary = false;
  listing.check.max_traps = is_huge(maze, options.check) ? kMostTrapsOfAHugeMap : 0;
  CheckResult before = check(maze, listing.check);
  listing.check.watched.clear();
  if (!needs_edits(before)) return {std::move(before), std::vector<Edit>(), 0, true};
  const Grid& grid = grid_of(maze);
  if ((grid.mechanics && grid.mechanics->keys.afloat()) ||
      std::ranges::any_of(grid.passages(), &Passage::is_action))
    throw Error(say::cannot_fix_traits());

  FixResult result = Adviser(maze, before, listing).run();
  while (!result.causes.empty() &&
         (!result.edits || Objections(maze, before, listing).make_a_breach(*result.edits))) {
    listing.forbidden.insert(listing.forbidden.end(), result.causes.begin(), result.causes.end());
    result = Adviser(maze, before, listing).run();
  }
  const std::vector<Edit> edits = result.edits.value_or(std::vector<Edit>());
  const std::size_t explained = is_huge(maze, options.check) ? 0 : options.max_explained;
  for (const Edit& edit : std::span(edits).first(std::min(edits.size(), explained)))
    result.traps_fixed.push_back(
        traps_that_stay(edited(maze, without(edits, edit)), before, listing.check));
  result.before = std::move(before);
  return result;
}

}  // namespace mazelint
