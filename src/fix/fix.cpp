// A first fix comes from the parts and from greed. Then a few edits at a time are traded for
// fewer, and what effort is left goes into closing the gap to the bound. docs/fix.md has the
// method.

#include "mazelint/fix.hpp"

#include "fix/nearby.hpp"
#include "fix/search.hpp"
#include "maze/builder.hpp"

namespace mazelint {
namespace detail {
namespace {

std::vector<bool> kept_cells(const Grid& grid, const CheckResult& before) {
  std::vector<bool> kept(64 * grid.layout.blocks());
  grid.layout.for_each_cell(
      [&](Cell cell) { kept[grid.layout.spot(cell)] = is_kept(grid, before, cell); });
  return kept;
}

class Fixer {
 public:
  Fixer(const Grid& grid, const CheckResult& before, const FixOptions& options)
      : grid_(grid),
        options_(options),
        board_(grid, options),
        graph_(board_, grid, options.check),
        conflicts_(board_, graph_, kept_cells(grid, before)),
        effort_{static_cast<std::int64_t>(std::min<std::uint64_t>(
            options.effort.value_or(3'000'000 + 200 * grid.layout.cells()), INT64_MAX / 2))} {}

  void run(FixResult& result) {
    find_first_fix(true);
    if (!best_ && !is_settled()) find_first_fix(false);
    if (!is_settled()) search_whole(0);
    if (options_.edits == EditKinds::any) try_one_kind(EditKinds::open);
    if (options_.edits == EditKinds::any) try_one_kind(EditKinds::close);
    for (std::size_t size = 2; size <= kLargestTrade; ++size) trade(size, effort_);
    drop_needless_edits();
    if (!is_settled()) search_whole(effort_.left);
    result.ran_out_of_effort = !is_settled();
    if (conflicts_.has_guessed()) bound_ = 1;
    result.minimal = is_settled();
    if (bound_ < Diagnosis::kHopeless) result.lower_bound = bound_;
    if (!best_) return;
    std::ranges::sort(*best_, {}, [&](EditId edit) { return board_.describe(edit); });
    result.edits.emplace();
    for (const EditId edit : *best_) result.edits->push_back(board_.describe(edit));
    for (std::size_t index = 0; index < std::min(best_->size(), options_.max_explained); ++index)
      result.traps_fixed.push_back(traps_without(*best_, index, result.before));
  }

 private:
  static constexpr std::size_t kLargestTrade = 4;
  /// For each step that makes the first fix decent. It is enough for all but large maps.
  static constexpr std::int64_t kSideEffort = 4'000'000;

  [[nodiscard]] bool is_settled() const {
    return bound_ >= (best_ ? best_->size() : Diagnosis::kHopeless);
  }

  void load(std::span<const EditId> edits) {
    board_.undo_to(0);
    for (const EditId edit : edits) board_.make(edit);
  }

  void find_first_fix(bool may_search) {
    constexpr int kMostRounds = 300;
    load({});
    Effort own{kSideEffort};
    for (int round = 0, searches = may_search ? 3 : 0; round < kMostRounds && !is_settled();
         ++round) {
      if (best_ && own.is_spent()) return;
      graph_.explore(board_.starts(), nullptr, own);
      const std::vector<Node> entrances = graph_.entrances();
      const bool has_lost = !conflicts_.lost_cells().empty();
      if (entrances.empty() && !has_lost) {
        std::optional<EditIds> earlier = std::exchange(best_, board_.made());
        drop_needless_edits();
        if (earlier && best_ && earlier->size() <= best_->size()) best_ = std::move(earlier);
        return;
      }
      const bool has_parts = board_.is_plain() && !graph_.has_allowances() && !has_lost &&
                             graph_.parent(entrances.front()) != kNoNode;
      if (has_parts && searches-- > 0) {
        const bool is_original = board_.made().empty();
        const std::size_t bound = fix_apart(board_, graph_, conflicts_, effort_);
        if (is_original) bound_ = std::max(bound_, bound);
      } else if (!fix_greedily(board_, graph_, conflicts_)) {
        return;
      }
    }
  }

  /// Greed with both kinds can chase its own tail.
  void try_one_kind(EditKinds kinds) {
    if (is_settled() || (best_ && 10 * best_->size() < 11 * bound_)) return;
    board_.allow_only(kinds);
    find_first_fix(false);
    board_.allow_only(EditKinds::any);
  }

  void drop_needless_edits() {
    Effort effort{kSideEffort};
    for (std::size_t before = SIZE_MAX;
         best_ && best_->size() < std::exchange(before, best_->size());)
      trade(1, effort);
  }

  void search_whole(std::int64_t effort) {
    load({});
    Limits limits{.at_least = bound_, .effort = effort};
    if (best_) limits.at_most = best_->size() - 1;
    Proof findings = find_fewest(board_, conflicts_, nullptr, limits, effort_);
    bound_ = best_ ? std::min(findings.bound, best_->size()) : findings.bound;
    if (findings.edits) best_ = std::move(findings.edits);
  }

