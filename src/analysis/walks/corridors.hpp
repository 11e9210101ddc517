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
    std::uint32_t moves;   ///< Zero where there is no way.
    std::uint32_t onward;  ///< A bit for each direction in which the far node can be left.
  };

  static constexpr int kLargestPatch = 256;

  /// Counts the nodes, which include the one start and the one goal. Nothing if the map has one-way
  /// steps, or more than a node in `cells_a_node`. Eight must divide the side of a patch.
  static std::optional<Corridors> survey(const Grid& grid, unsigned threads,
                                         int patch_side = kLargestPatch,
                                         std::uint64_t cells_a_node = 16);
  /// Walks every corridor. With `keep_letters`, routes can be spelt afterwards.
  void contract(unsigned threads, bool keep_letters);

  [[nodiscard]] std::uint32_t nodes() const { return node_count_; }
  [[nodiscard]] std::uint32_t start() const { return ends_[0]; }
  [[nodiscard]] std::uint32_t goal() const { return ends_[1]; }
  [[gnu::always_inline]] Corridor operator[](Way way) const {
    const Word word = corridors_[way];
    if (word != 0 && word % 16 == 0) [[unlikely]]
      return long_ones_[word / 16];
    return {way + static_cast<Way>(static_cast<std::int32_t>(word) >> kOffsetAt),
            word % (1U << kOffsetAt) / 16, word % 16};
  }
  /// Near nodes have near numbers, so those that come next are likely among these.
  [[gnu::always_inline]] void fetch_around(Way way) const {
    for (Way next = 0; next < kFetched; next += 16)
      __builtin_prefetch(corridors_.data() + (way - way % kFetched) + next);
  }

  /// The route along these corridors, which have this many moves.
  [[nodiscard]] std::string spell(std::span<const Way> ways, std::uint64_t moves) const;

 private:
  class Walkers;
  static constexpr Way kFetched = 64;

  /// From its lowest bit: a corridor's `onward`, its moves, and how far its arrival is from its own
  /// way. One that does not fit has no `onward`, and above that its number among the long ones.
  using Word = std::uint32_t;
  static constexpr unsigned kOffsetAt = 14;

  /// Its nodes are numbered down its first column, along its first row, and then on a Z-shaped
  /// curve. So a patch can tell the numbers of the next patches' nodes that it leads to.
  struct Patch {
    Layout cells;
    std::uint32_t nodes = 0;
    std::uint32_t in_first_column = 0;
    std::uint32_t first_node = 0;
  };

  Corridors(const Grid& grid, int patch_side);
  /// False if the map does not suit.
  [[nodiscard]] bool count_nodes(std::size_t from_patch, std::size_t to_patch,
                                 std::uint64_t cells_a_node);
  /// It is of no node.
  [[nodiscard]] Way spare_way() const { return 4 * node_count_; }
  /// The start and the goal, if they are in this block.
  [[nodiscard]] Bits ends_in(std::size_t block) const {
    return (block == block_of(end_spots_[0]) ? bit_of(end_spots_[0]) : 0) |
           (block == block_of(end_spots_[1]) ? bit_of(end_spots_[1]) : 0);
  }

  const Grid& grid_;
  std::array<Spot, 2> end_spots_;
  std::array<std::uint32_t, 2> ends_{};
  std::vector<Patch> patches_;
  std::size_t patches_across_;
  std::uint32_t node_count_ = 0;
  Buffer<Word> corridors_;
  Buffer<Corridor> long_ones_;
  /// A corridor's moves after its first, at two bits each, and where each corridor's begin.
  Buffer<std::uint16_t> letters_;
  Buffer<std::uint32_t> first_letters_;
};

/// The cells of a block that have a step right or down with no step back, or the reverse.
inline Bits one_way_cells(const Steps& here, const Steps& right, const Steps& below) {
  const auto differing = [&](Direction forth, const Steps& next) {
    const Direction back = opposite(forth);
    return here[index_of(forth)] ^
           (step_within(here[index_of(back)], back) | step_across(next[index_of(back)], back));
  };
  return differing(Direction::right, right) | differing(Direction::down, below);
}

}  // namespace mazelint::detail
