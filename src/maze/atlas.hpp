#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include <set>
#include "maze/census.hpp"
#include "maze/mechanics.hpp"
#include "maze/placement.hpp"
#include "maze/places.hpp"
#include "mazelint/world.hpp"

namespace mazelint::detail {

/// Where the maps of a world lie in its grid: one under another, with a row of wall between.
class Atlas {
 public:
  struct Part {
    std::string name;
    std::string label;  ///< The name, with as many folders as it takes to tell it from the others.
    MapPath path;
    Maze maze;
    std::shared_ptr<const Census> census;
    std::optional<Placement> placement;
    int top = 0;
    bool has_way_out = false;  ///< A passage leads from it to another map.
  };

  /// Throws `Error` if the grid would have too many cells.
  Atlas(const std::vector<WorldMap>& maps, const std::vector<std::optional<Placement>>& placements,
        std::uint64_t max_cells);

  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] Layout layout() const { return {width_, height_, {}}; }
  /// The map's cells in the world's grid.
  [[nodiscard]] Layout layout(std::size_t map) const {
    return {parts_[map].maze.width(), parts_[map].maze.height(), {0, parts_[map].top}};
  }

  [[nodiscard]] std::size_t map_at(Cell cell) const;
  /// Adds the maps that these cells of a block are on.
  void add_maps(std::size_t block, Bits cells, std::set<std::size_t>& maps) const;
  [[nodiscard]] Location locate(Cell cell) const;
  [[nodiscard]] Cell cell(Location location) const;
  [[nodiscard]] const Tile& tile(Location location) const {
    return grid_of(parts_[location.map].maze).tile(location.cell);
  }
  /// As a place: `cave:1,2`.
  [[nodiscard]] std::string describe(Location location) const;

  /// Throws `Error`: `no-such-place`, `off-map` or `ambiguous-map`.
  /// A relative path is first looked for beside the map `from`.
  [[nodiscard]] Location find(std::string_view place, std::optional<std::size_t> from = {}) const;
  /// The maps that a reference fits.
  [[nodiscard]] std::vector<std::size_t> maps_called(const std::string& reference) const;

  void add(const Passage& passage);
  [[nodiscard]] Passage passage_over(const Seam& seam) const;
  /// Adds a seam's passage if the grid's tiles on both sides let the player through.
  void add_if_open(const Passage& seam, const Grid& grid);
  void drop_seams() {
    std::erase_if(passages_, [](const Passage& passage) { return passage.is_seam; });
  }
  [[nodiscard]] const std::vector<Passage>& passages() const { return passages_; }

  // What the world's builder found.
  std::vector<Remark> warnings;
  std::vector<Remark> notes;

 private:
  [[nodiscard]] std::size_t find_map(const std::string& reference,
                                     std::optional<std::size_t> from) const;

  std::vector<Part> parts_;
  std::vector<Passage> passages_;
  std::map<std::string, std::vector<std::size_t>> by_name_;
  int width_ = 0;
  int height_ = 0;
};

/// The cells of the map that this one is on: all of the grid's, unless that is a world.
inline Layout map_around(const Grid& grid, Cell cell) {
  return grid.atlas ? grid.atlas->layout(grid.atlas->map_at(cell)) : grid.layout;
}

/// The cells of each map of a world; or else all of the grid's.
std::vector<Layout> maps_of(const Grid& grid);

/// The tile with its links, which those of a world's grid have lost.
inline const Tile& own_tile(const Grid& grid, Cell cell) {
  return grid.atlas ? grid.atlas->tile(grid.atlas->locate(cell)) : grid.tile(cell);
}

/// `World`'s constructor, for maps that lie where an editor has put them.
World join(const std::vector<WorldMap>& maps,
           const std::vector<std::optional<Placement>>& placements, const WorldOptions& options);

}  // namespace mazelint::detail
