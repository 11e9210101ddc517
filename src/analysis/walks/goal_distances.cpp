// Method: a walk from the seeds marks each state, and notes each forced move. A breadth-first
// search then goes back from the goals: plain steps are read from the neighbour's side, and the
// forced moves from the notes, so no move needs a reverse rule.

#include "analysis/walks/goal_distances.hpp"

#include <algorithm>

namespace mazelint::detail {

Layer GoalDistances::layer_of(KeySet keys) {
  const Layer layer = sets_.layer_of(keys);
  if (layer < layers_.size()) return layer;
  const std::size_t blocks = grid_.layout.blocks();
  sets_.charge(blocks * (2 * sizeof(Bits) + 64 * sizeof(std::uint32_t)));
  layers_.push_back({Plane(blocks), Plane(blocks), Buffer<std::uint32_t>(64 * blocks)});
  return layer;
}

void GoalDistances::meet(Node node) {
  if (has(layers_[node.layer].seen, node.spot)) return;
  put(layers_[node.layer].seen, node.spot);
  work_.push_back(node);
}

void GoalDistances::explore(State seed) {
  meet({seed.spot, layer_of(seed.keys)});
  for (std::size_t turn = 1; !work_.empty(); ++turn) {
    if (turn % 4096 == 0) search_.poll();
    const Node node = work_.back();
    work_.pop_back();
    for (const Direction direction : kDirections) {
      if (allows(grid_.steps, node.spot, direction))
        meet({grid_.layout.next_spot(node.spot, direction), node.layer});
    }
    if (!grid_.mechanics) continue;
    search_.for_each_forced_move(
        block_of(node.spot), bit_of(node.spot), sets_.keys(node.layer),
        [&](Press /*direction*/, State from, State to) {
          const Node end{to.spot, to.keys == from.keys ? node.layer : layer_of(to.keys)};
          sets_.charge(sizeof(Forced));
          forced_.push_back({end, node});
          put(layers_[end.layer].is_landing, end.spot);
          meet(end);
        });
  }
}

void GoalDistances::measure() {
  std::ranges::sort(forced_, {}, &Forced::to);
  std::uint32_t cells = 1;
  const auto reach = [&](Node node) {
    Marks& marks = layers_[node.layer];
    if (!has(marks.seen, node.spot) || marks.cells[node.spot] != 0) return;
    marks.cells[node.spot] = cells;
    work_.push_back(node);
  };
  for (Layer layer = 0; layer < sets_.size(); ++layer) {
    for (const Cell goal : grid_.goals) reach({grid_.layout.spot(goal), layer});
  }
  for (std::vector<Node> front; !work_.empty(); front.clear()) {
    search_.poll();
    front.swap(work_);
    ++cells;
    for (const Node node : front) {
      for (const Direction side : kDirections) {
        const Spot neighbour = grid_.layout.next_spot(node.spot, side);
        if (allows(grid_.steps, neighbour, opposite(side))) reach({neighbour, node.layer});
      }
      if (!has(layers_[node.layer].is_landing, node.spot)) continue;
      for (const Forced& move : std::ranges::equal_range(forced_, node, {}, &Forced::to))
        reach(move.from);
    }
  }
  forced_ = {};
}

bool GoalDistances::contains(State state) const {
  const std::optional<Layer> layer = sets_.find(state.keys);
  return layer && has(layers_[*layer].seen, state.spot);
}

std::optional<std::uint64_t> GoalDistances::moves_from(State state) const {
  const std::optional<Layer> layer = sets_.find(state.keys);
  const std::uint32_t cells = layer ? layers_[*layer].cells[state.spot] : 0;
  return cells != 0 ? std::optional<std::uint64_t>(cells - 1) : std::nullopt;
}

}  // namespace mazelint::detail
