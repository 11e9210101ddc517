#pragma once

#include "analysis/floods/reach.hpp"
#include "mazelint/check.hpp"

namespace mazelint::detail {

/// For a solvable maze whose `result.trap_cells` counts all trap cells: sets the allowed traps
/// apart and, unless only a summary is wanted, lists the nearest traps with their routes.
void explain_traps(Search& search, const Reach& reach, const CheckOptions& options,
                   CheckResult& result);

/// For an unsolvable maze: how close the player gets.
std::optional<Approach> closest_approach(Search& search, const Reach& reach);

}  // namespace mazelint::detail
