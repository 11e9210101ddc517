#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "config/topics.hpp"
#include "maze/traits.hpp"
#include "mazelint/check.hpp"
#include "mazelint/format.hpp"

namespace mazelint::detail {

inline constexpr const char* kConfigName = "mazelint.toml";
inline constexpr std::size_t kMaxConfigBytes = std::size_t{4} << 20U;

/// Patterns with `*` and `?`, of which one must match.
using Patterns = std::vector<std::string>;

struct Rule {
  std::map<std::string, Patterns> conditions;  ///< By key: `layer`, `class`, `visible`...
  std::map<std::string, Patterns> properties;  ///< By a pattern for the property's name.
  std::map<std::string, Patterns> captures;    ///< The same, and the patterns may hold `{word}`.
  std::string traits;                          ///< May hold `{property}`.
  bool clears = false;                         ///< It was `set`, not `add`.
  bool turn_with_tile = false;
  bool is_for_empty_cells = false;  ///< It is for where its layers have no tile, and for no thing.
  bool is_fallback = false;         ///< It comes after the conventions.
  Place place;
};

struct AllowedTrap {
  std::optional<std::filesystem::path> file;  ///< From the config's folder.
  std::optional<std::string> level;
  Allowance allowance;
  Place place;
  std::vector<std::pair<std::string, std::string>> world_entries;  ///< Pairs of addresses.
  std::vector<std::pair<Code, std::string>> world_findings;        ///< With their addresses.
};

/// Traits for one cell, over all else.
struct CellRule {
  std::string map;
  Cell cell;
  Traits traits;
  Place place;
};

/// The content of a `mazelint.toml`.
struct Config {
  /// Once the files of `allowed` have their final spelling.
  void index_allowed();
  /// Those that apply to the map, in order. Entries that name no map, and no cell of one, are left
  /// out.
  [[nodiscard]] std::vector<const AllowedTrap*> allowed_in(
      const std::filesystem::path& map_file, const std::optional<std::string>& level) const;

  /// Where it lies or, if there is none, where one should be written.
  std::filesystem::path file = kConfigName;
  bool conventions = true;
  Format format = Format::automatic;
  bool open_edges = false;
  std::filesystem::path baseline{};  ///< From the working folder.
  std::map<std::string, std::string> legend{};
  std::vector<Rule> rules{};
  std::vector<AllowedTrap> allowed{};
  std::vector<CellRule> cells{};
  std::vector<std::string> world_starts{};
  std::vector<std::string> world_goals{};
  Patterns exclude{};
  std::optional<std::vector<std::string>> have{};
  Assumed assume{};
  /// The numbers of `allowed`, by their file and level.
  std::multimap<std::pair<std::optional<std::filesystem::path>, std::optional<std::string>>,
                std::size_t>
      allowed_by_map{};
};

/// Throws `Error` with the fault's place.
Config parse_config(std::string_view text, const std::filesystem::path& file);

/// The text in quotes, as a config would have it.
std::string toml_string(std::string_view text);
std::string toml_key(const std::string& key);
std::string toml_list(const std::vector<std::string>& texts);

/// Whether a pattern with `*` and `?` matches the whole text, in any ASCII letter case. Unlike
/// a regular expression, it needs no compiling and no limit: time is O(pattern * text).
bool matches(std::string_view pattern, std::string_view text);

/// The same for a pattern that may also hold `{word}`, which takes as little text as it can. Adds
/// each word, in lower case, with its text.
bool capture(std::string_view pattern, std::string_view text,
             std::map<std::string, std::string>& words);

}  // namespace mazelint::detail
