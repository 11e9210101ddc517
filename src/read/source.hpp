#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <set>
#include "bits/direction.hpp"
#include "maze/atlas.hpp"
#include "mazelint/read.hpp"
#include "read/painting.hpp"
#include "support/art.hpp"

namespace mazelint::detail {

/// The line and column of each cell of a text map. Rows that follow the pattern of the row before
/// them take no memory.
class RowPlaces {
 public:
  /// Rows come in order, from 0. `columns` has one entry for each cell or, if the cells are side by
  /// side, only the first.
  void add(int y, std::uint64_t line, std::span<const std::uint64_t> columns) {
    if (!runs_.empty() && runs_.back().line_of(y) == line &&
        std::ranges::equal(runs_.back().columns, columns)) {
      return;
    }
    runs_.push_back({y, line, {columns.begin(), columns.end()}});
  }
  void add(int y, std::uint64_t line, std::uint64_t first_column) {
    add(y, line, std::span(&first_column, 1));
  }

  [[nodiscard]] bool empty() const { return runs_.empty(); }

  /// Without a line if the map is not text.
  [[nodiscard]] Place place(const std::string& file, Cell cell) const {
    if (empty()) return {file};
    const Run& run = *std::prev(std::ranges::upper_bound(runs_, cell.y, {}, &Run::y));
    const auto x = static_cast<std::size_t>(cell.x);
    const std::size_t listed = std::min(x, run.columns.size() - 1);
    return {file, run.line_of(cell.y), run.columns[listed] + (x - listed)};
  }

 private:
  struct Run {
    [[nodiscard]] std::uint64_t line_of(int row) const {
      return line + static_cast<std::uint64_t>(row - y);
    }
    int y;
    std::uint64_t line;
    std::vector<std::uint64_t> columns;
  };
  std::vector<Run> runs_;
};

struct KeptText;

/// Where a map's cells came from, for explanations.
struct Source {
  std::string file = "-";
  std::string config =
      "mazelint.toml";  ///< The one in force, or where to write one. Empty if none can be.
  std::string file_from_config{};  ///< As `[[allow]]` names it. Empty if there is no file.
  RowPlaces rows{};
  bool has_siblings = false;  ///< The file holds other maps too.
  bool has_ends_in_openings = false;
  bool is_doubled = false;  ///< Each cell is two glyphs.
  std::shared_ptr<const KeptText> text{};
  bool micromouse = false;  ///< Its users count y from the bottom.
  /// What was assumed, with the options that override it: said again if there is no route.
  std::vector<Remark> assumptions{};
  std::uint64_t open_doors = 0;                ///< Those taken as open for want of a key.
  std::shared_ptr<const Painting> painting{};  ///< Of a level from an editor.
  std::shared_ptr<const Art> art{};
  std::optional<Placement> placement{};
  std::vector<Place> idle_rules{};  ///< Rules that matched nothing.
  std::vector<Place> applied{};     ///< The config's other entries that name this map.

  // Of a map that is to join a world.
  std::string path{};                 ///< Its name, after its folders.
  std::set<std::string> wide_keys{};  ///< If another map's lock counts one, it must be read again.

  std::vector<Map> parts{};  ///< Of a world.
};

/// A map that a program made by hand has a blank source.
inline const Source& source_of(const Map& map) {
  static const Source blank;
  return map.source ? *map.source : blank;
}

/// `[x, y]`, followed in a micromouse maze by the coordinates that its users know.
inline std::string describe(Cell cell, const Source& source, int height) {
  if (!source.micromouse) return to_string(cell);
  return to_string(cell) + " (mouse " + std::to_string(cell.x) + "," +
         std::to_string(height - 1 - cell.y) + ")";
}

/// Null unless the map is a world.
inline const Atlas* atlas_of(const Map& map) { return grid_of(map.maze).atlas.get(); }

/// `[x, y]` or, in a world, a place.
inline std::string coordinates(const Map& map, Cell cell) {
  const Atlas* atlas = atlas_of(map);
  return atlas != nullptr ? atlas->describe(atlas->locate(cell)) : to_string(cell);
}

inline std::string describe(const Map& map, Cell cell) {
  return atlas_of(map) != nullptr ? coordinates(map, cell)
                                  : describe(cell, source_of(map), map.maze.height());
}

/// A cell in the map that its file holds, be that a part of a world or not.
struct Home {
  const Map& map;
  Cell cell;

  [[nodiscard]] const Tile& tile() const { return grid_of(map.maze).tile(cell); }
  /// From the bottom up. None unless the map is from an editor.
  [[nodiscard]] std::vector<const Meaning*> meanings() const {
    const Painting* painting = source_of(map).painting.get();
    return painting != nullptr ? painting->under(painting->top(cell))
                               : std::vector<const Meaning*>();
  }
};

/// A world that a program made by hand is its own home.
inline Home home_of(const Map& map, Cell cell) {
  const std::vector<Map>& parts = source_of(map).parts;
  if (parts.empty()) return {map, cell};
  const Location location = atlas_of(map)->locate(cell);
  return {parts[location.map], location.cell};
}

}  // namespace mazelint::detail
