// Method: one flood from the starts and one back from the goals. Steps and slides are taken a block
// at a time. The forward flood finishes each other move on its own, and notes it as a link; the
// backward flood takes those links in reverse. Without any, the floods run side by side.

#include "analysis/floods/forced_floods.hpp"

#include "analysis/floods/slides.hpp"
#include "support/tasks.hpp"

namespace mazelint::detail {
namespace {

/// A flood with its slides, if the map has any.
class SlidingFlood {
 public:
  SlidingFlood(const Grid& grid, Plane& cells)
      : flood(cells),
        grid_(grid),
        cells_(cells),
        slides_(grid.mechanics->has_carriers ? Buffer<Steps>(cells.size()) : Buffer<Steps>()),
        slider_(grid, cells, slides_) {}

  /// Calls `visit(block, states)` whenever a block has been spread, until nothing changes.
  template <class Visit>
  void run(Flow flow, Visit visit) {
    const auto slide = [&](std::size_t block, BlockQueue& queue) {
      if (slides_.empty() || !grid_.mechanics->is_special[block]) return false;
      visit(block,
            flow == Flow::forward ? slider_.forward(block, queue) : slider_.backward(block, queue));
      return true;
    };
    flood.run(grid_, flow, slide,
              [&](std::size_t block) { visit(block, BlockStates{cells_[block]}); });
  }

  /// For a backward flood: adds the states from which the link is taken.
  void add_before(const Link& link) {
    if (link.is_press || !link.direction) return flood.add(link.from);
    if (slider_.add_step(link.from, *link.direction)) flood.revisit(block_of(link.from));
  }

  Flood flood;

 private:
  const Grid& grid_;
  Plane& cells_;
  Buffer<Steps> slides_;
  Slider slider_;
};

void flood_forward(Search& search, Plane& reached, Links& links) {
  const Grid& grid = search.grid;
  SlidingFlood forward(grid, reached);
  for (const Cell start : grid.starts) forward.flood.add(grid.layout.spot(start));
  const auto follow = [&](std::size_t block, Bits cells, Press direction, bool is_press) {
    for_each_bit(cells, [&](unsigned bit) {
      Link link{.from = spot_at(block, bit), .direction = direction, .is_press = is_press};
      link.to = search.end_of(link, 0).spot;
      links.add(link);
      forward.flood.add(link.to);
    });
  };
  Plane rested(reached.size());
  Buffer<Steps> slid(grid.mechanics->has_carriers ? reached.size() : 1);
  forward.run(Flow::forward, [&](std::size_t block, const BlockStates& states) {
    if (!grid.mechanics->is_special[block]) return;
    const Features& has = grid.mechanics->features[block];
    const Bits fresh = states.rests & ~std::exchange(rested[block], states.rests);
    for_each_direction([&](Direction direction) {
      const std::size_t d = index_of(direction);
      Bits movers = fresh & ~has.mats[d];
      if (states.slides[d] != 0)
        movers |= states.slides[d] & ~std::exchange(slid[block][d], states.slides[d]);
      follow(block, movers & has.checked[d], direction, false);
    });
    for (const Press each : kPresses) follow(block, fresh & has.mats[number_of(each)], each, true);
  });
}

void flood_backward(const Grid& grid, Plane& winning, const Links& links) {
  SlidingFlood backward(grid, winning);
  for (const Cell goal : grid.goals) backward.flood.add(grid.layout.spot(goal));
  Plane seen(winning.size());
  backward.run(Flow::backward, [&](std::size_t block, const BlockStates& states) {
    links.into(block, states.rests & ~std::exchange(seen[block], states.rests),
               [&](const Link& link) { backward.add_before(link); });
  });
}

}  // namespace

void flood_with_mechanics(Search& search, unsigned threads, Plane& reached, Plane& winning) {
  const Grid& grid = search.grid;
  Links links(grid.layout);
  side_by_side(
      grid.mechanics->only_slides ? threads_for(grid.layout.cells(), threads) : 1,
      [&] { flood_forward(search, reached, links); },
      [&] { flood_backward(grid, winning, links); });
}

}  // namespace mazelint::detail
