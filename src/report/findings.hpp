#pragma once

#include <string>

#include "mazelint/check.hpp"
#include "report/style.hpp"

namespace mazelint::detail {

/// One trap in words.
struct Finding {
  Finding(const Map& map, const CheckResult& result, const Trap& trap, const Style& style);

  Cell focus;                      ///< Where its route ends.
  std::string headline;            ///< "1 cell at [4, 4] has no way back to the goal"
  std::string cause;               ///< "moving down from [4, 3] cannot be undone"
  std::vector<std::string> notes;  ///< The route, what was lost on it, and what is to blame.
};

/// The verdict and the counts in a sentence, without the map's name.
std::string verdict_sentence(const Map& map, const CheckResult& result, const Style& style);

/// Prints a finding for each trap, or how close the player gets.
void print_findings(const Map& map, const CheckResult& result, const Style& style,
                    const Print& print);

/// ", taking 1 door as open", or nothing.
std::string assumptions_of(const Map& map);

/// The one line that ends a map's report.
std::string verdict_line(const Map& map, const CheckResult& result, const Style& style);

}  // namespace mazelint::detail
