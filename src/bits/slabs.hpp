#pragma once

// For floods on maps without mechanics, cells lie in *bands* of 16 rows, with a 16-bit word for
// each column. A *slab* is as many columns of a band as fill a vector: 8, 16 or 32.

#include <cstddef>
#include <cstdint>

#include "bits/layout.hpp"

namespace mazelint::detail {

using Column = std::uint16_t;

/// How many blocks past a layout's last the kernels may read.
inline std::size_t blocks_overread(const Layout& layout) { return layout.stride() + 8; }

/// Where a map's slabs are. There is an empty band above them and one below.
struct SlabLayout {
  const Steps* steps;
  std::size_t stride;  ///< In blocks, from one strip of eight rows to the next.
  std::size_t pitch;   ///< In slabs, from one band to the next.
  std::size_t bands;
};

/// One flood's memory, all of it zero at first.
struct SlabFlood {
  struct Visit {
    std::uint32_t slab;
    std::uint32_t block;  ///< Its top left one.
  };

  Column* columns;
  bool* is_due;     ///< For each slab: it may have cells that have not spread yet.
  bool* is_queued;  ///< For each slab: whether it is in `ring`.
  Visit* ring;      ///< Room for all slabs and four more.
  std::size_t ring_mask;
  Bits* samples;  ///< The first four columns of each slab, for another thread to see.
};

struct SlabKernels {
  std::size_t columns;  ///< Of a slab.

  /// These spread from the slabs that are due, until nothing changes.
  void (*forward)(const SlabLayout&, const SlabFlood&);
  void (*backward)(const SlabLayout&, const SlabFlood&);
  /// Along two-way steps only, and not far where `other` has been, which may be running on another
  /// thread. Whatever it leaves undone is due afterwards. Returns whether it saw that they met.
  bool (*two_way)(const SlabLayout&, const SlabFlood&, const SlabFlood& other);

  /// The cells of `a`, and those of them that `b` lacks, in a number of columns that 4 divides.
  std::array<std::uint64_t, 2> (*count)(const Column* a, const Column* b, std::size_t columns);
};

}  // namespace mazelint::detail
