#pragma once

// Several mazes as one, so that `check` and `solve` can be asked about a whole game.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "mazelint/maze.hpp"

namespace mazelint {

struct WorldMap {
  /// What places call it. It may begin with folders, as in `caves/entrance`, to tell maps apart.
  std::string name;
  Maze maze;  ///< It needs no start or goal.
  /// Besides those of its tiles, which these replace.
  std::vector<std::pair<Cell, Warp>> warps{};
  /// Where its top left cell lies. Maps that have one, and lie edge to edge, are a step apart.
  std::optional<Cell> corner{};
};

struct WorldOptions {
  /// Places: `MAP:X,Y`, `MAP:NAME`, or `MAP` for that map's first start. If there are none, the
  /// maps' own starts are taken.
  std::vector<std::string> starts{};
  std::vector<std::string> goals{};  ///< Likewise. If the maps have none either, the starts.
  /// The maps are stacked in one maze, as wide as the widest, which must be within this.
  std::uint64_t max_cells = std::uint64_t{1} << 30U;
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
  /// (`no-such-place`, `off-map`, `on-wall`), if a place fits two maps (`ambiguous-map`), and as
  /// `Maze::from_tiles` does. Time and memory are linear in the cells of `maze()`.
  explicit World(const std::vector<WorldMap>& maps, const WorldOptions& options = {});

  /// All maps, with one set of keys. Its cells sort by map, and then in reading order; `locate`
  /// tells where those of a result are.
  [[nodiscard]] const Maze& maze() const;
  /// Without their folders.
  [[nodiscard]] std::vector<std::string> names() const;

  /// Both throw `Error` (`off-map`) for a cell that is on no map.
  [[nodiscard]] Location locate(Cell cell) const;
  [[nodiscard]] Cell cell(Location location) const;
  /// The cell of `maze()` at a place. Throws `Error` as for a start, but a wall will do.
  [[nodiscard]] Cell find(std::string_view place) const;

  /// Such as broken links. Their cells are those of `maze()`.
  [[nodiscard]] const std::vector<Remark>& warnings() const;
  [[nodiscard]] const std::vector<Remark>& notes() const;

 private:
  friend detail::Access;
  explicit World(Maze maze) : maze_(std::move(maze)) {}
  Maze maze_;
};

}  // namespace mazelint
