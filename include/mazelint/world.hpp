#pragma once

// Several mazes as one, so that `check` and `solve` can be asked about a whole game.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mazelint/maze.hpp"

namespace mazelint {

namespace detail {
struct Atlas;
}

/// Where the cells of a map lie among its editor's pixels.
struct PixelFrame {
  double cell_width = 1;
  double cell_height = 1;
  double left = 0;  ///< Of the cell [0, 0], as is `top`.
  double top = 0;
};

struct WorldMap {
  /// What addresses call it. It may begin with folders, as in `caves/entrance`, to tell maps apart.
  std::string name;
  Maze maze;  ///< It needs no start or goal.
  /// Besides those of its tiles, which these replace.
  std::vector<std::pair<Cell, Warp>> warps{};
  /// Where its top left cell lies. Maps that have one, and lie edge to edge, are a step apart.
  std::optional<Cell> corner{};
  std::optional<PixelFrame> pixels{};  ///< For addresses in pixels.
};

struct WorldOptions {
  /// Addresses: `MAP:X,Y`, `MAP:X,Ypx`, `MAP:NAME`, or `MAP` for that map's first start. If there
  /// are none, the maps' own starts are taken.
  std::vector<std::string> starts{};
  std::vector<std::string> goals{};  ///< Likewise. If the maps have none either, the starts.
  std::uint64_t max_cells = std::uint64_t{1} << 30U;  ///< Of all maps together.
  std::vector<std::string> have{};  ///< The keys that the player holds at the start.
  /// The paths of maps that are left out, so that an address of one is not taken for a namesake.
  std::vector<std::string> excluded{};
};

/// A cell of one map of a world.
struct Location {
  std::size_t map = 0;
  Cell cell{};

  friend constexpr auto operator<=>(const Location&, const Location&) = default;
};

/// Immutable, and cheap to copy.
class World {
 public:
  /// Throws `Error` if there is no start (`no-start`), if a start or goal is no open cell
  /// (`no-such-place`, `off-map`, `on-wall`), if an address fits two maps (`ambiguous-map`), and as
  /// `Maze::from_tiles` does. Time and memory are linear in the cells of the maps.
  explicit World(const std::vector<WorldMap>& maps, const WorldOptions& options = {});

  /// All maps, with one set of keys. They lie one under another, so cells sort by map, and what is
  /// beside or between them is off the maze. `locate` tells where the cells of a result are.
  [[nodiscard]] const Maze& maze() const { return maze_; }
  /// Without their folders.
  [[nodiscard]] std::vector<std::string> names() const;

  /// Both throw `Error` (`off-map`) for a cell that is on no map.
  [[nodiscard]] Location locate(Cell cell) const;
  [[nodiscard]] Cell cell(Location location) const;
  /// The cell of `maze()` at an address. Throws `Error` as for a start, but a wall will do.
  [[nodiscard]] Cell find(std::string_view address) const;

  /// Such as broken links. Their cells are those of `maze()`.
  [[nodiscard]] const std::vector<Remark>& warnings() const;
  [[nodiscard]] const std::vector<Remark>& notes() const;

 private:
  friend detail::Access;
  World(Maze maze, std::shared_ptr<const detail::Atlas> atlas)
      : maze_(std::move(maze)), atlas_(std::move(atlas)) {}
  Maze maze_;
  std::shared_ptr<const detail::Atlas> atlas_;
};

}  // namespace mazelint
