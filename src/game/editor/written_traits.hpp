#pragma once

#include <map>
#include <optional>
#include <string>

#include "config/config.hpp"
#include "maze/traits.hpp"
#include "read/editor/level.hpp"

namespace mazelint::detail {

/// The texts that a rule's `{word}`s matched, by the word in lower case.
using Captures = std::map<std::string, std::string>;

/// Empty unless all of the rule's conditions hold for the thing. `file` is its map's path from the
/// config's folder.
std::optional<Captures> match(const Rule& rule, const Thing& thing, const std::string& file);

/// Traits, and what was amiss in them.
struct Written {
  Traits traits{};
  std::string missing_property{};
  bool leads_nowhere = false;  ///< A teleporter or warp was left unset.
  bool only_marks = false;
};

/// The words of its `mazelint` property, and those that its layer and the groups above pass on,
/// unless a nearer one says otherwise. Throws `Error`, without a place.
std::vector<std::string> own_traits(const Thing& thing);

/// Reads the traits that a rule or a property gives to the things of one level.
struct TraitReader {
  /// Fills in each `{name}`. Throws `Error`, without a place.
  [[nodiscard]] Written read(const std::vector<std::string>& patterns, const Thing& thing,
                             const Captures& captures) const;

  const Level& level;
  std::string map_name;
  std::string id_suffix;  ///< What tells this map's objects from those of others in a world.
};

/// Mirrors and turns the tile's directions with the thing's picture.
void turn_with(const Thing& thing, bool is_isometric, Tile& tile);

}  // namespace mazelint::detail
