// Method: that of analysis/floods/flood.cpp, on slabs. A slab is filled to a fixed point by
// doubling shifts, which move bits within a column's lane, or whole lanes sideways. Then its edge
// cells step into the four neighbours, which join a first-in, first-out queue if they gain
// anything. The steps stay in their blocks, and are shuffled into columns at each visit. Each shift
// waits for the one before, so two slabs are filled abreast, and the processor overlaps them.

#include <atomic>
#include <cstring>
#include <utility>

#include "bits/slabs.hpp"

#define HWY_TARGET_INCLUDE "bits/slab_flood.cpp"
#include "bits/targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace mazelint::detail::HWY_NAMESPACE {
namespace {

// Highway cannot move 16-bit lanes across a whole vector, so these are the compiler's own.
constexpr std::size_t kBytes = HWY_TARGET == HWY_AVX3 ? 64 : HWY_TARGET == HWY_AVX2 ? 32 : 16;
constexpr std::size_t kColumns = kBytes / sizeof(Column);
constexpr std::size_t kBlocks = kColumns / 8;
using Slab [[gnu::vector_size(kBytes)]] = Column;
using Words [[gnu::vector_size(kBytes)]] = Bits;
using Bytes [[gnu::vector_size(kBytes)]] = std::uint8_t;

constexpr std::size_t kUp = index_of(Direction::up);
constexpr std::size_t kRight = index_of(Direction::right);
constexpr std::size_t kDown = index_of(Direction::down);
constexpr std::size_t kLeft = index_of(Direction::left);

template <class Vector>
HWY_INLINE Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

HWY_INLINE void store(Column* to, Slab slab) { std::memcpy(to, &slab, sizeof slab); }

HWY_INLINE bool any(Slab slab) {
#if HWY_TARGET == HWY_AVX3
  return _mm512_test_epi64_mask(__m512i(slab), __m512i(slab)) != 0;
#elif HWY_TARGET == HWY_AVX2
  return _mm256_testz_si256(__m256i(slab), __m256i(slab)) == 0;
#else
  return (Words(slab)[0] | Words(slab)[1]) != 0;
#endif
}

/// Moves lanes towards the last by this many, or towards the first, and fills in zeros.
template <int kBy, class Vector, std::size_t... kLane>
HWY_INLINE Vector slid(Vector lanes, std::index_sequence<kLane...> /*all*/) {
  if constexpr (kBy > 0)
    return __builtin_shufflevector(Vector{}, lanes,
                                   (kLane + sizeof...(kLane) - std::size_t{kBy})...);
  else
    return __builtin_shufflevector(lanes, Vector{}, (kLane + std::size_t{-kBy})...);
}

template <std::size_t kDirection, int kBy = 1>
HWY_INLINE Slab shifted(Slab slab) {
  constexpr int kSideways = kDirection == kRight ? kBy : -kBy;
  if constexpr (kDirection == kUp)
    return slab >> kBy;
  else if constexpr (kDirection == kDown)
    return slab << kBy;
  else if constexpr (kBy % 2 != 0)
    return slid<kSideways>(slab, std::make_index_sequence<kColumns>());
  else {
    // Pairs of columns move faster.
    using Pairs [[gnu::vector_size(kBytes)]] = std::uint32_t;
    return Slab(slid<kSideways / 2>(Pairs(slab), std::make_index_sequence<kColumns / 2>()));
  }
}

/// The cells, and all that a straight run reaches through `enterable`.
template <std::size_t kDirection, int kBy = 1>
HWY_INLINE Slab run_along(Slab cells, Slab enterable) {
  if constexpr (kDirection == kDown) {
    // Down is the next bit, so the carry of an addition makes the whole run.
    const Slab movers = enterable >> 1;
    return cells | (((cells & movers) + movers) ^ movers);
  } else if constexpr (kBy < (kDirection == kUp ? 16 : kColumns)) {
    return run_along<kDirection, 2 * kBy>(cells | (enterable & shifted<kDirection, kBy>(cells)),
                                          enterable & shifted<kDirection, kBy>(enterable));
  } else {
    return cells;
  }
}

/// Word 2b is a direction of block b, and word 2b + 1 the next direction.
template <std::size_t kFirst, std::size_t... kLane>
HWY_INLINE Bytes two_directions(const Steps* blocks, std::index_sequence<kLane...> /*all*/) {
  const auto* bytes = reinterpret_cast<const char*>(blocks);
  return Bytes(__builtin_shufflevector(load<Words>(bytes), load<Words>(bytes + kBytes),
                                       (kLane / 2 * 4 + kLane % 2 + kFirst)...));
}

/// Interleaves the first or the second word of each pair.
template <std::size_t kWord, std::size_t... kLane>
HWY_INLINE Slab zipped(Bytes low, Bytes high, std::index_sequence<kLane...> /*all*/) {
  return Slab(__builtin_shufflevector(
      low, high, (kLane / 16 * 16 + kWord * 8 + kLane % 16 / 2 + kLane % 2 * kBytes)...));
}

/// The steps in one direction from two strips of blocks, one over the other.
template <std::size_t kDirection>
HWY_INLINE Slab steps_of(const Steps* upper, const Steps* lower) {
  constexpr auto kWords = std::make_index_sequence<kBytes / 8>();
  return zipped<kDirection % 2>(two_directions<kDirection / 2 * 2>(upper, kWords),
                                two_directions<kDirection / 2 * 2>(lower, kWords),
                                std::make_index_sequence<kBytes>());
}

/// A slab that is being filled.
struct Filling {
  HWY_INLINE void run() {
    cells = run_along<kRight>(cells, into_right) | run_along<kLeft>(cells, into_left);
    run_upright();
  }
  HWY_INLINE void run_upright() {
    cells = run_along<kUp>(cells, into_up) | run_along<kDown>(cells, into_down);
  }
  HWY_INLINE void step() {
    cells |= (shifted<kRight>(cells) & into_right) | (shifted<kLeft>(cells) & into_left);
    cells = run_along<kDown>(cells | (shifted<kUp>(cells) & into_up), into_down);
  }
  /// After a run, only sideways steps can find more.
  [[nodiscard]] HWY_INLINE Slab next_cells() const {
    return ((shifted<kRight>(cells) & into_right) | (shifted<kLeft>(cells) & into_left)) & ~cells;
  }

