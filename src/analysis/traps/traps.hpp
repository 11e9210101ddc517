#pragma once

#include <map>
#include <vector>

#include "analysis/floods/patches.hpp"
#include "analysis/reach.hpp"
#include "mazelint/check.hpp"

namespace mazelint::detail {

/// Sorts trap cells into traps on demand, at a cost that follows each trap's own size.
class TrapGroups {
 public:
  TrapGroups(Search& search, const Reach& reach);

  /// Makes all traps untaken.
  void reset();

  /// The trap cells of a block that belong to no trap taken so far.
  [[nodiscard]] Bits untaken(std::size_t block) const { return untaken_[block]; }

  /// The whole trap around an untaken cell, with its blocks in rising order.
  Group take(Spot spot);

  /// Calls `visit(group)` for each trap that is untaken.
  template <class Visit>
  void take_all(Visit visit) {
    for (std::size_t block = 0; block < untaken_.size(); ++block) {
      while (untaken_[block] != 0) visit(take(spot_at(block, first_bit(untaken_[block]))));
    }
  }

  /// The trap's size, cells, bounds and entries; `entries` gets all of them, sorted.
  Trap describe(const Group& group, std::vector<Entry>* entries = nullptr) const;

 private:
  template <class Visit>
  void for_each_entry(const Group& group, Visit visit) const;

  const Grid& grid_;
  const Reach& reach_;
  Plane untaken_;
  Links ties_;     ///< The forced moves out of trap states, and each again in reverse.
  Links entries_;  ///< The moves into trap states from safe ones; without keys, only forced ones.
};

/// The reason of each allowed trap, by its first cell.
using Reasons = std::map<Cell, std::string>;

/// Puts the allowed cells and the unused allowances into `result`, and leaves all traps untaken.
Reasons apply_allowances(const Grid& grid, const Reach& reach, TrapGroups& groups,
                         const CheckOptions& options, CheckResult& result);

/// For a solvable maze whose `result.trap_cells` counts all trap cells: sets the allowed traps
/// apart and, unless only a summary is wanted, lists the nearest traps with their routes.
void explain_traps(Search& search, const Reach& reach, const CheckOptions& options,
                   CheckResult& result);

/// For an unsolvable maze: how close the player gets.
std::optional<Approach> closest_approach(Search& search, const Reach& reach);

}  // namespace mazelint::detail
