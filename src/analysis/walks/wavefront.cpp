// Method: a level is a list of blocks with the cells just found in each. One shift and mask for
// each direction takes all those cells a step further; forced moves are made one by one.

#include "analysis/walks/wavefront.hpp"

#include <algorithm>

namespace mazelint::detail {

Wavefront::Wavefront(Search& search)
    : search_(search),
      grid_(search.grid),
      layers_(grid_, search.sets),
      launched_(grid_.layout, search.sets) {
  for (const Cell start : grid_.starts) {
    const State state = state_at(grid_, start);
    const Layer layer = search.sets.layer_of(state.keys);
    reach(layer, layers_[layer], block_of(state.spot), bit_of(state.spot), Direction::up);
  }
  collect();
}

inline bool Wavefront::reach(Layer layer, Visits& visits, std::size_t block, Bits cells,
                             Direction direction) {
  Marks& marks = visits.marks[block];
  cells &= ~marks.seen;
  if (cells == 0) return false;
  if (marks.next == 0) next_.push_back({0, static_cast<std::uint32_t>(block), layer});
  marks.seen |= cells;
  marks.next |= cells;
  marks.arrivals.record(cells, direction);
  return true;
}

void Wavefront::make_forced_moves(const Piece& piece) {
  search_.for_each_forced_move(
      piece.block, piece.cells, keys(piece), [&](Direction direction, State from, State to) {
        const Layer layer = to.keys == from.keys ? piece.layer : search_.sets.layer_of(to.keys);
        if (!reach(layer, layers_[layer], block_of(to.spot), bit_of(to.spot), direction)) return;
        Buffer<Steps>& launches = layers_[piece.layer].launches;
        if (launches.empty()) launches = Buffer<Steps>(grid_.layout.blocks());
        launches[piece.block][index_of(direction)] |= bit_of(from.spot);
        launched_.add({from.spot, to.spot, from.keys ^ to.keys, direction});
      });
}

void Wavefront::collect() {
  for (Piece& piece : next_) {
    piece.cells = std::exchange(layers_[piece.layer].marks[piece.block].next, 0);
  }
  front_.swap(next_);
  next_.clear();
}

void Wavefront::advance() {
  ++moves_;
  for (std::size_t index = 0; index < front_.size(); ++index) {
    const Piece& piece = front_[index];
    // With many sets of keys, each piece lies in memory that has long left the cache.
    const Piece& soon = front_[std::min(index + 8, front_.size() - 1)];
    const Visits& theirs = layers_[soon.layer];
    for (const std::size_t block :
         {grid_.layout.next_block(soon.block, Direction::up), std::size_t{soon.block},
          grid_.layout.next_block(soon.block, Direction::down)})
      __builtin_prefetch(&theirs.marks[block]);
    const Steps steps = grid_.steps[piece.block];
    Visits& visits = layers_[piece.layer];
    for_each_direction([&](Direction direction) {
      const Bits movers = piece.cells & steps[index_of(direction)];
      reach(piece.layer, visits, piece.block, step_within(movers, direction), direction);
      reach(piece.layer, visits, grid_.layout.next_block(piece.block, direction),
            step_across(movers, direction), direction);
    });
    if (grid_.mechanics) make_forced_moves(piece);
  }
  collect();
}

/// The state from which the move in this direction was the first to find this one.
State Wavefront::origin_of(State state, Direction direction) const {
  State origin{grid_.layout.next_spot(state.spot, opposite(direction)), state.keys};
  launched_.into(block_of(state.spot), bit_of(state.spot), [&](const Link& link) {
    const State from{link.from, state.keys ^ link.flipped};
    const std::optional<Layer> layer = search_.sets.find(from.keys);
    const Visits* visits = layer ? layers_.find(*layer) : nullptr;
    if (link.direction == direction && visits != nullptr && !visits->launches.empty() &&
        allows(visits->launches, from.spot, direction) &&
        search_.end_of(link, from.keys) == state) {
      origin = from;
    }
  });
  return origin;
}

Path Wavefront::path_to(State state) const {
  Path path{.moves = moves_, .route = std::string(moves_, ' ')};
  const Visits* visits = nullptr;
  KeySet keys = 0;
  for (std::uint64_t move = moves_; move > 0; --move) {
    if (visits == nullptr || keys != state.keys)
      visits = &layers_[search_.sets.layer_of(keys = state.keys)];
    const Direction direction = visits->arrival(state.spot);
    path.route[move - 1] = letter_of(direction);
    state = grid_.mechanics ? origin_of(state, direction)
                            : State{grid_.layout.next_spot(state.spot, opposite(direction))};
  }
  path.start = grid_.layout.cell(state.spot);
  return path;
}

}  // namespace mazelint::detail
