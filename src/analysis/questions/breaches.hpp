#pragma once

#include "analysis/questions/offences.hpp"

namespace mazelint::detail {

inline bool has_questions(const Grid& grid, const CheckOptions& options) {
  return options.open_edges || grid.legend->asks_questions();
}

/// Counts the breaches and, unless only a summary is wanted, lists the largest with their routes.
void find_breaches(Search& search, const Reach& reach, const CheckOptions& options,
                   CheckResult& result);

/// What would allow each breach that the options do not.
std::vector<AllowedFinding> all_breaches(Search& search, const Reach& reach,
                                         const CheckOptions& options);

}  // namespace mazelint::detail
