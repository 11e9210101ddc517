// Whether a map is worth contracting, and how many nodes each of its patches has.

#include "analysis/walks/corridors.hpp"

#include <atomic>

#include "bits/block.hpp"
#include "support/tasks.hpp"

namespace mazelint::detail {
namespace {

Bits floor_in(const Steps& steps) { return steps[0] | steps[1] | steps[2] | steps[3]; }

}  // namespace

Corridors::Corridors(const Grid& grid, int patch_side)
    : grid_(grid),
      end_spots_{grid.layout.spot(grid.first_start), grid.layout.spot(grid.goals.front())},
      patches_across_(
          static_cast<std::size_t>((grid.layout.width() + patch_side - 1) / patch_side)) {
  const Layout& layout = grid.layout;
  for (int y = 0; y < layout.height(); y += patch_side) {
    for (int x = 0; x < layout.width(); x += patch_side) {
      patches_.push_back({{std::min(patch_side, layout.width() - x),
                           std::min(patch_side, layout.height() - y),
                           {layout.origin().x + x, layout.origin().y + y}}});
    }
  }
}

std::optional<Corridors> Corridors::survey(const Grid& grid, unsigned threads, int patch_side,
                                           std::uint64_t cells_a_node) {
  constexpr std::uint64_t kMostCells = 1U << 31U;  // Lengths must fit 32 bits.
  constexpr std::uint64_t kMostNodes = 1U << 25U;  // The number of a long corridor must fit 28.
  if (grid.layout.cells() > kMostCells) return std::nullopt;
  Corridors graph(grid, patch_side);
  std::atomic<bool> suits = true;
  in_halves(threads, graph.patches_.size(), [&](std::size_t from, std::size_t to) {
    if (!graph.count_nodes(from, to, cells_a_node)) suits = false;
  });
  for (Patch& patch : graph.patches_)
    patch.first_node = std::exchange(graph.node_count_, graph.node_count_ + patch.nodes);
  if (!suits || graph.node_count_ > kMostNodes) return std::nullopt;
  return graph;
}

bool Corridors::count_nodes(std::size_t from_patch, std::size_t to_patch,
                            std::uint64_t cells_a_node) {
  const std::size_t stride = grid_.layout.stride();
  const std::span<Patch> patches = std::span(patches_).subspan(from_patch, to_patch - from_patch);
  std::uint64_t cells = 0;
  for (const Patch& patch : patches) cells += patch.cells.cells();
  std::uint64_t found = 0;
  // A map that begins as open ground is given up early.
  std::uint64_t allowed = cells / 32;
  for (Patch& patch : patches) {
    const std::size_t first = block_of(grid_.layout.spot(patch.cells.origin()));
    const auto across = static_cast<std::size_t>(patch.cells.width() + 7) / 8;
    const auto strips = static_cast<std::size_t>(patch.cells.height() + 7) / 8;
    Bits one_way = 0;
    std::uint64_t nodes = 0;
    for (std::size_t strip = 0; strip < strips; ++strip) {
      const std::size_t left = first + strip * stride;
      const Steps* steps = grid_.steps.data();
      const Bits top = strip == 0 ? kTopRow : 0;
      Bits rim = top | kLeftColumn;
      for (std::size_t block = left; block < left + across; ++block, rim = top) {
        nodes += count_bits(junctions_in(steps[block]) | (floor_in(steps[block]) & rim) |
                            ends_in(block));
        one_way |= one_way_cells(steps[block], steps[block + 1], steps[block + stride]);
        __builtin_prefetch(steps + block + 2 * stride);
      }
      patch.in_first_column += static_cast<std::uint32_t>(
          count_bits((floor_in(steps[left]) | ends_in(left)) & kLeftColumn));
    }
    patch.nodes = static_cast<std::uint32_t>(nodes);
    found += nodes;
    allowed = std::min(cells, allowed + patch.cells.cells());
    if (one_way != 0 || found * cells_a_node > allowed) return false;
  }
  return true;
}

}  // namespace mazelint::detail