  Slab cells, into_up, into_right, into_down, into_left;
  Slab up, down;  ///< The steps themselves, some of which leave the slab.
  Slab one_way;
};

template <class... Fillings>
HWY_INLINE void settle(Fillings&... slabs) {
  constexpr int kSingleSteps = 6;
  for (int round = 0;; ++round) {
    (slabs.run(), ...);
    if (!any((slabs.next_cells() | ...))) return;
    // What is left after two rounds is mostly bends, for which single steps are cheaper.
    for (int step = 0; round > 0 && step < kSingleSteps; ++step) (slabs.step(), ...);
  }
}

/// Spreads along the steps that the map has forward, or backward, or that it has both ways.
template <bool kForward, bool kBackward>
class Spreader {
 public:
  Spreader(const SlabLayout& slabs, const SlabFlood& flood) : slabs_(slabs), flood_(flood) {
    for (std::size_t band = 0, slab = slabs.pitch; band < slabs.bands; ++band) {
      for (std::size_t across = 0; across < slabs.pitch; ++across, ++slab) {
        if (std::exchange(flood.is_due[slab], false))
          push_if(true, slab, (2 * band + 1) * slabs.stride + across * kBlocks);
      }
    }
  }

  /// Until the queue is empty. `admits(visit)` says whether a slab is to be filled, and
  /// `after(visit, is_whole)` hears of each, and whether it spread along every step that it has.
  template <class Admits, class After>
  HWY_INLINE void run(Admits admits, After after) {
    while (head_ != tail_) {
      const SlabFlood::Visit first = pop();
      if (!admits(first)) {
        after(first, false);
        continue;
      }
      if (head_ != tail_) {
        const SlabFlood::Visit second = pop();
        if (admits(second)) {
          fill(first, second, after);
          continue;
        }
        after(second, false);
      }
      Filling slab = begin(first);
      slab.run_upright();
      if (any(slab.next_cells())) settle(slab);
      store(flood_.columns + first.slab * kColumns, slab.cells);
      after(first, leave<true>(first, slab));
    }
  }

