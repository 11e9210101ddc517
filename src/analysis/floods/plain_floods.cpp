#include "analysis/floods/plain_floods.hpp"

#include <bit>

#include "support/tasks.hpp"

namespace mazelint::detail {
namespace {

constexpr std::size_t kCacheLine = 64;

constexpr std::size_t pieces(std::size_t whole, std::size_t piece) {
  return (whole + piece - 1) / piece;
}

/// A wide map's is odd, or a whole column of slabs could fall into a few cache sets.
std::size_t pitch_for(std::size_t width, std::size_t columns) {
  const std::size_t slabs = (width + columns - 1) >> std::countr_zero(columns);
  return slabs < 16 ? slabs : slabs | 1U;
}

/// Gives out memory, a cache line apart. From null it only measures.
struct Carver {
  template <class T>
  T* take(std::size_t count) {
    const std::size_t begin =
        std::exchange(used, used + pieces(count * sizeof(T), kCacheLine) * kCacheLine);
    return memory != nullptr ? reinterpret_cast<T*>(memory + begin) : nullptr;
  }
  SlabFlood flood(std::size_t slabs, std::size_t columns) {
    const std::size_t ring = std::bit_ceil(slabs + 4);
    return {take<Column>(slabs * columns), take<bool>(slabs), take<bool>(slabs),
            take<SlabFlood::Visit>(ring),  ring - 1,          take<Bits>(slabs)};
  }

  std::byte* memory = nullptr;
  std::size_t used = 0;
};

}  // namespace

PlainFloods::PlainFloods(const Grid& grid, unsigned threads)
    : layout_(grid.layout),
      kernels_(grid.kernels->slabs),
      threads_(threads_for(layout_.cells(), threads)),
      slabs_{grid.steps.data(), layout_.stride(),
             pitch_for(static_cast<std::size_t>(layout_.width()), kernels_.columns),
             pieces(static_cast<std::size_t>(layout_.height()), 16)} {
  const std::size_t slabs = slabs_.pitch * (slabs_.bands + 2);
  Carver carver;
  carver.flood(slabs, kernels_.columns);
  memory_ = Buffer<std::byte>(2 * carver.used + kCacheLine);
  carver = {memory_.data() + -reinterpret_cast<std::uintptr_t>(memory_.data()) % kCacheLine};
  for (std::size_t way = 0; way < 2; ++way) {
    floods_[way] = carver.flood(slabs, kernels_.columns);
    for (const Cell end : way == 0 ? grid.starts : grid.goals) {
      floods_[way].columns[column_of(end)] |= bit_in_column(end);
      floods_[way].is_due[column_of(end) >> std::countr_zero(kernels_.columns)] = true;
    }
  }
  constexpr std::uint64_t kCellsWorthSharing = 1U << 13U;
  if (grid.starts.size() == 1 && grid.goals.size() == 1 && layout_.cells() >= kCellsWorthSharing)
    share_two_way_cells();
  side_by_side(
      threads_, [&] { kernels_.forward(slabs_, floods_[0]); },
      [&] { kernels_.backward(slabs_, floods_[1]); });
}

// If two-way steps join the only start to the only goal, then all that they join to either is both
// reached and winning. So the floods can share that work out, instead of both doing it.
void PlainFloods::share_two_way_cells() {
  const auto [a, b] = floods_;
  std::array<bool, 2> met{};
  side_by_side(
      threads_, [&] { met[0] = kernels_.two_way(slabs_, floods_[0], floods_[1]); },
      [&] { met[1] = kernels_.two_way(slabs_, floods_[1], floods_[0]); });
  if (!met[0] && !met[1]) return;
  const std::size_t slabs = slabs_.pitch * (slabs_.bands + 2);
  for (std::size_t slab = 0; slab < slabs; ++slab)
    a.is_due[slab] = b.is_due[slab] = a.is_due[slab] || b.is_due[slab];
  in_halves(
      threads_, slabs * kernels_.columns / 8,
      [first = a.columns, second = b.columns](std::size_t from, std::size_t to) {
        for (std::size_t x = 8 * from; x < 8 * to; x += 8) {
          std::array<Column, 8> both{};  // Eight at a time, which the compiler makes one vector.
          for (std::size_t lane = 0; lane < 8; ++lane)
            both[lane] = first[x + lane] | second[x + lane];
          for (Column* columns : {first, second}) std::ranges::copy(both, columns + x);
        }
      });
}

std::size_t PlainFloods::column_of(Cell cell) const {
  const auto band = static_cast<std::size_t>(cell.y - layout_.origin().y) / 16;
  return (band + 1) * band_columns() + static_cast<std::size_t>(cell.x - layout_.origin().x);
}

Column PlainFloods::bit_in_column(Cell cell) const {
  return static_cast<Column>(1U << (cell.y - layout_.origin().y) % 16);
}

std::array<std::uint64_t, 2> PlainFloods::count() const {
  std::array<std::array<std::uint64_t, 2>, 2> halves{};
  in_halves(threads_, slabs_.bands, [&](std::size_t from, std::size_t to) {
    const std::size_t first = (from + 1) * band_columns();
    halves[to == slabs_.bands ? 1 : 0] = kernels_.count(
        floods_[0].columns + first, floods_[1].columns + first, (to - from) * band_columns());
  });
  return {halves[0][0] + halves[1][0], halves[0][1] + halves[1][1]};
}

void PlainFloods::copy_to(Plane& reached, Plane& winning) const {
  const auto copy = [&](const Column* columns, Plane& plane) {
    const std::size_t across = pieces(static_cast<std::size_t>(layout_.width()), 8);
    for (std::size_t strip = 0; strip < pieces(static_cast<std::size_t>(layout_.height()), 8);
         ++strip) {
      const Column* band = columns + (strip / 2 + 1) * band_columns();
      for (std::size_t block = 0; block < across; ++block) {
        std::array<std::uint8_t, 8> bytes{};
        for (std::size_t x = 0; x < 8; ++x)
          bytes[x] = static_cast<std::uint8_t>(band[8 * block + x] >> strip % 2 * 8);
        plane[(strip + 1) * layout_.stride() + block] = std::bit_cast<Bits>(bytes);
      }
    }
  };
  side_by_side(
      threads_, [&] { copy(floods_[0].columns, reached); },
      [&] { copy(floods_[1].columns, winning); });
}

}  // namespace mazelint::detail
