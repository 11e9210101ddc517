// Method: one flood from the starts and one back from the goals, in a layer for each set of keys.
// Steps and slides are the same in all layers, and are taken a block at a time. The forward flood
// finishes each move that meets an effect on its own, and notes it as a link, once for all layers;
// the backward flood tries those links in reverse. Without effects the floods run side by side.

#include "analysis/floods/reach.hpp"

#include "analysis/floods/plain_floods.hpp"
#include "analysis/floods/slides.hpp"
#include "support/tasks.hpp"

namespace mazelint::detail {
namespace {

/// What a layer needs only while it is being flooded.
struct Scratch {
  explicit Scratch(std::size_t blocks) : handled(blocks) {}
  static std::size_t bytes_per_block(const Grid& grid) {
    return sizeof(Bits) + (grid.mechanics->has_carriers ? sizeof(Steps) : 0);
  }

  Slider slider(const Grid& grid, Flood& flood) {
    if (grid.mechanics->has_carriers && slides.empty()) slides = Buffer<Steps>(handled.size());
    return {grid, flood.cells(), slides};
  }
  /// Those of a block's resting cells that have not been seen here before.
  Bits fresh(std::size_t block, Bits rests) {
    return rests & ~std::exchange(handled[block], rests);
  }

  Plane handled;
  Buffer<Steps> slides;
};

}  // namespace

Reach::Reach(Search& search, unsigned threads)
    : search_(search), grid_(search.grid), floods_(grid_, search.sets) {
  for (const Cell start : grid_.starts) {
    const State state = state_at(grid_, start);
    floods_[search.sets.layer_of(state.keys)].reached.add(state.spot);
  }
  if (!grid_.mechanics) {
    PlainFloods(grid_, threads).copy_to(floods_[0].reached.cells(), floods_[0].winning.cells());
    return;
  }
  threads = threads_for(grid_.layout.cells(), threads);
  Links links(grid_.layout, search.sets);
  side_by_side(
      grid_.mechanics->only_carries() ? threads : 1, [&] { flood_forward(links); },
      [&] { flood_backward(links); });
}

/// Calls `run(layer, flood)`, which may seed any layer, until no flood has seeds.
template <class Run>
void Reach::settle(Flow flow, Run run) {
  for (bool busy = true; busy;) {
    busy = false;
    for (Layer count = 0; count < layers(); ++count) {
      // Links mostly lead to later layers, so this order leaves little for another round.
      const Layer layer = flow == Flow::forward ? count : layers() - 1 - count;
      Flood& flood = flow == Flow::forward ? floods_[layer].reached : floods_[layer].winning;
      for (; !flood.is_settled(); busy = true) run(layer, flood);
    }
  }
}

void Reach::flood_forward(Links& links) {
  PerLayer<Scratch> scratch(grid_, search_.sets);
  settle(Flow::forward, [&](Layer layer, Flood& flood) {
    const KeySet keys = search_.sets.keys(layer);
    const auto follow = [&](Link link) {
      const State to = search_.end_of(link, keys);
      link.to = to.spot;
      link.flipped = to.keys ^ keys;
      links.add(link);
      floods_[link.flipped == 0 ? layer : search_.sets.layer_of(to.keys)].reached.add(to.spot);
    };
    Scratch& own = scratch[layer];
    const Slider slider = own.slider(grid_, flood);
    flood.run(grid_, Flow::forward, [&](std::size_t block, BlockQueue& queue) {
      const BlockStates states = slider.forward(block, queue);
      const Bits fresh = own.fresh(block, states.rests);
      const Features& has = grid_.mechanics->features[block];
      for_each_direction([&](Direction direction) {
        const std::size_t d = index_of(direction);
        for_each_bit(
            ((fresh & ~has.mats[d]) | states.slides[d]) & has.checked[d], [&](unsigned bit) {
              follow({.from = spot_at(block, bit), .direction = direction, .is_press = false});
            });
        for_each_bit(fresh & has.mats[d], [&](unsigned bit) {
          follow({.from = spot_at(block, bit), .direction = direction});
        });
      });
    });
  });
}

void Reach::flood_backward(const Links& links) {
  PerLayer<Scratch> scratch(grid_, search_.sets);
  for (Layer layer = 0; layer < layers(); ++layer) {
    for (const Cell goal : grid_.goals) floods_[layer].winning.add(grid_.layout.spot(goal));
  }
  settle(Flow::backward, [&](Layer layer, Flood& flood) {
    const KeySet keys = search_.sets.keys(layer);
    const auto follow = [&](const Link& link) {
      const std::optional<Layer> before =
          link.flipped == 0 ? layer : search_.sets.find(keys ^ link.flipped);
      if (!before || search_.end_of(link, keys ^ link.flipped) != State{link.to, keys}) return;
      Flood& winning = floods_[*before].winning;
      if (link.is_press) {
        winning.add(link.from);
      } else if (scratch[*before].slider(grid_, winning).add_step(link.from, link.direction)) {
        winning.revisit(block_of(link.from));
      }
    };
    Scratch& own = scratch[layer];
    const Slider slider = own.slider(grid_, flood);
    flood.run(grid_, Flow::backward, [&](std::size_t block, BlockQueue& queue) {
      links.into(block, own.fresh(block, slider.backward(block, queue).rests), follow);
    });
  });
}

}  // namespace mazelint::detail
