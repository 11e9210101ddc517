#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mazelint/check.hpp"
#include "mazelint/maze.hpp"
#include "mazelint/world.hpp"

namespace mazelint {

namespace detail {
struct Source;
}

/// The formats of docs/formats.md. Later releases may add more.
enum class Format : std::uint8_t {
  automatic,  ///< Tell the format from the content.
  csp,
  poj,
  text,
  lattice,
  maz,
  num,
  movingai,
  png,
  tiled,
  ldtk,
  image,  ///< A picture that is no PNG.
  pyamaze,
  hex,
};

/// Each format's name, as JSON writes it, in the order of `Format`. The first is `auto`.
std::vector<std::string_view> format_names();

/// Files that are not on a disk: the content of each, by its path.
using MemoryFiles = std::map<std::string, std::string>;

struct ReadOptions {
  Format format = Format::automatic;
  std::vector<Cell> starts{};  ///< If not empty, they replace the map's own starts.
  std::vector<Cell> goals{};   ///< If not empty, they replace the map's own goals.
  /// New meanings for text glyphs, each one UTF-8 character: `{{"~", "ice"}}`.
  std::map<std::string, std::string> tiles{};
  /// A `mazelint.toml` to apply. None is looked for: see `find_config`.
  std::optional<std::filesystem::path> config{};
  std::optional<std::string> level{};  ///< Read only this map of a file that holds several.
  std::uint64_t max_cells = std::uint64_t{1} << 30U;
  /// Pictures: the pixels along a cell's side, which may be a fraction. Below 1, it is found.
  double cell_size = 0;
  bool invert = false;  ///< Pictures: walls are light.
  /// A level from an editor that has no goal takes its starts as goals, with a note. `check` then
  /// asks whether the player can always get back.
  bool starts_as_goals = false;
  std::string encoding{};  ///< Of a map in text, by a name that iconv knows. Empty is UTF-8.
  /// The content of a `mazelint.toml`. `config`, if set, then only says where it would lie.
  std::optional<std::string> config_text{};
  /// If set, every file and folder is looked for here, and the disk is never touched.
  std::shared_ptr<const MemoryFiles> files{};
  /// False saves a byte a cell in the formats that are streamed. Such a maze can be checked and
  /// solved, but `Maze::tile`, excerpts and pictures throw `Error` (`no-tiles`).
  bool keep_tiles = true;
  /// Keeps a picture as it is, and opens those of an editor's tiles, for `DrawOptions::art`.
  bool keep_art = false;
  /// Keeps the file, for `rewritten`. Formats other than `csp` and `text` are then refused.
  bool keep_text = false;
  /// A map with no start or no goal is no error, as when it is to be shown, or to join a `World`.
  bool allow_missing_ends = false;
};

/// Throws `Error` for what no file could make right: a bad glyph or trait in `tiles`, or an unknown
/// `encoding`.
void validate(const ReadOptions& options);

/// A maze and what its file says about it.
struct Map {
  /// A level from an editor may have no start or no goal; so may any with `allow_missing_ends`.
  Maze maze;
  Format format = Format::automatic;
  /// The level's name, or its number from 1. Empty in a format that holds one map.
  std::optional<std::string> level{};
  std::vector<Remark> warnings{};
  std::vector<Remark> notes{};
  /// The config's deliberate traps for this map, ready for `CheckOptions::allow`.
  std::vector<Allowance> allow{};
  /// Opaque: where the cells came from. A map made by hand needs none.
  std::shared_ptr<const detail::Source> source{};
  std::optional<World> world{};  ///< If this stands for many maps. `maze` is then the world's.
};

/// Reads every map of a file, with the tilesets, templates and level files that it refers to.
/// Throws `Error` for the first fault, with its place. Time and memory are linear in the cells.
std::vector<Map> read_file(const std::filesystem::path& file, const ReadOptions& options = {});

/// The same for a file's content. Files that it refers to are looked for in the working folder, or
/// at the top of `ReadOptions::files`.
std::vector<Map> read_bytes(std::string_view bytes, const ReadOptions& options = {});

/// Whether a file that begins so is a picture. For those, `max_cells` limits the pixels.
bool is_picture_file(std::string_view head);

/// A picture that is already decoded.
struct Pixels {
  std::size_t width = 0;
  std::size_t height = 0;
  std::span<const std::uint8_t> rgba{};  ///< Red, green, blue and alpha, in rows from the top.
};

/// The same for a picture. Its format is `image`.
Map read_pixels(const Pixels& pixels, const ReadOptions& options = {});

/// The nearest `mazelint.toml` in `folder` or above it. Looks at each folder once; never throws
/// `Error`.
std::optional<std::filesystem::path> find_config(const std::filesystem::path& folder);

}  // namespace mazelint
