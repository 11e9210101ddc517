#pragma once

#include "fix/conflicts.hpp"

namespace mazelint::detail {

/// Gives each dead end its cheapest way out or, if it has none, closes the way in. That may bring
/// new faults. The graph must hold the whole board. False if no edit was made.
bool fix_greedily(Board& board, const StateGraph& graph, Conflicts& conflicts);

}  // namespace mazelint::detail
