#pragma once

#include "maze/grid.hpp"

namespace mazelint::detail {

inline void require_ends(const Grid& grid) {
  if (grid.starts.empty())
    throw Error("no-start", "the maze has no start", {},
                {{"mark one, or give it with", Option::starts}});
  if (grid.goals.empty())
    throw Error("no-goal", "the maze has no goal", {},
                {{"mark one, or give it with", Option::goals}});
}

}  // namespace mazelint::detail
