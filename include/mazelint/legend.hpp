#pragma once

// Mazes as a number or a glyph for each cell, with a legend that says what those mean.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "mazelint/maze.hpp"

namespace mazelint {

namespace detail {
struct NumberedTiles;
}

/// The meanings of glyphs, each of which is one UTF-8 character.
using Glyphs = std::map<std::string, Tile>;

// What these formats know without a config.
Glyphs text_glyphs();
Glyphs csp_glyphs();
Glyphs poj_glyphs();

struct LegendItem {
  std::int64_t number = 0;
  Tile tile{};
  std::string glyph{};  ///< How text shows it. Empty if it has none of its own.
};

/// What an array's numbers were before they became `std::int64_t`, so that errors can show them.
enum class NumberType : std::uint8_t { signed_integer, unsigned_integer, character };

/// Fills `row` with the numbers of row `y`. It may be asked for a row more than once.
using RowOfNumbers = std::function<void(std::size_t y, std::span<std::int64_t> row)>;

struct ArrayOptions {
  std::vector<Cell> starts{};  ///< If not empty, they replace those of the legend.
  std::vector<Cell> goals{};   ///< Likewise.
  bool keep_tiles = true;      ///< As in `ReadOptions`.
  std::uint64_t max_cells = std::uint64_t{1} << 30U;
};

/// What the numbers of an array mean. Making one takes longer than a small maze does, so keep it
/// for all levels. Immutable, cheap to copy, and safe to share between threads.
class ArrayLegend {
 public:
  /// Teleporters call a cell by its glyph or, if it has none, by its number.
  explicit ArrayLegend(const std::vector<LegendItem>& items, NumberType type = {});

  /// Throws `Error` for the size (`bad-size`, `too-large`), for a number that is not in the legend
  /// (`unknown-glyph`), for an end that is no open cell (`off-map`, `on-wall`), and as
  /// `Maze::from_tiles` does. Time is linear in the cells, and a row more for each given end.
  [[nodiscard]] Maze maze(std::size_t width, std::size_t height, const RowOfNumbers& read_row,
                          ArrayOptions options = {}) const;

 private:
  std::shared_ptr<const detail::NumberedTiles> tiles_;
};

/// The tiles that a maze was made from, whether a cell has them or not, by rising number. The
/// numbers are small, and the maze's own. Unlike `Maze::tile`, these know nothing of ends that were
/// given apart, or of a neighbour's thin walls.
std::vector<LegendItem> items_of(const Maze& maze);

/// The number of a cell's item. Far quicker than `Maze::tile`, and throws as that does.
std::size_t number_at(const Maze& maze, Cell cell);

}  // namespace mazelint
