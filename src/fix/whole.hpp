#pragma once

#include "maze/grid.hpp"
#include "mazelint/fix.hpp"

namespace mazelint::detail {

inline std::uint64_t effort_for(const Grid& grid, const FixOptions& options) {
  return options.effort.value_or(3'000'000 + 200 * grid.layout.cells());
}

inline bool needs_edits(const CheckResult& result) {
  return result.verdict == Verdict::traps || result.verdict == Verdict::unsolvable;
}

/// For a maze that fits in memory whole.
FixResult fix_whole(const Maze& maze, const CheckResult& before, const FixOptions& options);

/// Whether the cell must stay reachable, unless it is closed. A wall that was jumped into need not.
bool is_kept(const Grid& grid, const CheckResult& before, Cell cell);

/// Whether the changed maze is clean, and has kept its cells.
bool is_fixed(const Maze& maze, const Maze& changed, const CheckResult& before,
              const CheckResult& after);

}  // namespace mazelint::detail
