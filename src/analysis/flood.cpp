#include "analysis/flood.hpp"

namespace mazelint::detail {
namespace {

template <Way kWay>
void spread(const Grid& grid, Bits* seen, BlockList& work, BlockList* changed) {
  const Layout layout = grid.layout;
  const Steps* steps = grid.steps.data();
  while (!work.empty()) {
    const std::size_t block = work.back();
    work.pop_back();
    if (changed) changed->push_back(static_cast<std::uint32_t>(block));
    Bits cells = seen[block];
    for (Bits before = 0; before != cells;) {
      before = cells;
      for_each_direction([&](Direction d) {
        cells |= kWay == Way::forward ? step_within(cells & steps[block][index_of(d)], d)
                                      : step_within(cells, opposite(d)) & steps[block][index_of(d)];
      });
    }
    seen[block] = cells;
    for_each_direction([&](Direction d) {
      const std::size_t next = layout.next_block(block, d);
      const Bits out = kWay == Way::forward
                           ? step_across(cells & steps[block][index_of(d)], d)
                           : step_across(cells, d) & steps[next][index_of(opposite(d))];
      if (out & ~seen[next]) {
        seen[next] |= out;
        work.push_back(static_cast<std::uint32_t>(next));
      }
    });
  }
}

}  // namespace

void Flood::run(const Grid& grid, Way way, BlockList* changed) {
  if (way == Way::forward)
    spread<Way::forward>(grid, cells_.data(), seeds_, changed);
  else
    spread<Way::backward>(grid, cells_.data(), seeds_, changed);
}

}  // namespace mazelint::detail
