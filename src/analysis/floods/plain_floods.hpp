#pragma once

#include "maze/grid.hpp"

namespace mazelint::detail {

/// Both floods of a map without mechanics, finished: from the starts, and back from the goals.
class PlainFloods {
 public:
  PlainFloods(const Grid& grid, unsigned threads);

  [[nodiscard]] bool is_reached(Cell cell) const {
    return (floods_[0].columns[column_of(cell)] & bit_in_column(cell)) != 0;
  }
  /// The reached cells, and those of them that lead to no goal.
  [[nodiscard]] std::array<std::uint64_t, 2> count() const;
  /// Both planes must be of the map's size.
  void copy_to(Plane& reached, Plane& winning) const;

 private:
  [[nodiscard]] std::size_t band_columns() const { return slabs_.pitch * kernels_.columns; }
  [[nodiscard]] std::size_t column_of(Cell cell) const;
  [[nodiscard]] Column bit_in_column(Cell cell) const;
  void share_two_way_cells();

  const Layout& layout_;
  const SlabKernels& kernels_;
  unsigned threads_;
  SlabLayout slabs_;
  Buffer<std::byte> memory_;  ///< One piece, since allocation is most of a small map's time.
  std::array<SlabFlood, 2> floods_{};
};

}  // namespace mazelint::detail
