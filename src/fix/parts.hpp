#pragma once

#include "fix/conflicts.hpp"

namespace mazelint::detail {

/// Searches each trap of a plain board apart, and makes the edits that it finds, which together may
/// still leave a fault. The graph must hold the whole board, with no start trapped. Returns a lower
/// bound on the edits that keep all cells that are safe now.
std::size_t fix_apart(Board& board, StateGraph& graph, Conflicts& conflicts, Effort& effort);

}  // namespace mazelint::detail
