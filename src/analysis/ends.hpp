#pragma once

#include "maze/grid.hpp"

namespace mazelint::detail {

inline void require_ends(const Grid& grid) {
  if (grid.starts.empty())
    throw Error(say::maze_without_start(), {}, {{say::mark_or_give(), Option::starts}});
  if (grid.goals.empty())
    throw Error(say::maze_without_goal(), {}, {{say::mark_or_give(), Option::goals}});
}

}  // namespace mazelint::detail
