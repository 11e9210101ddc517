#pragma once

// The three steps of fix.cpp: any fix at all, a lower bound, and a search between the two.

#include "fix/conflicts.hpp"

namespace mazelint::detail {

/// Gives each dead end its cheapest way out or, if it has none, closes the way in. That may bring
/// new faults. The graph must hold the whole board. False if no edit was made.
bool fix_greedily(Board& board, const StateGraph& graph, Conflicts& conflicts);

/// Searches each trap of a plain board apart, and makes the edits that it finds, which together may
/// still leave a fault. The graph must hold the whole board, with no start trapped. Returns a lower
/// bound on the edits that keep all cells that are safe now.
std::size_t fix_apart(Board& board, StateGraph& graph, Conflicts& conflicts, Effort& effort);

/// What a search for the fewest further edits came to.
struct Proof {
  std::size_t bound = 0;           ///< Proved. `Diagnosis::kHopeless` if no edits will do.
  std::optional<EditIds> edits{};  ///< As many as `bound`.
  /// The edits that the proof speaks of: every fix has at least `bound` of them.
  EditIds support{};
};

struct Limits {
  std::size_t at_least = 0;  ///< Known already.
  std::size_t at_most = Diagnosis::kHopeless - 1;
  std::int64_t effort = INT64_MAX;  ///< The most to take of what is left.
};

/// For a part, or else the whole board, which is left as it was.
Proof find_fewest(Board& board, Conflicts& conflicts, const Part* part, const Limits& limits,
                  Effort& effort);

}  // namespace mazelint::detail
