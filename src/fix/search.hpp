#pragma once

#include "fix/conflicts.hpp"

namespace mazelint::detail {

/// What a search for the fewest further edits came to.
struct Findings {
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
Findings find_fewest(Board& board, Conflicts& conflicts, const Part* part, const Limits& limits,
                     Effort& effort);

}  // namespace mazelint::detail
