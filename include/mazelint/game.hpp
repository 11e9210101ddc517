#pragma once

// What files become once their things have a meaning. Everything after reading works on this.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mazelint/check.hpp"
#include "mazelint/doubt.hpp"
#include "mazelint/fix.hpp"
#include "mazelint/format.hpp"
#include "mazelint/world.hpp"

namespace mazelint {

namespace detail {
struct Source;
struct Readings;
}  // namespace detail

/// Where a map's starts and goals come from.
enum class Ends : std::uint8_t {
  marked,          ///< The file or the options give them.
  openings,        ///< One or both are openings in its border.
  micromouse,      ///< It is a contest maze, whose users count y from the bottom.
  heal_locations,  ///< The goals are those of a Porymap project, and what a script may lead out of.
};

/// One map of a game.
struct GameMap {
  std::string name{};  ///< Its level's name in its editor, or else its file's stem.
  std::string file = "-";
  std::optional<std::string> level{};
  Format format = Format::automatic;
  Ends ends = Ends::marked;
  /// Opaque: what gave each cell its meaning. A map made by hand needs none.
  std::shared_ptr<const detail::Source> source{};
};

/// One for each map of a maze that was made by hand.
std::vector<GameMap> maps_of(const Maze& maze, const std::string& file, Format format);

/// What a baseline says of one game.
struct Known {
  std::string file{};
  Allowance allowance{};
  std::vector<std::size_t> reached_maps{};  ///< Sorted. It is a finding if one is not reached.
  std::uint64_t outdated = 0;               ///< Entries whose maps or cells are gone.
};

/// Maps that are analysed as one maze, and what their files say about them. `Game{maze}` makes one
/// by hand, of a lone maze or of a world's.
struct Game {
  /// A level from an editor may have no start or no goal; so may any with `allow_missing_ends`.
  Maze maze;
  std::string file = "-";             ///< As it was given. For a world, its first path.
  Format format = Format::automatic;  ///< A world has none, unless it is a project.
  /// The level's name, or its number from 1. Empty in a world, and in a format that holds one map.
  std::optional<std::string> level{};
  bool has_siblings = false;  ///< Other games come from the same file.
  std::vector<GameMap> maps = maps_of(maze, file, format);
  std::optional<World> world{};  ///< Finds addresses, if the maps were read as a world.

  std::vector<Remark> warnings{};
  std::vector<Remark> notes{};
  /// The notes that an option can override, with that advice.
  std::vector<Remark> assumptions{};
  std::uint64_t open_doors = 0;  ///< Those taken as open, since their keys are not in the level.

  std::vector<Fault> faults{};
  /// `maze` has the likelier reading of each. `lint_map` tries the others, and `check` cannot.
  std::vector<Doubt> doubts{};
  std::shared_ptr<const detail::Readings> readings{};  ///< Opaque: makes those others.
  /// The goals that only lead to another level, in a level that is taken alone. Sorted.
  std::vector<Cell> ways_out{};

  /// Maps that a new game does not lead to, in order. Their findings come last.
  std::vector<std::size_t> leftover_maps{};

  /// The config's deliberate traps, ready for `CheckOptions::allow`.
  std::vector<Allowance> allow{};
  std::optional<Known> known{};  ///< A check accepts that too, and a fix does not.
  /// As in `CheckOptions`.
  bool open_edges = false;
  std::vector<Cell> joined_edges{};
  /// The config in force, or where to write one. Empty if none can apply.
  std::string config = "mazelint.toml";
  std::string file_from_config{};  ///< As `[[allow]]` names the file. Empty if there is none.

  /// Whether cells are known by their maps' names, as they are even in a world of one map.
  [[nodiscard]] bool is_world() const;
  /// One of `maps`, with its own coordinates, glyphs and links.
  [[nodiscard]] const Maze& own_maze(std::size_t map) const;

  // These take a cell of `maze`, and throw `Error` (`off-map`) for any other.
  [[nodiscard]] Location locate(Cell cell) const;
  [[nodiscard]] Address address(Cell cell) const;
  /// The file that the cell comes from, with its line and column if that is a text.
  [[nodiscard]] Place place(Cell cell) const;
  /// With the warps, teleporters and names that a world's own tiles have lost.
  [[nodiscard]] const Tile& own_tile(Cell cell) const;
  [[nodiscard]] bool is_left_over(Cell cell) const {
    return std::ranges::binary_search(leftover_maps, locate(cell).map);
  }
  /// How the file writes the cell. Empty in a format without glyphs.
  [[nodiscard]] const std::string& glyph(Cell cell) const;
};

/// A lone map is a game of one map.
using Map = Game;

/// With the world's broken warps as faults.
Game game_of(const World& world);

/// As a `WorldMap`, for a map that has been read.
struct WorldPart {
  std::string name;
  Game game;
  std::optional<Cell> corner{};
};

/// The same for lone maps, whose remarks, faults and doubts are kept. Throws `Error` as `World`
/// does.
Game game_of(const std::vector<WorldPart>& parts, const WorldOptions& options = {});

/// As for a maze, and the edits apply under every reading of its doubts.
Game edited(Game game, const std::vector<Edit>& edits);

}  // namespace mazelint
