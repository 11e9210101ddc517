#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bits/layout.hpp"
#include "catalogue/core.hpp"
#include "maze/legend.hpp"
#include "mazelint/world.hpp"

namespace mazelint::detail {

struct Mechanics;

/// A way from a cell that is no step to its neighbour in the grid.
struct Passage {
  Cell from;
  std::optional<Direction> direction;  ///< Empty for one that is taken on entering the cell.
  Cell to;
  bool is_seam = false;    ///< An ordinary step between two maps, and not a warp.
  bool is_action = false;  ///< Without a direction, it waits for the action key.
};

/// What a world's grid was joined from.
struct Joined {
  struct Part {
    std::string name;
    std::string label;  ///< The name, with as many folders as it takes to tell it from the others.
    Maze maze;
  };

  [[nodiscard]] Cell cell(Location location) const {
    const Cell own = parts[location.map].maze.origin();
    return {location.cell.x - own.x,
            location.cell.y - own.y + layout.maps()[location.map].origin().y};
  }

  void sort_passages() {
    std::ranges::stable_sort(passages, {},
                             [&](const Passage& each) { return layout.map_at(each.from); });
  }

  Layout layout;
  std::vector<Part> parts{};
  std::vector<Passage> passages{};  ///< By the map that they leave. Seams are here even where shut.
  std::vector<Passage> buried{};    ///< Warps that would work if their walls were opened.
};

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

  [[nodiscard]] Kinds copy() const { return {narrow_.copy(), wide_.copy()}; }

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
  Kinds(Buffer<std::uint8_t> narrow, Buffer<Kind> wide)
      : narrow_(std::move(narrow)), wide_(std::move(wide)) {}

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
  std::vector<std::string> have{};  ///< The keys held at a start. A counted one may repeat.
  std::shared_ptr<const Mechanics> mechanics{};  ///< Null on a map that has none.
  std::shared_ptr<const Joined> joined{};  ///< Null in a lone map. The members below serve both.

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

  [[nodiscard]] std::span<const Passage> passages() const {
    return joined ? std::span(joined->passages) : std::span<const Passage>();
  }
  /// A warp always is, and a seam if the tiles on both sides let the player through.
  [[nodiscard]] bool is_open(const Passage& passage) const;
  /// One of its maps, with its own coordinates, glyphs and links.
  [[nodiscard]] const Grid& own_grid(std::size_t map) const;
  [[nodiscard]] Location locate(Cell cell) const;
  /// What addresses call one of its maps. Empty in a lone map.
  [[nodiscard]] std::string label(std::size_t map) const;
  [[nodiscard]] Address address(Cell cell) const;
  [[nodiscard]] const Tile& own_tile(Cell cell) const {
    const Location at = locate(cell);
    return own_grid(at.map).tile(at.cell);
  }
};

struct CellBits {
  Layout layout;
  Plane plane;
};

/// The library's way into the opaque public types.
struct Access {
  static Maze maze(Grid grid) { return Maze(std::make_shared<const Grid>(std::move(grid))); }
  static World world(Maze maze, std::shared_ptr<const Atlas> atlas) {
    return {std::move(maze), std::move(atlas)};
  }
  static const std::shared_ptr<const Atlas>& atlas(const World& world) { return world.atlas_; }
  static const Grid& grid(const Maze& maze) { return *maze.grid_; }
  static CellSet cell_set(const Layout& layout, Plane plane) {
    CellSet set;
    set.bits_ = std::make_shared<const CellBits>(CellBits{layout, std::move(plane)});
    return set;
  }
};

inline const Grid& grid_of(const Maze& maze) { return Access::grid(maze); }

}  // namespace mazelint::detail
