#pragma once

#include "mazelint/lint.hpp"

namespace mazelint::detail {

/// One reading of a game: its result, and the faults that count. No doubt is weighed.
Analysed analyse(Game game, const Analysis& analysis);

/// Finds the doubts that the report's answer depends on. Those that have no second reading become
/// warnings if it is not clean anyway.
void weigh_doubts(Report& report, const Analysis& analysis);

}  // namespace mazelint::detail
