#pragma once

#include "mazelint/fix.hpp"

namespace mazelint::detail {

/// For a maze with traps that is too large for `fix_whole`. None if no edits near the traps will
/// do.
std::optional<std::vector<Edit>> fix_nearby(const Maze& maze, const CheckResult& before,
                                            const FixOptions& options);

}  // namespace mazelint::detail
