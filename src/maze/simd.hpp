#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "maze/block.hpp"
#include "maze/legend.hpp"

namespace mazelint::detail {

/// Rows handed to `pack` must be readable from a byte before them to this many bytes after.
inline constexpr std::size_t kRowPadding = 64;

/// The builder's inner loops, compiled for one instruction set.
struct SimdKernels {
  std::string_view name;

  /// Looks up the openings of a row's kinds, and returns how many it did. It stops early near a
  /// kind that is on no page, and leaves a row shorter than a vector to the caller.
  std::size_t (*classify)(std::span<const std::uint8_t> kinds, std::span<const LookupPage> pages,
                          Openings* openings);

  /// Turns eight rows of openings, between the row above and the row below, into legal steps.
  void (*pack)(const std::array<const Openings*, 10>& rows, std::span<Steps> blocks);
};

/// The kernels that this processor can run, fastest first. The last runs anywhere.
std::span<const SimdKernels> supported_kernels();

}  // namespace mazelint::detail
