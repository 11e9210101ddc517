#pragma once

// How people write a map, or a cell of one.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazelint/tile.hpp"

namespace mazelint::detail {

/// `MAP:X,Y`, `MAP:NAME` or `MAP`.
struct PlaceName {
  explicit PlaceName(std::string_view text);

  std::string map;
  std::optional<Cell> cell;
  std::string name;
};

/// A map's path, or a reference to one, in lower case.
struct MapPath {
  explicit MapPath(std::string_view text);

  /// The name, and then the name without its ending.
  [[nodiscard]] std::vector<std::string> spellings() const;
  /// Whether its last folders are those that the reference gives.
  [[nodiscard]] bool lies_in(const MapPath& reference) const;

  std::vector<std::string> folders;
  std::string name;
};

}  // namespace mazelint::detail
