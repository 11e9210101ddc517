#pragma once

// The searches for the three walks. solve.cpp chooses among them.

#include <optional>

#include "analysis/walks/corridors.hpp"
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

/// Walks from the first start with the left hand on the wall, and with the right. `goals` has the
/// grid's goals. Nothing if that takes more turns, of a few moves each, than are allowed.
std::optional<std::pair<Walk, Walk>> follow_walls(const Grid& grid, const Plane& goals,
                                                  const SolveOptions& options,
                                                  std::uint64_t most_turns = UINT64_MAX);

Direction first_heading(const Grid& grid, const SolveOptions& options);

inline constexpr int kLargestSmallSide = 64;

/// The lengths of the three walks, on a map of at most that side with one start, one goal and no
/// mechanics. Nothing unless both followers arrive.
std::optional<SolveResult> count_small_walks(const Grid& grid, Direction heading);

/// All three walks, but for the causes of loops. The start must have a legal step, and not be the
/// goal. The graph has been surveyed, and is contracted here.
SolveResult walk_corridors(const Grid& grid, Corridors& graph, const SolveOptions& options,
                           unsigned threads);

}  // namespace mazelint::detail
