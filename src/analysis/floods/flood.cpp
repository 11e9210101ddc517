// Method: a queue of blocks. A block is filled to a fixed point with doubling shifts (Kogge and
// Stone's prefix network), so a straight run costs the same whatever its length; then its edge
// cells step into the four neighbours, which are queued without a branch if they gain anything.
// First in, first out keeps the next blocks known, so they can be fetched ahead, and lets arrivals
// merge.

#include "analysis/floods/flood.hpp"

#include "bits/block.hpp"

namespace mazelint::detail {
namespace {

/// Spreads along the steps, or against them.
template <Flow kFlow>
class Spreader {
 public:
  Spreader(const Grid& grid, Plane& cells)
      : layout_(grid.layout), steps_(grid.steps.data()), cells_(cells.data()) {}

  [[gnu::always_inline]] void visit(std::size_t block, BlockQueue& queue) const {
    fetch(queue.upcoming());
    const Steps here = steps_[block];
    Steps enterable;
    for_each_direction([&](Direction d) {
      enterable[index_of(d)] = kFlow == Flow::forward
                                   ? step_within(here[index_of(d)], d)
                                   : here[index_of(opposite(d))] & ~edge(opposite(d));
    });
    const Bits cells = cells_[block] = fill_block(cells_[block], enterable);
    for_each_direction([&](Direction d) {
      const std::size_t next = layout_.next_block(block, d);
      const Bits open = kFlow == Flow::forward ? step_across(here[index_of(d)], d)
                                               : steps_[next][index_of(opposite(d))];
      const Bits gained = step_across(cells, d) & open & ~cells_[next];
      cells_[next] |= gained;
      queue.push_if(gained != 0, next);
    });
  }

 private:
  // Inlined by force: GCC takes a function that only prefetches for one that does nothing.
  [[gnu::always_inline]] void fetch(std::size_t block) const {
    block = std::max(block, layout_.stride());
    __builtin_prefetch(steps_ + block);
    __builtin_prefetch(cells_ + block - layout_.stride());
    __builtin_prefetch(cells_ + block + layout_.stride());
    if (kFlow == Flow::backward) {
      __builtin_prefetch(steps_ + block - layout_.stride());
      __builtin_prefetch(steps_ + block + layout_.stride());
    }
  }

  Layout layout_;
  const Steps* steps_;
  Bits* cells_;
};

}  // namespace

void Flood::run(const Grid& grid, Flow flow,
                const std::function<bool(std::size_t, BlockQueue&)>& spread,
                const std::function<void(std::size_t)>& after) {
  // NOLINTNEXTLINE(performance-unnecessary-value-param): a copy can stay in registers
  const auto drain = [&](const auto spreader) {
    while (!seeds_.empty()) {
      for (BlockQueue queue(seeds_, queued_.data()); !queue.empty();) {
        const std::size_t block = queue.pop();
        if (spread(block, queue)) continue;
        spreader.visit(block, queue);
        after(block);
      }
    }
  };
  flow == Flow::forward ? drain(Spreader<Flow::forward>(grid, cells_))
                        : drain(Spreader<Flow::backward>(grid, cells_));
}

}  // namespace mazelint::detail
