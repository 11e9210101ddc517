// Method: a level is a list of blocks with the cells just found in each. One shift and mask for
// each direction takes all those cells a step further; forced moves are made one by one.

#include "analysis/wavefront.hpp"

#include <algorithm>

namespace mazelint::detail {

Wavefront::Wavefront(const Grid& grid, std::size_t max_key_sets)
    : grid_(grid), layers_(grid.layout, max_key_sets) {
  for (const Cell start : grid.starts) {
    const State state = state_at(grid, start);
    reach(layers_.number_of(state.keys), block_of(state.spot), bit_of(state.spot), Direction::up);
  }
  collect();
}

inline bool Wavefront::reach(std::uint32_t layer, std::size_t block, Bits cells,
                             Direction direction) {
  Marks& marks = layers_[layer].marks[block];
  cells &= ~marks.seen;
  if (cells == 0) return false;
  if (marks.next == 0) next_.push_back({0, static_cast<std::uint32_t>(block), layer});
  marks.seen |= cells;
  marks.next |= cells;
  layers_[layer].trail.record(block, cells, direction);
  return true;
}

void Wavefront::make_forced_moves(const Piece& piece) {
  for (const Direction direction : kDirections) {
    const Bits movers = piece.cells & grid_.mechanics->steps[piece.block][index_of(direction)];
    for_each_bit(movers, [&](unsigned bit) {
      const State from{spot_at(piece.block, bit), keys(piece)};
      const std::optional<State> to = forced_move(grid_, from, direction);
      if (!to) return;
      const std::uint32_t layer = to->keys == from.keys ? piece.layer : layers_.number_of(to->keys);
      if (reach(layer, block_of(to->spot), bit_of(to->spot), direction)) {
        jumps_.push_back({moves_, from, *to});
      }
    });
  }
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
  for (const Piece& piece : front_) {
    const Steps steps = grid_.steps[piece.block];
    for_each_direction([&](Direction direction) {
      const Bits movers = piece.cells & steps[index_of(direction)];
      reach(piece.layer, piece.block, step_within(movers, direction), direction);
      reach(piece.layer, grid_.layout.next_block(piece.block, direction),
            step_across(movers, direction), direction);
    });
    if (grid_.mechanics) make_forced_moves(piece);
  }
  collect();
}

Path Wavefront::path_to(State state) const {
  Path path{.moves = moves_, .route = std::string(moves_, ' ')};
  const Visits* layer = &layers_[layers_.find(state.keys)];
  for (std::uint64_t move = moves_; move > 0; --move) {
    const Direction direction = layer->trail.arrival(state.spot);
    path.route[move - 1] = letter_of(direction);
    const auto jumps = std::ranges::equal_range(jumps_, move, {}, &Jump::moves);
    if (const auto jump = std::ranges::find(jumps, state, &Jump::to); jump != jumps.end()) {
      state = jump->from;
      layer = &layers_[layers_.find(state.keys)];
    } else {
      state.spot = grid_.layout.next_spot(state.spot, opposite(direction));
    }
  }
  path.start = grid_.layout.cell(state.spot);
  return path;
}

}  // namespace mazelint::detail
