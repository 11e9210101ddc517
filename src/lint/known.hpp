#pragma once

// Findings that the config or a baseline accepts.

#include "mazelint/lint.hpp"

namespace mazelint::detail {

/// Takes the accepted faults out of an analysis, and says which entries had no use.
void apply_allowances(Analysed& whole, const CheckResult& result,
                      const std::vector<Allowance>& allow);

/// All that a baseline must hold for the game to pass.
Known all_that_is_found(Game game, CheckOptions options);

/// Adds the game's own allowances and settings.
CheckOptions options_for(const Game& game, CheckOptions options);

}  // namespace mazelint::detail
