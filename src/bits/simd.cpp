// The builder's kernels, and the choice among instruction sets.

#include "bits/simd.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#define HWY_TARGET_INCLUDE "bits/simd.cpp"
#include "bits/targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace mazelint::detail::HWY_NAMESPACE {

SlabKernels slab_kernels();

namespace {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR
std::size_t classify(std::span<const std::uint8_t> /*kinds*/,
                     std::span<const ShuffleTable> /*tables*/, PassMask* /*masks*/) {
  return 0;
}
#else
// Method: a byte shuffle indexed by each kind's low nibble gives, for each table, the kind that
// lives in that slot and its masks. Comparing with the first tells whether the second applies.
template <class Bytes>
HWY_INLINE hn::Mask<Bytes> look_up(Bytes d, hn::Vec<Bytes> kinds,
                                   std::span<const ShuffleTable> tables, hn::Vec<Bytes>& masks) {
  const auto slots = hn::And(kinds, hn::Set(d, 15));
  auto found = hn::Zero(d);
  masks = hn::Zero(d);
  for (const ShuffleTable& table : tables) {
    const auto hit = hn::VecFromMask(
        d, hn::Eq(kinds, hn::TableLookupBytes(hn::LoadDup128(d, table.kinds.data()), slots)));
    found = hn::Or(found, hit);
    masks =
        hn::OrAnd(masks, hit, hn::TableLookupBytes(hn::LoadDup128(d, table.masks.data()), slots));
  }
  return hn::MaskFromVec(found);
}

template <class Bytes>
HWY_INLINE std::size_t classify_as(Bytes d, std::span<const std::uint8_t> kinds,
                                   std::span<const ShuffleTable> tables, PassMask* masks) {
  const std::size_t lanes = hn::Lanes(d);
  for (std::size_t done = 0; done < kinds.size(); done += lanes) {
    const std::size_t at = std::min(done, kinds.size() - lanes);  // The last vector overlaps.
    hn::Vec<Bytes> result;
    if (!hn::AllTrue(d, look_up(d, hn::LoadU(d, &kinds[at]), tables, result))) return done;
    hn::StoreU(result, d, masks + at);
  }
  return kinds.size();
}

std::size_t classify(std::span<const std::uint8_t> kinds, std::span<const ShuffleTable> tables,
                     PassMask* masks) {
  const hn::ScalableTag<std::uint8_t> wide;
  if (kinds.size() >= hn::Lanes(wide)) return classify_as(wide, kinds, tables, masks);
  return kinds.size() >= 16 ? classify_as(hn::Full128<std::uint8_t>(), kinds, tables, masks) : 0;
}
#endif

using Words = hn::ScalableTag<std::uint64_t>;
using Vector = hn::Vec<Words>;

HWY_INLINE Vector each_byte(std::uint8_t value) { return hn::Set(Words(), kTopRow * value); }

HWY_INLINE Vector load(const PassMask* bytes) {
#if HWY_TARGET == HWY_SCALAR
  Bits word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return hn::Set(Words(), word);
#else
  return hn::BitCast(Words(), hn::LoadU(hn::ScalableTag<std::uint8_t>(), bytes));
#endif
}

/// In each byte's low nibble: the cell's exits that its neighbours let in.
HWY_INLINE Vector legal_steps(const PassMask* above, const PassMask* here, const PassMask* below) {
  Vector admitted = hn::And(load(above), each_byte(0x10));
  admitted = hn::OrAnd(admitted, load(here + 1), each_byte(0x20));
  admitted = hn::OrAnd(admitted, load(below), each_byte(0x40));
  admitted = hn::OrAnd(admitted, load(here - 1), each_byte(0x80));
  return hn::And(load(here), hn::ShiftRight<4>(admitted));
}

template <int kDistance>
HWY_INLINE void swap_bits(Vector& a, Vector& b, std::uint8_t mask) {
  const Vector differ = hn::And(hn::Xor(hn::ShiftRight<kDistance>(a), b), each_byte(mask));
  a = hn::Xor(a, hn::ShiftLeft<kDistance>(differ));
  b = hn::Xor(b, differ);
}

// Method: rows y and y + 4 share a byte, a nibble each, in four vectors. Transposing 4x4 bits
// across those vectors (Hacker's Delight, 7-3) leaves one vector for each direction, with a column
// of eight cells in each byte. Each 64-bit lane is then a finished block.
void pack(const std::array<const PassMask*, 10>& rows, std::span<Steps> blocks) {
  const std::size_t lanes = hn::Lanes(Words());
  const std::array<const PassMask*, 10> row = rows;  // A copy, which the stores cannot alias.
  for (std::size_t block = 0; block < blocks.size(); block += lanes) {
    const std::size_t x = block * 8;
    Vector planes[4];  // The constructor of a `std::array` is not compiled for NEON.
#pragma GCC unroll 4
    for (std::size_t y = 0; y < 4; ++y) {
      const Vector upper = legal_steps(row[y] + x, row[y + 1] + x, row[y + 2] + x);
      const Vector lower = legal_steps(row[y + 4] + x, row[y + 5] + x, row[y + 6] + x);
      planes[y] = hn::Or(upper, hn::ShiftLeft<4>(lower));
    }
    swap_bits<2>(planes[0], planes[2], 0x33);
    swap_bits<2>(planes[1], planes[3], 0x33);
    swap_bits<1>(planes[0], planes[1], 0x55);
    swap_bits<1>(planes[2], planes[3], 0x55);

    std::array<Bits, 4 * HWY_LANES(std::uint64_t)> spare;
    const std::size_t room = blocks.size() - block;
    Bits* out = room >= lanes ? blocks[block].data() : spare.data();
    hn::StoreInterleaved4(planes[0], planes[1], planes[2], planes[3], Words(), out);
    if (room < lanes) std::memcpy(&blocks[block], spare.data(), room * sizeof(Steps));
  }
}

template <int kRow, int kBit>
HWY_INLINE Vector as_bit(Vector plane) {
  if constexpr (kRow >= kBit)
    return hn::And(hn::ShiftRight<kRow - kBit>(plane), each_byte(1U << kBit));
  else
    return hn::And(hn::ShiftLeft<kBit - kRow>(plane), each_byte(1U << kBit));
}

template <int kRow = 0>
HWY_INLINE void unpack_rows(Vector a, Vector b, Vector c, Vector d, Vector marked,
                            std::uint8_t* row, std::size_t pitch) {
  const Vector bytes =
      hn::Or(hn::Or(hn::Or(as_bit<kRow, 0>(a), as_bit<kRow, 1>(b)), as_bit<kRow, 4>(marked)),
             hn::Or(as_bit<kRow, 2>(c), as_bit<kRow, 3>(d)));
  hn::StoreU(bytes, Words(), reinterpret_cast<Bits*>(row));
  if constexpr (kRow < 7) unpack_rows<kRow + 1>(a, b, c, d, marked, row + pitch, pitch);
}

void unpack(std::span<const Steps> blocks, std::uint8_t* corner, std::size_t pitch) {
  for (std::size_t block = 0; block < blocks.size(); block += hn::Lanes(Words())) {
    Vector a = hn::Zero(Words());
    Vector b = a;
    Vector c = a;
    Vector d = a;
    hn::LoadInterleaved4(Words(), blocks[block].data(), a, b, c, d);
    const Vector junctions =
        hn::OrAnd(hn::And(hn::And(a, b), hn::Or(c, d)), hn::And(c, d), hn::Or(a, b));
    unpack_rows(a, b, c, d, junctions, corner + 8 * block, pitch);
  }
}

SimdKernels kernels_named(std::string_view name) {
  return {name, classify, pack, unpack, slab_kernels()};
}

}  // namespace
}  // namespace mazelint::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#if HWY_TARGETS & HWY_AVX2
#include "bits/processor.hpp"
#endif

namespace mazelint::detail {

std::span<const SimdKernels> supported_kernels() {
  static const std::vector<SimdKernels> supported = [] {
    std::vector<SimdKernels> kernels;
#if HWY_TARGETS & HWY_AVX2
    const Processor processor = this_processor();
    if (processor.avx512) kernels.push_back(N_AVX3::kernels_named("avx512"));
    if (processor.avx2) kernels.push_back(N_AVX2::kernels_named("avx2"));
    if (processor.ssse3) kernels.push_back(N_SSSE3::kernels_named("ssse3"));
#endif
    constexpr bool kIsNeon = (HWY_STATIC_TARGET & MAZELINT_NEON) != 0;
    kernels.push_back(HWY_STATIC_DISPATCH(kernels_named)(kIsNeon ? "neon" : "portable"));
    return kernels;
  }();
  return supported;
}

}  // namespace mazelint::detail
#endif
