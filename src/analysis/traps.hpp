#pragma once

#include <utility>
#include <vector>

#include "analysis/floods/reach.hpp"
#include "mazelint/check.hpp"

namespace mazelint::detail {

/// The cells of one trap, as blocks in rising order with their bits.
using Group = std::vector<std::pair<std::size_t, Bits>>;

/// Sorts trap cells into traps on demand, at a cost that follows each trap's own size.
class TrapGroups {
 public:
  TrapGroups(Search& search, const Reach& reach);

  /// Makes all traps untaken.
  void reset();

  /// The trap cells of a block that belong to no trap taken so far.
  [[nodiscard]] Bits untaken(std::size_t block) const { return untaken_[block]; }

  /// The whole trap around an untaken cell.
  Group take(Spot spot);

  /// The trap's size, cells, bounds and entries; `entries` gets all of them, sorted.
  Trap describe(const Group& group, std::vector<Entry>* entries = nullptr) const;

 private:
  template <class Visit>
  void for_each_entry(const Group& group, Visit visit) const;

  const Grid& grid_;
  const Reach& reach_;
  Plane untaken_;
  Links ties_;     ///< The forced moves out of trap states.
  Links entries_;  ///< The forced moves into trap states, from safe ones.
};

/// For a solvable maze whose `result.trap_cells` counts all trap cells: sets the allowed traps
/// apart and, unless only a summary is wanted, lists the nearest traps with their routes.
void explain_traps(Search& search, const Reach& reach, const CheckOptions& options,
                   CheckResult& result);

/// For an unsolvable maze: how close the player gets.
std::optional<Approach> closest_approach(Search& search, const Reach& reach);

}  // namespace mazelint::detail