 private:
  HWY_INLINE SlabFlood::Visit pop() {
    fetch(flood_.ring[(head_ + 4) & flood_.ring_mask]);
    const SlabFlood::Visit next = flood_.ring[head_++ & flood_.ring_mask];
    flood_.is_queued[next.slab] = false;
    return next;
  }

  template <class After>
  HWY_INLINE void fill(SlabFlood::Visit first, SlabFlood::Visit second, After& after) {
    Filling one = begin(first);
    Filling other = begin(second);
    settle(one, other);
    store(flood_.columns + first.slab * kColumns, one.cells);
    store(flood_.columns + second.slab * kColumns, other.cells);
    after(first, leave<false>(first, one));
    after(second, leave<false>(second, other));
  }

  [[nodiscard]] HWY_INLINE Filling begin(SlabFlood::Visit at) const {
    const Steps* upper = slabs_.steps + at.block;
    const Steps* lower = upper + slabs_.stride;
    const Slab up = steps_of<kUp>(upper, lower);
    const Slab right = steps_of<kRight>(upper, lower);
    const Slab down = steps_of<kDown>(upper, lower);
    const Slab left = steps_of<kLeft>(upper, lower);
    // A step out of the slab has no cell here to end on, and is dropped by shifting it there.
    Slab one_way{};
    return {load<Slab>(flood_.columns + at.slab * kColumns),
            open(shifted<kUp>(up), shifted<kUp>(shifted<kDown>(down)), one_way),
            open(shifted<kRight>(right), left & shifted<kRight>(~Slab{}), one_way),
            open(shifted<kDown>(down), shifted<kDown>(shifted<kUp>(up)), one_way),
            open(shifted<kLeft>(left), right & shifted<kLeft>(~Slab{}), one_way),
            up,
            down,
            one_way};
  }

  /// Steps into the neighbours. Returns whether the slab has no one-way step.
  template <bool kIsAlone>
  HWY_INLINE bool leave(SlabFlood::Visit at, const Filling& filled) {
    const Steps* upper = slabs_.steps + at.block;
    const Steps* lower = upper + slabs_.stride;
    Column* columns = flood_.columns + at.slab * kColumns;
    const Slab cells = filled.cells;
    Slab one_way = filled.one_way;
    const std::size_t stride = slabs_.stride;
    const Slab from_above = steps_of<kDown>(upper - stride, upper - stride);
    const Slab from_below = steps_of<kUp>(lower + stride, lower + stride);
    gain<kIsAlone>(at.slab - slabs_.pitch, at.block - 2 * stride,
                   cells << 15 & open(filled.up << 15, from_above & 0x8000, one_way));
    gain<kIsAlone>(at.slab + slabs_.pitch, at.block + 2 * stride,
                   cells >> 15 & open(filled.down >> 15, from_below & 1, one_way));
    Column sideways = 0;
    gain(at.slab - 1, at.block - kBlocks, columns[-1],
         columns[0] & open(column_of(upper, kLeft, 0), column_of(upper - 1, kRight, 7), sideways));
    gain(at.slab + 1, at.block + kBlocks, columns[kColumns],
         columns[kColumns - 1] & open(column_of(upper + kBlocks - 1, kRight, 7),
                                      column_of(upper + kBlocks, kLeft, 0), sideways));
    return !any(one_way) && sideways == 0;
  }

  template <class Cells>
  HWY_INLINE static Cells open(Cells forth, Cells back, Cells& one_way) {
    one_way |= forth ^ back;
    if constexpr (kForward && kBackward) return forth & back;
    return kForward ? forth : back;
  }

  [[nodiscard]] HWY_INLINE Column column_of(const Steps* upper, std::size_t direction,
                                            unsigned x) const {
    return static_cast<Column>(((*upper)[direction] >> 8 * x & 0xff) |
                               upper[slabs_.stride][direction] >> 8 * x << 8U);
  }

