#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bits/layout.hpp"
#include "maze/legend.hpp"
#include "mazelint/maze.hpp"
#include "catalogue/core.hpp"

namespace mazelint::detail {

class Atlas;
struct Mechanics;

/// Each cell's kind in reading order: a byte if the legend is small enough, else four.
class Kinds {
 public:
  Kinds(std::size_t cells, const Legend& legend) {
    if (legend.size() <= 256) {
      narrow_ = Buffer<std::uint8_t>(cells);
    } else {
      wide_ = Buffer<Kind>(cells);
    }
  }

  Kind operator[](std::size_t index) const { return wide_.empty() ? narrow_[index] : wide_[index]; }

  template <class AnyKind>
  void store(std::size_t index, std::span<const AnyKind> row) {
    if (!wide_.empty()) std::ranges::copy(row, &wide_[index]);
    if (narrow_.empty()) return;
    if constexpr (sizeof(AnyKind) == 1) {
      std::ranges::copy(row, &narrow_[index]);
    } else {
      std::ranges::transform(row, &narrow_[index],
                             [](AnyKind kind) { return static_cast<std::uint8_t>(kind); });
    }
  }

 private:
  Buffer<std::uint8_t> narrow_;
  Buffer<Kind> wide_;
};

/// What a `Maze` holds. Walls, thin walls and one-way tiles are all just missing steps.
struct Grid {
  Layout layout;
  Buffer<Steps> steps;  ///< The plain ones: they are always legal, and end one cell on.
  SharedLegend legend;
  const SimdKernels* kernels = nullptr;
  std::optional<Kinds> kinds{};  ///< No search needs them, so a reader may be told to keep none.
  std::vector<Cell> starts{};
  std::vector<Cell> goals{};
  Cell first_start{};
  std::shared_ptr<const Mechanics> mechanics{};  ///< Null on a map that has none.
  std::shared_ptr<const Atlas> atlas{};          ///< Null unless this is a world.

  [[nodiscard]] Kind kind(Cell cell) const {
    if (!kinds) throw Error(say::no_tiles());
    return (*kinds)[layout.index(cell)];
  }
  /// The legend's tile. Its `start` and `goal` may have been replaced: ask `is_start`, `is_goal`.
  [[nodiscard]] const Tile& tile(Cell cell) const { return legend->tile(kind(cell)); }
  [[nodiscard]] bool is_start(Cell cell) const { return std::ranges::binary_search(starts, cell); }
  [[nodiscard]] bool is_goal(Cell cell) const { return std::ranges::binary_search(goals, cell); }
  /// Whether the cell, or its neighbour on that side, has a thin wall between them.
  [[nodiscard]] bool has_thin_wall(Cell cell, Direction side) const {
    const Cell other = next_to(cell, side);
    return (layout.contains(cell) && tile(cell).thin_walls.contains(side)) ||
           (layout.contains(other) && tile(other).thin_walls.contains(opposite(side)));
  }
};

struct CellBits {
  Layout layout;
  Plane plane;
};

/// The library's way into the opaque public types.
struct Access {
  static Maze maze(Grid grid) { return Maze(std::make_shared<const Grid>(std::move(grid))); }
  template <class Wrapper>
  static Wrapper make(Maze maze) {
    return Wrapper(std::move(maze));
  }
  static const Grid& grid(const Maze& maze) { return *maze.grid_; }
  static CellSet cell_set(const Layout& layout, Plane plane) {
    CellSet set;
    set.bits_ = std::make_shared<const CellBits>(CellBits{layout, std::move(plane)});
    return set;
  }
};

inline const Grid& grid_of(const Maze& maze) { return Access::grid(maze); }

}  // namespace mazelint::detail
