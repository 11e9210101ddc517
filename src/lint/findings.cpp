// Which findings a report has, and in what order.

#include "mazelint/lint.hpp"

#include "maze/grid.hpp"

namespace mazelint {
namespace detail {
namespace {

void add_breaches(const CheckResult& result, std::vector<Finding>& all) {
  for (std::size_t index = 0; const Breach& breach : result.breaches)
    all.push_back({code_of(breach.kind), breach.cell, BreachNumber{index++}});
}

void add_results(const CheckResult& result, const Analysed& whole, std::vector<Finding>& all) {
  if (result.verdict == Verdict::unsolvable && !whole.is_unsolvable_allowed)
    all.push_back(result.approach
                      ? Finding{Code::unsolvable, result.approach->cell, *result.approach}
                      : Finding{Code::unsolvable});
  for (std::size_t index = 0; index < result.traps.size(); ++index) {
    if (!result.traps[index].allowed)
      all.push_back({Code::trap, result.traps[index].focus(), TrapNumber{index}});
  }
  add_breaches(result, all);
}

void add_summary(const CheckResult& result, const Analysed& whole, std::vector<Finding>& all) {
  if (result.verdict == Verdict::traps) all.push_back({Code::trap});
  if (result.verdict == Verdict::unsolvable && !whole.is_unsolvable_allowed)
    all.push_back({Code::unsolvable});
  for (const BreachKind kind : result.breach_kinds) {
    if (all.empty() || all.back().code != code_of(kind)) all.push_back({code_of(kind)});
  }
}

std::vector<Finding> every_finding(const Report& report, bool as_summary) {
  std::vector<Finding> all;
  if (report.map() == nullptr || !report.doubts().empty()) return all;
  const Analysed& whole = *Analysed::of(report);
  all.reserve(whole.faults.size());
  for (const Remark& fault : whole.faults)
    all.push_back(
        {.code = fault.code, .cell = fault.cell, .data = fault.message, .place = fault.place});
  if (const CheckResult* result = report.checked()) {
    (as_summary || whole.is_summary ? add_summary : add_results)(*result, whole, all);
  } else if (report.fixed() != nullptr) {
    add_breaches(report.fixed()->before, all);
  }
  return all;
}

/// Folds each finding into an earlier one that has the same cause.
class Folder {
 public:
  explicit Folder(const Report& report) : game_(*report.map()), result_(report.checked()) {
    for (std::size_t index = 0; result_ != nullptr && index < result_->traps.size(); ++index) {
      const Trap& trap = result_->traps[index];
      if (trap.entry && !trap.allowed) untold_[trap.entry->to] = index;
    }
  }

  std::vector<Finding> fold(std::vector<Finding> all) && {
    std::vector<Finding> told;
    std::map<std::pair<Code, std::string>, std::size_t> by_cause;
    for (Finding& finding : all) {
      if (auto* number = std::get_if<TrapNumber>(&finding.data)) {
        const Trap& trap = result_->traps[number->index];
        if (trap.entry && untold_.erase(trap.entry->to) == 0) continue;
        if (trap.entry) add_neighbours(*number, finding.others);
      } else if (const std::string cause = cause_of(finding); finding.cell && !cause.empty()) {
        const auto [first, is_new] = by_cause.try_emplace({finding.code, cause}, told.size());
        if (!is_new) told[first->second].others.push_back(*finding.cell);
        if (!is_new) continue;
      }
      told.push_back(std::move(finding));
    }
    return told;
  }

 private:
  /// A place that several warps miss, or a map or room that is never reached. Empty for any other.
  std::string cause_of(const Finding& finding) {
    if (const auto* fault = std::get_if<Message>(&finding.data)) {
      const auto* address = std::get_if<Quoted>(fault->value("address"));
      return address != nullptr ? address->text : "";
    }
    if (finding.code != Code::unreachable || !finding.cell || result_ == nullptr) return {};
    return std::ranges::binary_search(result_->unreachable_maps, game_.locate(*finding.cell).map)
               ? game_.address(*finding.cell).map
               : to_string(game_.address(room_of(*finding.cell)));
  }

  /// One cell for all the open ones around it that are out of reach, as far as a look round goes.
  Cell room_of(Cell first) {
    constexpr std::size_t kMostCells = 20'000;
    const Grid& grid = grid_of(game_.maze);
    if (const auto known = rooms_.find(first); known != rooms_.end()) return known->second;
    std::vector<Cell> cells{first};
    for (std::size_t done = 0; done < std::min(cells.size(), kMostCells); ++done) {
      for (const Direction side : kDirections) {
        const Cell next = next_to(cells[done], side);
        if (!grid.layout.contains(next) || grid.tile(next).wall ||
            grid.has_thin_wall(cells[done], side) || result_->reachable.contains(next))
          continue;
        const auto [room, is_new] = rooms_.try_emplace(next, first);
        if (room->second != first) return room->second;
        if (is_new) cells.push_back(next);
      }
    }
    return first;
  }

  /// The traps that lie beside it, and are entered by the same kind of move.
  void add_neighbours(TrapNumber& number, std::vector<Cell>& cells) {
    const auto way_in = [&](std::size_t index) {
      const Trap& trap = result_->traps[index];
      return std::tuple(trap.route.back(), grid_of(game_.maze).kind(trap.focus()),
                        std::cref(trap.keys).get(), std::cref(trap.missing_keys).get());
    };
    for (std::size_t done = 0; done <= number.alike.size(); ++done) {
      const Cell at = result_->traps[done == 0 ? number.index : number.alike[done - 1]].focus();
      Layout(3, 3, {at.x - 1, at.y - 1}).for_each_cell([&](Cell cell) {
        const auto other = untold_.find(cell);
        if (other == untold_.end() || way_in(other->second) != way_in(number.index)) return;
        number.alike.push_back(untold_.extract(other).mapped());
        cells.push_back(cell);
      });
    }
  }

  const Game& game_;
  const CheckResult* result_;
  std::map<Cell, std::size_t> untold_;  ///< Traps, by where their points of no return end.
  std::map<Cell, Cell> rooms_;
};

/// A fault may well be the cause of the rest, so it counts as the largest.
std::uint64_t cells_of(const Report& report, const Finding& finding) {
  const CheckResult* result = report.check_result();
  if (const auto* breach = std::get_if<BreachNumber>(&finding.data))
    return result->breaches[breach->index].size + finding.others.size();
  const auto* trap = std::get_if<TrapNumber>(&finding.data);
  if (trap == nullptr) return UINT64_MAX;
  std::uint64_t cells = result->traps[trap->index].size;
  for (const std::size_t index : trap->alike) cells += result->traps[index].size;
  return cells;
}

}  // namespace
}  // namespace detail

std::vector<Finding> Report::findings(bool as_summary) const {
  return map() != nullptr && map()->is_world() ? findings_by_cause(as_summary)
                                               : detail::every_finding(*this, as_summary);
}

std::vector<Finding> Report::findings_by_cause(bool as_summary) const {
  std::vector<Finding> all = detail::every_finding(*this, as_summary);
  if (all.empty()) return all;
  all = detail::Folder(*this).fold(std::move(all));
  if (!map()->is_world()) return all;
  std::ranges::stable_sort(all, {}, [&](const Finding& each) {
    return std::pair(each.cell && map()->is_left_over(*each.cell), ~detail::cells_of(*this, each));
  });
  return all;
}

}  // namespace mazelint
