#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "bits/slabs.hpp"

namespace mazelint::detail {

/// A tile in one byte. Bit d: the player may leave in direction d. Bit 4 + d: a player moving in
/// direction d may enter.
using PassMask = std::uint8_t;

/// Up to 16 byte-sized kinds with different low nibbles, which one byte shuffle can look up.
struct ShuffleTable {
  alignas(16) std::array<std::uint8_t, 16> kinds;
  alignas(16) std::array<PassMask, 16> masks;
};

/// Rows handed to `pack` must be readable from a byte before them to this many bytes after.
inline constexpr std::size_t kRowPadding = 64;

/// The inner loops, compiled for one instruction set.
struct SimdKernels {
  std::string_view name;

  /// Looks up the masks of a row's kinds, and returns how many it did. It stops early near a
  /// kind that is on no table, and leaves a row of under 16 to the caller.
  std::size_t (*classify)(std::span<const std::uint8_t> kinds, std::span<const ShuffleTable> tables,
                          PassMask* masks);

  /// Turns eight rows of masks, between the row above and the row below, into legal steps.
  void (*pack)(const std::array<const PassMask*, 10>& rows, std::span<Steps> blocks);

  /// Writes blocks as `unpack_block` does, with the junctions marked. It reads and writes up to
  /// seven blocks more.
  void (*unpack)(std::span<const Steps> blocks, std::uint8_t* corner, std::size_t pitch);

  SlabKernels slabs;
};

/// The kernels that this processor can run, fastest first. The last runs anywhere.
std::span<const SimdKernels> supported_kernels();

}  // namespace mazelint::detail
