// Method: one flood from the starts and one back from the goals. On a plain map they are
// independent and run side by side. With mechanics, the forward flood makes each forced move that
// it comes to and records it as a link; the backward flood then follows those links in reverse.

#include "analysis/reach.hpp"

#include "support/tasks.hpp"

namespace mazelint::detail {

Reach::Reach(const Grid& grid, std::size_t max_key_sets, unsigned threads)
    : layers_(grid.layout, max_key_sets) {
  for (const Cell start : grid.starts) {
    const State state = state_at(grid, start);
    layers_[layers_.number_of(state.keys)].reached.add(state.spot);
  }
  if (grid.mechanics) {
    flood_forward(grid);
    flood_backward(grid);
  } else {
    flood_both_ways(grid, threads_for(grid.layout.cells(), threads));
  }
}

void Reach::flood_both_ways(const Grid& grid, unsigned threads) {
  Flood& reached = layers_[0].reached;
  Flood& winning = layers_[0].winning;
  for (const Cell goal : grid.goals) winning.add(grid.layout.spot(goal));
  // If two-way steps join the only start to the only goal, then all that they join to either is
  // both reached and winning. So the floods can share that work out, instead of both doing it.
  if (grid.starts.size() == 1 && grid.goals.size() == 1) {
    std::array<bool, 2> met{};
    side_by_side(
        threads, [&] { met[0] = reached.run_two_way(grid, winning); },
        [&] { met[1] = winning.run_two_way(grid, reached); });
    if (met[0] || met[1]) Flood::unite(reached, winning);
  }
  side_by_side(
      threads, [&] { reached.run(grid, Way::forward); }, [&] { winning.run(grid, Way::backward); });
}

/// Runs the floods of all layers until none has seeds. `visit(layer, block)` hears of each block
/// that gained cells, and may seed any layer.
template <class Visit>
void Reach::settle(const Grid& grid, Way way, Visit visit) {
  BlockList changed;
  for (bool busy = true; busy;) {
    busy = false;
    for (std::uint32_t count = 0; count < layers_.size(); ++count) {
      // Links mostly lead to later layers, so this order leaves little for another round.
      const std::uint32_t layer = way == Way::forward ? count : layers_.size() - 1 - count;
      Flood& flood = way == Way::forward ? layers_[layer].reached : layers_[layer].winning;
      while (!flood.is_settled()) {
        busy = true;
        changed.clear();
        flood.run(grid, way, &changed);
        for (const std::uint32_t block : changed) visit(layer, block);
      }
    }
  }
}

void Reach::flood_forward(const Grid& grid) {
  // Room that is never used costs nothing, while growing would copy the links again and again.
  links_.reserve(std::min<std::size_t>(4 * grid.layout.cells(), std::size_t{1} << 22U));
  std::vector<Plane> done;
  settle(grid, Way::forward, [&](std::uint32_t layer, std::size_t block) {
    while (done.size() <= layer) done.emplace_back(grid.layout.blocks());
    const Bits cells = layers_[layer].reached.cells()[block];
    follow_links(grid, layer, block, cells & ~std::exchange(done[layer][block], cells));
  });
}

void Reach::follow_links(const Grid& grid, std::uint32_t layer, std::size_t block, Bits cells) {
  const KeySet keys = layers_.keys(layer);
  for (const Direction direction : kDirections) {
    for_each_bit(cells & grid.mechanics->steps[block][index_of(direction)], [&](unsigned bit) {
      const Spot from = spot_at(block, bit);
      const std::optional<State> to = forced_move(grid, {from, keys}, direction);
      if (!to) return;
      const std::uint32_t to_layer = to->keys == keys ? layer : layers_.number_of(to->keys);
      layers_[to_layer].reached.add(to->spot);
      links_.push_back({from, to->spot, layer, to_layer, direction});
    });
  }
}

void Reach::flood_backward(const Grid& grid) {
  // The links not yet followed, chained by the layer and block where they end. Indices count from
  // 1, so that the zeros of a fresh buffer are empty chains.
  Buffer<std::size_t> first(layers_.size() * grid.layout.blocks());
  Buffer<std::size_t> next(links_.size() + 1);
  const auto chain = [&](std::uint32_t layer, std::size_t block) {
    return &first[layer * grid.layout.blocks() + block];
  };
  for (std::size_t index = 1; index <= links_.size(); ++index) {
    const Link& link = links_[index - 1];
    next[index] = std::exchange(*chain(link.to_layer, block_of(link.to)), index);
  }
  for (std::uint32_t layer = 0; layer < layers_.size(); ++layer) {
    for (const Cell goal : grid.goals) layers_[layer].winning.add(grid.layout.spot(goal));
  }
  settle(grid, Way::backward, [&](std::uint32_t layer, std::size_t block) {
    for (std::size_t* index = chain(layer, block); *index != 0;) {
      const Link& link = links_[*index - 1];
      if (has(layers_[layer].winning.cells(), link.to)) {
        layers_[link.from_layer].winning.add(link.from);
        *index = next[*index];
      } else {
        index = &next[*index];
      }
    }
  });
}

}  // namespace mazelint::detail
