#pragma once

#include <optional>

#include "maze/grid.hpp"
#include "mazelint/solve.hpp"

namespace mazelint::detail {

/// The answer of a search that has ended.
struct Shortest {
  std::optional<Path> path{};
};

/// From the one start to the one goal of a map without mechanics. Nothing if that takes more visits
/// to blocks than are allowed.
std::optional<Shortest> fewest_detours(const Grid& grid, bool with_route,
                                       std::uint64_t most_visits = UINT64_MAX);

}  // namespace mazelint::detail
