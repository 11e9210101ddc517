// A first fix comes from the parts and from greed. Then a few edits at a time are traded for
// fewer, and what effort is left goes into closing the gap to the bound. docs/fix.md has the
// method.

#include "fix/whole.hpp"

#include "fix/search.hpp"

namespace mazelint::detail {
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
        before_(before),
        options_(options),
        board_(grid, options),
        graph_(board_, grid, options.check),
        conflicts_(board_, graph_, kept_cells(grid, before)),
        effort_{static_cast<std::int64_t>(
            std::min<std::uint64_t>(effort_for(grid, options), INT64_MAX / 2))} {}

  void run(FixResult& result) {
    find_first_fix(true);
    if (!best_ && !is_settled()) find_first_fix(false);
    if (!is_settled()) search_whole(0);
    if (options_.edits == EditKinds::any) try_one_kind(EditKinds::open);
    if (options_.edits == EditKinds::any) try_one_kind(EditKinds::close);
    for (std::size_t size = 2; size <= kLargestTrade; ++size) trade(size, effort_);
    drop_needless_edits();
    if (!is_settled() && is_worth_trying(effort_)) search_whole(effort_.left);
    result.ran_out_of_effort = !is_settled();
    if (conflicts_.has_guessed()) bound_ = 1;
    if (bound_ < Diagnosis::kHopeless) result.lower_bound = bound_;
    if (!best_) return;
    if (options_.edits == EditKinds::any) prefer_openings(*best_);
    std::ranges::sort(*best_, {}, [&](EditId edit) { return board_.describe(edit); });
    result.edits.emplace();
    for (const EditId edit : *best_) result.edits->push_back(board_.describe(edit));
  }

 private:
  static constexpr std::size_t kLargestTrade = 4;
  /// For each step that makes the first fix decent. It is enough for all but large maps.
  static constexpr std::int64_t kSideEffort = 4'000'000;

  [[nodiscard]] bool is_settled() const {
    return bound_ >= (best_ ? best_->size() : Diagnosis::kHopeless);
  }

  /// A try for one edit explores the whole board. On a large one, the few tries that the effort
  /// pays for would be most of the time, and save next to nothing.
  [[nodiscard]] bool is_worth_trying(const Effort& effort) const {
    constexpr std::uint64_t kMostEditsATry = 20;
    const auto tries = static_cast<std::uint64_t>(std::max<std::int64_t>(effort.left, 0)) /
                       std::max<std::uint64_t>(before_.states, 1);
    return !best_ || best_->size() / kMostEditsATry <= tries;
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
    if (!is_worth_trying(effort)) return;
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

  /// Of the cells that could be reached at first, those that these edits leave open but cut off.
  std::size_t cells_cut_off(std::span<const EditId> edits, Effort& effort) {
    load(edits);
    graph_.explore(board_.starts(), nullptr, effort);
    std::vector<bool> is_reached(board_.spots());
    for (Node node = 0; node < graph_.size(); ++node) is_reached[graph_.state(node).spot] = true;
    std::size_t cells = 0;
    effort.spend(grid_.layout.cells() / 8);
    grid_.layout.for_each_cell([&](Cell cell) {
      const Spot spot = grid_.layout.spot(cell);
      if (before_.reachable.contains(cell) && !is_reached[spot] && !board_.is_closed(spot)) ++cells;
    });
    return cells;
  }

  /// A way out of a place is better than a wall before it, if it takes no more edits.
  void prefer_openings(EditIds& edits) {
    Effort effort{kSideEffort};
    std::size_t cut_off = cells_cut_off(edits, effort);
    for (const EditId edit : EditIds(edits)) {
      if (cut_off == 0 || effort.is_spent()) return;
      if (slot_of(edit) != Slot::close) continue;
      EditIds other = edits;
      std::erase(other, edit);
      load(other);
      board_.allow_only(EditKinds::open);
      const Proof found = find_fewest(board_, conflicts_, nullptr, {.at_most = 1}, effort);
      board_.allow_only(EditKinds::any);
      if (!found.edits) continue;
      other.insert(other.end(), found.edits->begin(), found.edits->end());
      if (const std::size_t cells = cells_cut_off(other, effort); cells < cut_off) {
        cut_off = cells;
        edits = std::move(other);
      }
    }
  }

  const Grid& grid_;
  const CheckResult& before_;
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
  bool holds = !needs_edits(after);
  grid.layout.for_each_cell([&](Cell cell) {
    if (holds && is_kept(grid_of(maze), before, cell) && !after.reachable.contains(cell))
      holds = grid.tile(cell).wall;
  });
  return holds;
}

FixResult fix_whole(const Maze& maze, const CheckResult& before, const FixOptions& options) {
  FixResult result;
  Fixer(grid_of(maze), before, options).run(result);
  if (!result.edits) return result;
  // The search goes by its own board, so a fix that `check` does not accept shows a bug in one.
  CheckOptions counting = options.check;
  counting.summary = counting.keep_cells = true;
  const Maze changed = edited(maze, *result.edits);
  if (is_fixed(maze, changed, before, check(changed, counting))) return result;
  throw std::logic_error("a bug in mazelint: check refuses the edits that fix found");
}

}  // namespace mazelint::detail
