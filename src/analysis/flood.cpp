// Method: a queue of blocks. A block is filled to a fixed point with doubling shifts (Kogge and
// Stone's prefix network), so a straight run costs the same whatever its length; then its edge
// cells step into the four neighbours, which are queued without a branch if they gain anything.
// First in, first out keeps the next blocks known, so they can be fetched ahead, and lets arrivals
// merge.

#include "analysis/flood.hpp"

#include <atomic>

#include "bits/runs.hpp"
#include "maze/mechanics.hpp"

namespace mazelint::detail {
namespace {

/// `enterable` has, for each direction, the cells that a step within the block can end on.
[[gnu::always_inline]] inline Bits fill_block(Bits cells, const Steps& enterable) {
  const auto [up, right, down, left] = enterable;
  do {
    cells = run_along(Direction::right, cells, right) | run_along(Direction::left, cells, left);
    cells = run_along(Direction::up, cells, up) | run_along(Direction::down, cells, down);
  } while ((((cells << 8U & right) | (cells >> 8U & left)) & ~cells) != 0);
  return cells;
}

// Relaxed atomics are plain loads and stores. They let the other flood look at this one's cells.
Bits load(Bits& word) { return std::atomic_ref(word).load(std::memory_order_relaxed); }
void store(Bits& word, Bits cells) {
  std::atomic_ref(word).store(cells, std::memory_order_relaxed);
}

/// Spreads along the steps that the map has forward, or backward, or that it has both ways.
template <bool kForward, bool kBackward>
class Spreader {
 public:
  Spreader(const Grid& grid, Plane& cells)
      : layout_(grid.layout), steps_(grid.steps.data()), cells_(cells.data()) {}

  /// Returns whether a step was passed over for being one-way.
  [[gnu::always_inline]] bool visit(std::size_t block, BlockQueue& queue) const {
    fetch(queue.upcoming());
    const Steps here = steps_[block];
    Bits one_way = 0;
    const auto combine = [&](Bits forth, Bits back) {
      one_way |= forth ^ back;
      return (kForward ? forth : ~Bits{0}) & (kBackward ? back : ~Bits{0});
    };
    Steps enterable;
    for_each_direction([&](Direction d) {
      enterable[index_of(d)] = combine(step_within(here[index_of(d)], d),
                                       here[index_of(opposite(d))] & ~edge(opposite(d)));
    });
    const Bits cells = fill_block(cells_[block], enterable);
    store(cells_[block], cells);
    for_each_direction([&](Direction d) {
      const std::size_t next = layout_.next_block(block, d);
      const Bits open = combine(step_across(here[index_of(d)], d),
                                steps_[next][index_of(opposite(d))] & edge(opposite(d)));
      const Bits before = cells_[next];
      const Bits after = before | (step_across(cells, d) & open);
      store(cells_[next], after);
      queue.push_if(after != before, next);
    });
    return one_way != 0;
  }

 private:
  // Inlined by force: GCC takes a function that only prefetches for one that does nothing.
  [[gnu::always_inline]] void fetch(std::size_t block) const {
    block = std::max(block, layout_.stride());
    __builtin_prefetch(steps_ + block);
    __builtin_prefetch(cells_ + block - layout_.stride());
    __builtin_prefetch(cells_ + block + layout_.stride());
    if (kBackward) {
      __builtin_prefetch(steps_ + block - layout_.stride());
      __builtin_prefetch(steps_ + block + layout_.stride());
    }
  }

  Layout layout_;
  const Steps* steps_;
  Bits* cells_;
};

template <class AnySpreader, class TakesOver>
void drain(const AnySpreader spreader, BlockList& seeds, bool* queued, TakesOver takes_over) {
  BlockList ring;
  for (BlockQueue queue(seeds, ring, queued); !queue.empty();) {
    const std::size_t block = queue.pop();
    if (!takes_over(block, queue)) spreader.visit(block, queue);
  }
}

}  // namespace

template <class TakesOver>
void Flood::run_but_for(const Grid& grid, Way way, TakesOver takes_over) {
  if (way == Way::forward) {
    drain(Spreader<true, false>(grid, cells_), seeds_, queued_.data(), takes_over);
  } else {
    drain(Spreader<false, true>(grid, cells_), seeds_, queued_.data(), takes_over);
  }
}

void Flood::run(const Grid& grid, Way way) {
  run_but_for(grid, way, [](std::size_t, BlockQueue&) { return false; });
}

void Flood::run(const Grid& grid, Way way, const VisitSpecial& visit) {
  const bool* is_special = grid.mechanics->is_special.data();
  run_but_for(grid, way, [&](std::size_t block, BlockQueue& queue) {
    if (is_special[block]) visit(block, queue);
    return is_special[block];
  });
}

bool Flood::run_two_way(const Grid& grid, Flood& other) {
  const Spreader<true, true> spreader(grid, cells_);
  BlockList ring;
  BlockQueue queue(seeds_, ring, queued_.data());
  bool met = false;
  // Where one-way steps are common, most blocks would be visited twice, so it gives up.
  for (std::size_t visits = 0; !queue.empty() && seeds_.size() < 8192 + visits / 4; ++visits) {
    const std::size_t block = queue.pop();
    const bool meets = (cells_[block] & load(other.cells_[block])) != 0;
    met = met || meets;
    if (meets || spreader.visit(block, queue)) seeds_.push_back(static_cast<std::uint32_t>(block));
  }
  while (!queue.empty()) seeds_.push_back(static_cast<std::uint32_t>(queue.pop()));
  return met;
}

void Flood::unite(Flood& a, Flood& b) {
  for (std::size_t block = 0, blocks = a.cells_.size(); block < blocks; ++block) {
    a.cells_[block] = b.cells_[block] |= a.cells_[block];
  }
  a.seeds_.insert(a.seeds_.end(), b.seeds_.begin(), b.seeds_.end());
  b.seeds_ = a.seeds_;
}

}  // namespace mazelint::detail