  /// Takes out each edit with those nearest to it, the latest first, and looks for fewer.
  void trade(std::size_t size, Effort& effort) {
    const std::int64_t reserve = effort.left / 2;
    for (const EditId centre : best_ ? EditIds(best_->rbegin(), best_->rend()) : EditIds()) {
      if (!best_ || best_->size() < size || is_settled() || effort.left <= reserve) return;
      if (std::ranges::count(*best_, centre) == 0) continue;
      EditIds rest = *best_;
      std::ranges::stable_sort(rest, std::greater(), [&](EditId edit) {
        return edit == centre
                   ? 0
                   : 1 + manhattan(board_.cell(spot_of(edit)), board_.cell(spot_of(centre)));
      });
      rest.resize(rest.size() - size);
      load(rest);
      effort.spend(8 * rest.size());
      const Proof findings = find_fewest(board_, conflicts_, nullptr,
                                         {.at_most = size - 1, .effort = reserve / 8}, effort);
      if (!findings.edits) continue;
      rest.insert(rest.end(), findings.edits->begin(), findings.edits->end());
      best_ = std::move(rest);
    }
  }

  std::vector<std::size_t> traps_without(EditIds edits, std::size_t index,
                                         const CheckResult& before) {
    edits.erase(edits.begin() + static_cast<std::ptrdiff_t>(index));
    load(edits);
    graph_.explore(board_.starts(), nullptr, effort_);
    std::vector<bool> is_trapped(board_.spots());
    for (Node node = 0; node < graph_.size(); ++node) {
      if (graph_.is_faulty(node)) is_trapped[graph_.state(node).spot] = true;
    }
    std::vector<std::size_t> traps;
    for (std::size_t number = 0; number < before.traps.size(); ++number) {
      if (std::ranges::any_of(before.traps[number].cells,
                              [&](Cell cell) { return is_trapped[grid_.layout.spot(cell)]; }))
        traps.push_back(number);
    }
    return traps;
  }

  const Grid& grid_;
  const FixOptions& options_;
  Board board_;
  StateGraph graph_;
  Conflicts conflicts_;
  Effort effort_;
  std::optional<EditIds> best_;
  std::size_t bound_ = 1;
};

}  // namespace

bool is_kept(const Grid& grid, const CheckResult& before, Cell cell) {
  return before.verdict != Verdict::unsolvable && before.reachable.contains(cell) &&
         !before.trapped.contains(cell) && !grid.tile(cell).wall;
}

bool is_fixed(const Maze& maze, const Maze& changed, const CheckResult& before,
              const CheckResult& after) {
  const Grid& grid = grid_of(changed);
  bool holds = after.verdict == Verdict::clean;
  grid.layout.for_each_cell([&](Cell cell) {
    if (holds && is_kept(grid_of(maze), before, cell) && !after.reachable.contains(cell))
      holds = grid.tile(cell).wall;
  });
  return holds;
}

FixResult fix_whole(const Maze& maze, CheckResult before, const FixOptions& options) {
  FixResult result{std::move(before)};
  Fixer(grid_of(maze), result.before, options).run(result);
  if (!result.edits) return result;
  // The search goes by its own board, so a fix that `check` does not accept shows a bug in one.
  CheckOptions counting = options.check;
  counting.summary = counting.keep_cells = true;
  const Maze changed = edited(maze, *result.edits);
  if (is_fixed(maze, changed, result.before, check(changed, counting))) return result;
  throw std::logic_error("a bug in mazelint: check refuses the edits that fix found");
}

}  // namespace detail

FixResult fix(const Maze& maze, const FixOptions& options) {
  constexpr std::size_t kMostTrapsOfAHugeMap = 1000;
  FixOptions listing = options;
  const std::uint64_t room = detail::max_states_of(options.check);
  const bool is_huge = 64 * detail::grid_of(maze).layout.blocks() > room;
  listing.check.summary = false;
  listing.check.max_traps = is_huge ? kMostTrapsOfAHugeMap : 0;
  CheckResult before = check(maze, listing.check);
  if (before.verdict == Verdict::clean) return {std::move(before), std::vector<Edit>(), 0, true};
  const detail::Grid& grid = detail::grid_of(maze);
  if ((grid.mechanics && grid.mechanics->keys.afloat()) ||
      std::ranges::any_of(grid.passages(), &detail::Passage::is_action))
    throw Error(detail::say::cannot_fix_traits());
  if (!is_huge && before.states <= room) return detail::fix_whole(maze, std::move(before), listing);

  const std::optional<std::vector<Edit>> edits =
      before.traps_truncated ? std::nullopt : detail::fix_nearby(maze, before, listing);
  if (before.traps_truncated) detail::refuse_more_states(room);
  if (!edits)
    throw Error(detail::say::no_fix_nearby(room, before.verdict == Verdict::traps), {},
                detail::raise_limit(Option::max_memory));
  return {std::move(before), edits, 1, edits->size() == 1};
}

}  // namespace mazelint
