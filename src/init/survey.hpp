#pragma once

#include "game/loader.hpp"
#include "maze/world/addresses.hpp"

namespace mazelint::detail::init {

/// An object of some map.
struct Marker {
  std::size_t map = 0;
  const Thing* thing = nullptr;
  Point centre{};
  /// Its properties, `@name` and `@class`, as far as they are not empty.
  std::map<std::string, std::string> fields{};

  /// Empty if it has none.
  [[nodiscard]] std::string field(const std::string& key) const {
    const auto found = fields.find(key);
    return found != fields.end() ? found->second : "";
  }
};

/// All levels of a project, as the conventions alone understand them.
class Survey {
 public:
  /// Throws `Error` if there is none.
  Survey(const std::filesystem::path& folder, const ReadOptions& options);

  [[nodiscard]] const Level& level(std::size_t map) const {
    return std::get<Level>(maps[map].content);
  }
  /// The one map that a door of the map `from` would mean by it.
  [[nodiscard]] std::optional<std::size_t> map_called(const std::string& name,
                                                      std::size_t from) const;

  std::vector<Draft> maps;
  std::vector<Marker> markers;
  MapNames names;
  std::vector<Failure> failures;

 private:
  void add(Draft draft);
  void add_markers(std::size_t map);
};

/// Lines of a config under a comment.
struct Stanza {
  Message comment{};
  std::string lines{};
  bool is_guess = false;
};

/// `key = "value"`, with its line's end.
std::string line_of(const std::string& key, const std::string& value);
/// The same for several values.
std::string line_of(const std::string& key, const std::set<std::string>& values);
/// A list that is broken into lines.
std::string list_of(const std::set<std::string>& values);
/// `table = { key = "pattern", ... }`. Empty if there are none.
std::string table_of(const std::string& table, const std::map<std::string, std::string>& patterns);

/// The walls and the things to visit.
std::vector<Stanza> propose_walls(const Survey& survey);
std::vector<Stanza> propose_visits(const Survey& survey, const std::set<const Marker*>& doors);

}  // namespace mazelint::detail::init
