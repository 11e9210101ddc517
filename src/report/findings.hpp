#pragma once

#include <string>

#include "mazelint/check.hpp"
#include "report/style.hpp"

namespace mazelint::detail {

/// What the trap is, as in "1 cell at [4, 4] has no way back to the goal".
std::string trap_headline(const Map& map, const Trap& trap);

/// How the player gets in, as in "moving down from [4, 3] cannot be undone".
std::string trap_cause(const Map& map, const Trap& trap);

/// In an editor level: which things give the cells of the last move their traits.
std::vector<std::string> trap_things(const Map& map, const Trap& trap);

/// The cell that a finding points at: where its route ends.
Cell trap_focus(const Trap& trap);

/// The verdict and the counts in a sentence, without the map's name.
std::string verdict_sentence(const Map& map, const CheckResult& result, const Style& style);

/// Prints a finding for each trap, or how close the player gets.
void print_findings(const Map& map, const CheckResult& result, const Style& style,
                    const Print& print);

/// The one line that ends a map's report.
std::string verdict_line(const Map& map, const CheckResult& result, const Style& style);

}  // namespace mazelint::detail
