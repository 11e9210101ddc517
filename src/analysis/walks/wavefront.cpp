// Method: a level is a list of blocks with the cells just found in each. One shift and mask for
// each direction takes all those cells a step further; forced moves are made one by one.

#include "analysis/walks/wavefront.hpp"

#include <algorithm>

namespace mazelint::detail {
namespace {

/// An arrival has two bits, and the link tells the action key from a direction.
Direction as_arrival(Press press) { return press.value_or(Direction::up); }

}  // namespace

Wavefront::Wavefront(Search& search, std::uint64_t max_memory)
    : search_(search),
      grid_(search.grid),
      sets_(grid_, search.max_key_sets, max_memory),
      launched_(grid_.layout) {
  for (const Cell start : grid_.starts) begin_at(state_at(grid_, start));
  collect();
}

Wavefront::Wavefront(Search& search, Path lead, State end, KeySet next)
    : search_(search),
      grid_(search.grid),
      sets_(grid_, SIZE_MAX, UINT64_MAX),
      lead_(std::move(lead)),
      only_{grid_.mechanics->keys.with_height(end.keys, 0), next},
      launched_(grid_.layout) {
  begin_at(end);
  collect();
}

Layer Wavefront::layer_of(KeySet keys) {
  const Layer layer = sets_.layer_of(keys);
  if (layer < layers_.size()) return layer;
  sets_.charge(grid_.layout.blocks() * (sizeof(Marks) + sizeof(Presses)));
  layers_.emplace_back(grid_.layout.blocks());
  return layer;
}

void Wavefront::begin_at(State state) {
  const Layer layer = layer_of(state.keys);
  reach(layer, layers_[layer], block_of(state.spot), bit_of(state.spot), Direction::up);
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
      piece.block, piece.cells, keys(piece), [&](Press direction, State from, State to) {
        if (to.keys != from.keys && !only_.empty() &&
            std::ranges::count(only_, grid_.mechanics->keys.with_height(to.keys, 0)) == 0)
          return;
        const Layer layer = to.keys == from.keys ? piece.layer : layer_of(to.keys);
        if (!reach(layer, layers_[layer], block_of(to.spot), bit_of(to.spot),
                   as_arrival(direction)))
          return;
        Buffer<Presses>& launches = layers_[piece.layer].launches;
        if (launches.empty()) launches = Buffer<Presses>(grid_.layout.blocks());
        launches[piece.block][number_of(direction)] |= bit_of(from.spot);
        // One link stands for all the sets with which a move went alike.
        const Link link{from.spot, to.spot, grid_.mechanics->keys.differing(from.keys, to.keys),
                        direction};
        bool is_known = false;
        launched_.into(block_of(to.spot), bit_of(to.spot),
                       [&](const Link& each) { is_known = is_known || each == link; });
        if (!is_known) launched_.add(link);
      });
}

void Wavefront::collect() {
  for (Piece& piece : next_) {
    piece.cells = std::exchange(layers_[piece.layer].marks[piece.block].next, 0);
    if (grid_.mechanics) found_ += count_bits(piece.cells);
  }
  front_.swap(next_);
  next_.clear();
}

void Wavefront::advance() {
  search_.poll();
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
std::pair<State, Press> Wavefront::origin_of(State state, Direction direction) const {
  std::pair<State, Press> origin{
      {grid_.layout.next_spot(state.spot, opposite(direction)), state.keys}, direction};
  launched_.into(block_of(state.spot), bit_of(state.spot), [&](const Link& link) {
    if (as_arrival(link.direction) != direction) return;
    const State from{link.from, grid_.mechanics->keys.differing(state.keys, link.flipped)};
    const std::optional<Layer> layer = sets_.find(from.keys);
    const Visits* visits = layer ? &layers_[*layer] : nullptr;
    if (visits != nullptr && !visits->launches.empty() &&
        (visits->launches[block_of(from.spot)][number_of(link.direction)] & bit_of(from.spot)) !=
            0 &&
        search_.end_of(link, from.keys) == state) {
      origin = {from, link.direction};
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
      visits = &layers_[sets_.find(keys = state.keys).value_or(0)];
    const Direction direction = visits->arrival(state.spot);
    Press pressed = direction;
    if (grid_.mechanics) {
      std::tie(state, pressed) = origin_of(state, direction);
    } else {
      state.spot = grid_.layout.next_spot(state.spot, opposite(direction));
    }
    path.route[move - 1] = letter_for(pressed);
  }
  if (only_.empty()) return {moves_, grid_.layout.cell(state.spot), std::move(path.route)};
  return {lead_.moves + moves_, lead_.start, lead_.route + path.route};
}

}  // namespace mazelint::detail
