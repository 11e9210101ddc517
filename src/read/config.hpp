#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mazelint/check.hpp"
#include "read/input.hpp"

namespace mazelint::detail {

/// Patterns with `*` and `?`, of which one must match.
using Patterns = std::vector<std::string>;

struct Rule {
  std::map<std::string, Patterns> conditions;  ///< By key: `layer`, `class`, `visible`...
  std::map<std::string, Patterns> properties;  ///< By a pattern for the property's name.
  std::string traits;                          ///< May hold `{property}`.
  bool clears = false;                         ///< It was `set`, not `add`.
  bool turn_with_tile = false;
  Place place;
};

struct AllowedTrap {
  std::optional<std::filesystem::path> file;
  std::optional<std::string> level;
  Allowance allowance;
};

/// The content of a `mazelint.toml`.
struct Config {
  bool conventions = true;
  std::map<std::string, std::string> legend;
  std::vector<Rule> rules;
  std::vector<AllowedTrap> allowed;
};

/// Both throw `Error` with the fault's place.
Config load_config(const std::filesystem::path& file);
Config parse_config(Input& input);

/// The allowances that name this map, or no map.
std::vector<Allowance> allowances_for(const Config& config, const Input& map,
                                      const std::optional<std::string>& level);

}  // namespace mazelint::detail
