#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <set>
#include "config/config.hpp"
#include "read/io/file_system.hpp"
#include "read/source.hpp"
#include "catalogue/core.hpp"

namespace mazelint::detail {

class Sample;

/// What the readers must know of the world that their maps will join. Such a map keeps its links,
/// and needs no ends of its own.
struct WorldNeeds {
  bool replaces_starts = false;
  bool replaces_goals = false;
  std::set<std::string> counted_keys{};  ///< The names that locks use in other files.
  /// The path of the map that each `[[cell]]` is for, once all maps are known.
  std::optional<std::map<Place, std::string>> cell_maps{};
};

struct Request {
  const ReadOptions& options;
  const FileSystem& files;
  const Config& config;
  bool as_judge = false;  ///< The size line cannot be left out, and no option can help.
  const WorldNeeds* world = nullptr;
  const Pixels* pixels = nullptr;  ///< They stand in for the input's bytes.
};

/// A file as it came, with what it takes to read it again.
struct KeptText {
  std::string bytes;
  std::string encoding;  ///< Empty for UTF-8.
  ReadOptions options;
  Config config;
};

/// Receives the maps of one input in order, each as soon as it is read.
struct Sink {
  std::function<void(Map)> map;
  std::function<void(const std::optional<std::string>& level, const Error&)> error;
};

/// Reads all maps of an input. A fault goes to the sink, with its file filled in; in a file of
/// several levels, the others are still read if they can be.
void read_maps(Input& input, const Request& request, const Sink& sink);

/// What every reader works with: the request, and the map that is being read.
struct Reading : Request {
  Input& input;
  Sample& sample;  ///< What was parsed to tell the format.
  const Sink& sink;
  std::filesystem::path
      file_from_config{};  ///< As a config names the input. Empty if it is no file.

  Format format = Format::automatic;
  std::optional<std::string> level{};
  std::vector<Remark> warnings{};
  std::vector<Remark> notes{};
  Source source{};
  bool has_invalid_text = false;  ///< So any fault may come from the wrong encoding.

  /// A level's name in its editor, or else the file's stem.
  [[nodiscard]] std::string map_name(const std::optional<std::string>& of_level) const;
  /// The same after its folders, as a world knows it.
  [[nodiscard]] std::string map_path(const std::optional<std::string>& of_level) const;
  /// The config's rules for single cells of the map.
  [[nodiscard]] std::vector<std::pair<Cell, const CellRule*>> cell_rules(
      const std::optional<std::string>& of_level) const;
  /// Notes that these rules had a map, and warns of those that lie off it.
  void account_for_cell_rules(const Layout& layout);
  [[nodiscard]] bool replaces_starts() const {
    return world != nullptr ? world->replaces_starts : !options.starts.empty();
  }
  [[nodiscard]] bool replaces_goals() const {
    return world != nullptr ? world->replaces_goals : !options.goals.empty();
  }

  [[nodiscard]] Place place(std::uint64_t line = 0, std::uint64_t column = 0) const {
    return {input.name(), line, column};
  }
  [[noreturn]] void fail(Message message, std::uint64_t line = 0, std::uint64_t column = 0, std::vector<Advice> advice = {}) const {
    throw Error(std::move(message), place(line, column), std::move(advice));
  }
  void warn(const Message& message, std::optional<Cell> cell = {}, std::vector<Advice> advice = {}) {
    warnings.push_back({message.code(), message, cell, std::move(advice)});
  }
  void note(const Message& message, std::optional<Cell> cell = {}) {
    notes.push_back({message.code(), message, cell});
  }
  /// A note that is repeated, with the options that override it, if the maze has no route.
  /// The first piece of advice needs no lead.
  void assume(const Message& message, std::vector<Advice> overrides, std::optional<Cell> cell = {});
  // TRANSITIONAL: these four.
  [[noreturn]] void fail(Code code, const std::string& text, std::uint64_t line = 0, std::uint64_t column = 0, std::vector<Advice> advice = {}) const { fail(Message(text, code), line, column, std::move(advice)); }
  void warn(Code code, const std::string& text, std::optional<Cell> cell = {}, std::vector<Advice> advice = {}) { warn(Message(text, code), cell, std::move(advice)); }
  void note(Code code, const std::string& text, std::optional<Cell> cell = {}) { note(Message(text, code), cell); }
  void assume(Code code, const std::string& text, std::vector<Advice> overrides, std::optional<Cell> cell = {}) { assume(Message(text, code), std::move(overrides), cell); }
  void note_title(std::optional<std::string_view> title);

  /// Hands over the finished map, or its fault, and makes ready for the next.
  void emit(Maze maze);
  void emit(const Error& error);
};

/// For a glyph that has no meaning.
inline std::vector<Advice> define_glyphs() { return {{say::to_add_glyphs(), Option::tiles}}; }

}  // namespace mazelint::detail
