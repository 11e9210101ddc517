#pragma once

#include <optional>
#include <span>
#include <string>

#include "maze/grid.hpp"

namespace mazelint::detail {

/// A two-way map as a graph: its nodes are junctions, and the corridors between them are edges.
class Corridors {
 public:
  /// 4 * node + direction: a way out of a node, or into one.
  using Way = std::uint32_t;

  struct Corridor {
    Way arrival;
    std::uint32_t packed;  ///< Zero where there is no way.

    [[nodiscard]] std::uint32_t moves() const { return packed >> 4U; }
    /// A bit for each direction in which the far node can be left.
    [[nodiscard]] std::uint32_t onward() const { return packed & 15U; }
  };

  static constexpr int kLargestPatch = 256;

  /// Finds the nodes, which include the one start and the one goal. Nothing if the map has one-way
  /// steps, or more than a node in `cells_a_node`. Eight must divide the side of a patch.
  static std::optional<Corridors> survey(const Grid& grid, unsigned threads,
                                         int patch_side = kLargestPatch,
                                         std::uint64_t cells_a_node = 16);
  /// Walks every corridor. With `keep_letters`, routes can be spelt afterwards.
  void contract(unsigned threads, bool keep_letters);

  [[nodiscard]] std::uint32_t nodes() const { return node_count_; }
  [[nodiscard]] std::uint32_t node_at(Spot spot) const {
    return first_nodes_[block_of(spot)] +
           static_cast<std::uint32_t>(count_bits(nodes_[block_of(spot)] & (bit_of(spot) - 1)));
  }
  [[nodiscard]] const Corridor& operator[](Way way) const { return corridors_[way]; }
  /// Near nodes have near numbers, so those that come next are likely among these.
  [[gnu::always_inline]] void fetch_around(Way way) const {
    for (Way next = 0; next < kFetched; next += 8)
      __builtin_prefetch(corridors_.data() + (way - way % kFetched) + next);
  }

  /// The route along these corridors, which have this many moves.
  [[nodiscard]] std::string spell(std::span<const Way> ways, std::uint64_t moves) const;

 private:
  class Walkers;
  static constexpr Way kFetched = 32;

  Corridors(const Grid& grid, int patch_side);
  [[nodiscard]] std::vector<Layout> patches() const;
  [[nodiscard]] bool mark_nodes(std::size_t from_strip, std::size_t to_strip,
                                std::uint64_t cells_a_node);
  void number_nodes();

  const Grid& grid_;
  int patch_side_;
  Plane nodes_;
  Buffer<std::uint32_t> first_nodes_;  ///< For each block.
  std::uint32_t node_count_ = 0;
  Buffer<Corridor> corridors_;
  /// A corridor's moves after its first, at two bits each, and where each corridor's begin.
  Buffer<std::uint16_t> letters_;
  Buffer<std::uint32_t> first_letters_;
};

/// The cells of a block that have a step right or down with no step back, or the reverse.
inline Bits one_way_cells(const Grid& grid, std::size_t block) {
  Bits cells = 0;
  for (const Direction forth : {Direction::right, Direction::down}) {
    const std::size_t back = index_of(opposite(forth));
    cells |= grid.steps[block][index_of(forth)] ^
             (step_within(grid.steps[block][back], opposite(forth)) |
              step_across(grid.steps[grid.layout.next_block(block, forth)][back], opposite(forth)));
  }
  return cells;
}

}  // namespace mazelint::detail
