#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "mazelint/error.hpp"
#include "mazelint/tile.hpp"

namespace mazelint {

namespace detail {
struct Access;
struct Grid;
struct CellBits;
}  // namespace detail

/// An immutable maze. Copies are cheap, share their storage, and may be used from any thread.
class Maze {
 public:
  /// Builds a maze from rows of ASCII glyphs: `#` wall, `.` or space floor, `S` start, `E` goal,
  /// `^ v < >` one way, and the others of the text format. `legend` adds or replaces glyphs:
  /// `{{'~', "ice"}}`. Every glyph is its own name for teleporters.
  /// Throws `Error` for uneven rows, an unknown glyph, and what `from_tiles` refuses.
  /// Time and memory are linear in the number of cells.
  static Maze from_rows(const std::vector<std::string>& rows,
                        const std::map<char, std::string>& legend = {});

  /// Builds a maze from its tiles in reading order.
  /// Throws `Error` if there are not `width * height` tiles, for a teleporter that is a goal or has
  /// no single open target, and for a lock's key that is used otherwise too.
  /// Time is O(cells * log(different tiles)).
  static Maze from_tiles(int width, int height, const std::vector<Tile>& tiles);

  [[nodiscard]] int width() const;
  [[nodiscard]] int height() const;
  /// The top left cell: `{0, 0}`, except in an infinite Tiled map.
  [[nodiscard]] Cell origin() const;
  [[nodiscard]] bool contains(Cell cell) const;
  /// In reading order.
  [[nodiscard]] const std::vector<Cell>& starts() const;
  /// In reading order.
  [[nodiscard]] const std::vector<Cell>& goals() const;

  /// The tile of a cell. O(log(starts + goals)). Throws `Error` for a cell outside (`off-map`), and
  /// if the maze was read without `ReadOptions::keep_tiles` and has none (`no-tiles`).
  [[nodiscard]] Tile tile(Cell cell) const;

  /// Replays a route of the letters `U D L R A` with the keys of a new game, and returns `start`
  /// and the cell where each move ends. Throws `Error` (`off-map`, `bad-route`) if it cannot be
  /// walked. Linear in the number of cells crossed.
  [[nodiscard]] std::vector<Cell> walk(Cell start, std::string_view route) const;

 private:
  friend detail::Access;
  explicit Maze(std::shared_ptr<const detail::Grid> grid) : grid_(std::move(grid)) {}
  std::shared_ptr<const detail::Grid> grid_;
};

/// An immutable set of a maze's cells, held as a bit a cell. Copies are cheap.
class CellSet {
 public:
  CellSet() = default;
  /// Constant time. False for a cell off the map.
  [[nodiscard]] bool contains(Cell cell) const;

 private:
  friend detail::Access;
  std::shared_ptr<const detail::CellBits> bits_;
};

}  // namespace mazelint
