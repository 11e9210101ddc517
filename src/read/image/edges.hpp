#pragma once

// Step 3: where ink begins and ends, summed along each axis.

#include <array>
#include <cstdint>
#include <vector>

#include "read/image/crop.hpp"

namespace mazelint::detail {

/// A place along an axis where many edges line up.
struct Edge {
  double at = 0;
  double strength = 0;
};

/// For each boundary between pixels along one axis of an area, how much the ink changes there.
struct Profile {
  Span span;
  std::vector<std::uint32_t> rises;
  std::vector<std::uint32_t> falls;
};

/// Across, then down. All around the area is taken for floor.
std::array<Profile, 2> edge_profiles(const Inks& inks, const Area& area);

/// The side of the largest blocks that have every edge on their boundaries.
std::size_t common_divisor(const std::array<Profile, 2>& profiles);

/// The peaks that have at least this share of the strongest. `first` is where the profile begins.
std::vector<Edge> peaks_of(const std::vector<std::uint32_t>& changes, std::size_t first,
                           double least_share);

}  // namespace mazelint::detail