  /// In a lone corridor a branch lets the next visit begin early. Among many, it would be a guess.
  template <bool kIsAlone>
  HWY_INLINE void gain(std::size_t slab, std::size_t block, Slab arriving) {
    Column* columns = flood_.columns + slab * kColumns;
    const Slab before = load<Slab>(columns);
    const bool gains = any(arriving & ~before);
    if (kIsAlone && !gains) return;
    store(columns, before | arriving);
    push_if(kIsAlone || gains, slab, block);
  }
  HWY_INLINE void gain(std::size_t slab, std::size_t block, Column& column, int arriving) {
    if ((arriving & ~column) == 0) return;
    column |= static_cast<Column>(arriving);
    push_if(true, slab, block);
  }

  HWY_INLINE void push_if(bool wanted, std::size_t slab, std::size_t block) {
    const auto was_queued = static_cast<std::size_t>(flood_.is_queued[slab]);
    flood_.ring[tail_ & flood_.ring_mask] = {static_cast<std::uint32_t>(slab),
                                             static_cast<std::uint32_t>(block)};
    tail_ += static_cast<std::size_t>(wanted) & ~was_queued;
    flood_.is_queued[slab] = (static_cast<std::size_t>(wanted) | was_queued) != 0;
  }

  HWY_INLINE void fetch(SlabFlood::Visit soon) const {
    if (tail_ - head_ <= 4) return;
    for (std::size_t strip = 0; strip < 4; ++strip) {
      const Steps* blocks = slabs_.steps + soon.block + strip * slabs_.stride - slabs_.stride;
      __builtin_prefetch(blocks);
      __builtin_prefetch(blocks + kBlocks - 1);
    }
    __builtin_prefetch(flood_.columns + (soon.slab - slabs_.pitch) * kColumns);
    __builtin_prefetch(flood_.columns + (soon.slab + slabs_.pitch) * kColumns);
  }

  const SlabLayout slabs_;
  const SlabFlood flood_;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
};

template <bool kForward>
void spread(const SlabLayout& slabs, const SlabFlood& flood) {
  Spreader<kForward, !kForward>(slabs, flood)
      .run([](SlabFlood::Visit) { return true; }, [](SlabFlood::Visit, bool) {});
}

bool spread_two_way(const SlabLayout& slabs, const SlabFlood& flood, const SlabFlood& other) {
  bool met = false;
  std::size_t visits = 0;
  std::size_t undone = 0;
  // Relaxed atomics are plain loads and stores.
  const auto sample = [&](SlabFlood::Visit at) {
    return load<Bits>(flood.columns + at.slab * kColumns);
  };
  Spreader<true, true>(slabs, flood)
      .run(
          [&](SlabFlood::Visit at) {
            const bool meets =
                (sample(at) &
                 std::atomic_ref(other.samples[at.slab]).load(std::memory_order_relaxed)) != 0;
            met = met || meets;
            // Where one-way steps are common, most slabs would be visited twice, so it gives up.
            return !meets && undone <= 1024 + visits++ / 4;
          },
          [&](SlabFlood::Visit at, bool is_whole) {
            if (!is_whole) undone += std::exchange(flood.is_due[at.slab], true) ? 0U : 1U;
            std::atomic_ref(flood.samples[at.slab]).store(sample(at), std::memory_order_relaxed);
          });
  return met;
}

std::array<std::uint64_t, 2> count(const Column* a, const Column* b, std::size_t columns) {
  const auto bits = [](Bits cells) {
    return kBytes > 16 ? static_cast<std::uint64_t>(__builtin_popcountll(cells))
                       : count_bits(cells);
  };
  std::array<std::uint64_t, 2> counts{};
  for (std::size_t x = 0; x < columns; x += 4) {
    counts[0] += bits(load<Bits>(a + x));
    counts[1] += bits(load<Bits>(a + x) & ~load<Bits>(b + x));
  }
  return counts;
}

}  // namespace

SlabKernels slab_kernels() {
  return {kColumns, spread<true>, spread<false>, spread_two_way, count};
}

}  // namespace mazelint::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
