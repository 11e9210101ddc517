#pragma once

// Floods whose cost follows the patch that they find, and not the map.

#include <utility>
#include <vector>

#include "maze/grid.hpp"

namespace mazelint::detail {

/// Cells as blocks with their bits.
using Group = std::vector<std::pair<std::size_t, Bits>>;

/// Takes out of `open` all that is joined to the cells of `work`, and calls `visit(block, cells)`
/// for each piece, which may add more work. Neighbours are joined by plain steps both ways, or else
/// by a step in either direction.
template <bool kNeedsBothWays, class Visit>
void take_patch(const Grid& grid, Plane& open, Group& work, Visit visit) {
  for (std::size_t done = 0; done < work.size(); ++done) {
    const std::size_t block = work[done].first;
    Bits cells = work[done].second & open[block];
    if (cells == 0) continue;
    // The cells of `to` that are joined to their neighbour on the near side.
    const auto joinable = [&](std::size_t to, Direction direction, auto step) {
      const Bits there = step(grid.steps[block][index_of(direction)], direction);
      const Bits back = step(~Bits{0}, direction) & grid.steps[to][index_of(opposite(direction))];
      return (kNeedsBothWays ? there & back : there | back) & open[to];
    };
    Steps within{};
    for_each_direction([&](Direction direction) {
      within[index_of(direction)] = joinable(block, direction, step_within);
    });
    cells = fill_block(cells, within);
    open[block] &= ~cells;
    for_each_direction([&](Direction direction) {
      const std::size_t next = grid.layout.next_block(block, direction);
      if (const Bits more = step_across(cells, direction) & joinable(next, direction, step_across))
        work.emplace_back(next, more);
    });
    visit(block, cells);
  }
  work.clear();
}

}  // namespace mazelint::detail
