#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mazelint/fix.hpp"
#include "mazelint/game.hpp"

namespace mazelint {

/// Files that are not on a disk: the content of each, by its path.
using MemoryFiles = std::map<std::string, std::string>;

/// All that a reading has seen of the disk. With it, the same reading gives the same maps later,
/// or on another machine.
struct Snapshot {
  std::mutex mutex;
  std::map<std::string, std::string> answers;  ///< Only this release can read them.
};

struct ReadOptions {
  Format format = Format::automatic;
  std::vector<Cell> starts{};  ///< If not empty, they replace the map's own starts.
  std::vector<Cell> goals{};   ///< If not empty, they replace the map's own goals.
  /// New meanings for text glyphs, each one UTF-8 character: `{{"~", "ice"}}`.
  std::map<std::string, std::string> tiles{};
  /// The keys that the player holds at the start. If it is set, even to none, it replaces those of
  /// the config, and a door without a key stays shut.
  std::optional<std::vector<std::string>> have{};
  /// Settles doubts by their codes, as in `{{"partly-covered", "wall"}}`.
  std::map<std::string, std::string> assume{};

  std::optional<std::filesystem::path> config{};  ///< A `mazelint.toml` to apply.
  /// The content of a `mazelint.toml`. `config`, if set, then only says where it would lie.
  std::optional<std::string> config_text{};
  /// If neither is set, each map gets the nearest `mazelint.toml` in its folder or above.
  bool find_config = true;
  /// A file of known findings, in place of the config's. An empty path means none.
  std::optional<std::filesystem::path> baseline{};

  std::optional<std::string> level{};  ///< Read only this map of a file that holds several.
  /// Patterns for the paths or names of maps that linting leaves out, besides those of the config.
  std::vector<std::string> exclude{};
  std::uint64_t max_cells = std::uint64_t{1} << 30U;
  unsigned threads = 0;    ///< Unless it is 1, a second thread fetches a large file.
  double cell_size = 0;    ///< Pictures: the pixels along a cell's side; 0 finds the lattice.
  bool invert = false;     ///< Pictures: walls are light.
  std::string encoding{};  ///< Of a map in text, by a name that iconv knows. Empty is UTF-8.
  /// If set, every file and folder is looked for here, and the disk is never touched.
  std::shared_ptr<const MemoryFiles> files{};
  /// If set, the disk is asked only what this does not know yet, and each answer is added to it.
  std::shared_ptr<Snapshot> snapshot{};
  /// Hears of each file on the disk that is read, and each picture that a map names, on any thread.
  std::function<void(const std::filesystem::path&)> on_use{};

  /// A level from an editor that has no goal takes its starts as goals, with a note. `check` then
  /// asks whether the player can always get back, but `solve` has nothing to find.
  bool starts_as_goals = false;
  /// A map with no start or no goal is no error, as when it is to be shown, or to join a `World`.
  bool allow_missing_ends = false;

  /// False saves a byte a cell in the formats that are streamed. Such a maze can be checked and
  /// solved, but `Maze::tile`, `guide`, `open_edges`, excerpts and pictures throw `Error`
  /// (`no-tiles`).
  bool keep_tiles = true;
  /// Keeps a picture as it is, and opens those of an editor's tiles, for `DrawOptions::art`.
  bool keep_art = false;
  /// Keeps the file, for `rewritten`. Formats other than `csp` and `text` are then refused.
  bool keep_text = false;
};

/// Throws `Error` for what no file could make right: a bad glyph or trait in `tiles`, an unknown
/// `encoding`, or something that cannot be assumed.
void validate(const ReadOptions& options);

/// Reads every map of a file, with the tilesets, templates and level files that it refers to.
/// Throws `Error` for the first fault, with its place. Time and memory are linear in the cells.
std::vector<Map> read_file(const std::filesystem::path& file, const ReadOptions& options = {});

/// The same for a file's content, as if it lay in the working folder, or at the top of
/// `ReadOptions::files`.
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

/// The file of a `csp` or `text` map, read with `keep_text`, with only the glyphs of these edits
/// changed. Throws `Error` (`cannot-write`) unless it would read as the edited maze.
std::string rewritten(const Map& map, const std::vector<Edit>& edits);

/// The nearest `mazelint.toml` in `folder` or above it. Never throws `Error`.
std::optional<std::filesystem::path> find_config(const std::filesystem::path& folder);

}  // namespace mazelint
