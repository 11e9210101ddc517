#include "analysis/traps/traps.hpp"

#include <algorithm>

#include "analysis/traps/routes.hpp"

namespace mazelint::detail {
namespace {

void add_route(Search& search, const Reach& reach, Approach& approach) {
  const Spot spot = search.grid.layout.spot(approach.cell);
  const Watch watch = [&](const Wavefront& wavefront) {
    const std::optional<State> end = wavefront.find([&](const Wavefront::Piece& piece) {
      return piece.block == block_of(spot) ? bit_of(spot) : 0;
    });
    if (!end) return false;
    Path path = wavefront.path_to(*end);
    approach.start = path.start;
    approach.route = std::move(path.route);
    return true;
  };
  if (watch_shortest_routes(search, reach, watch)) return;
  approach.route_kind = RouteKind::unproved;
  watch_routes_by(search, *reach.keys(), reach.keys()->way_to(spot, false), watch);
}

}  // namespace

std::optional<Approach> closest_approach(Search& search, const Reach& reach) {
  const Grid& grid = search.grid;
  const Layout& layout = grid.layout;
  // Each goal costs a pass over the blocks, so a huge map with a crowd of goals tries the first.
  const std::size_t tried = std::clamp<std::size_t>((1U << 24U) / layout.blocks(), 4, 1U << 24U);

  Approach best;
  std::uint64_t nearest = UINT64_MAX;
  for (const Cell goal : std::span(grid.goals).first(std::min(tried, grid.goals.size()))) {
    const Layout& own_map = layout.around(goal);
    for (std::size_t block = 0; block < layout.blocks(); ++block) {
      const Bits cells = reach.reached(block);
      constexpr std::uint64_t kAcrossABlock = 14;
      if (cells == 0 || manhattan(layout.cell(spot_at(block, 0)), goal) >
                            std::max(nearest, nearest + kAcrossABlock)) {
        continue;
      }
      for_each_bit(cells, [&](unsigned bit) {
        const Cell cell = layout.cell(spot_at(block, bit));
        if (!own_map.contains(cell) ||
            std::pair(manhattan(cell, goal), cell) >= std::pair(nearest, best.cell))
          return;
        nearest = manhattan(cell, goal);
        best = {cell, goal};
      });
    }
  }
  if (nearest == UINT64_MAX) return std::nullopt;
  add_route(search, reach, best);
  return best;
}

}  // namespace mazelint::detail
