#pragma once

// How people write a map, or a cell of one.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazelint/tile.hpp"
#include "support/geometry.hpp"

namespace mazelint::detail {

inline constexpr std::string_view kWayBack = "@back";

/// `MAP:X,Y`, `MAP:X,Ypx`, `MAP:NAME` or `MAP`.
struct WrittenAddress {
  explicit WrittenAddress(std::string_view text);

  std::string map;
  std::optional<Cell> cell;
  std::optional<Point> pixel;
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

/// The maps of a world, by what people call them. They are numbered as they are added.
class MapNames {
 public:
  void add(const std::string& path);
  void exclude(const std::string& path);

  [[nodiscard]] const std::string& name(std::size_t map) const { return names_[map]; }
  /// The name, with as many folders as it takes to tell it from the others.
  [[nodiscard]] std::string label(std::size_t map) const;
  /// The one map that a reference fits. A relative path is first looked for beside the map `from`.
  /// Throws `Error`: `no-such-place` or `ambiguous-map`.
  [[nodiscard]] std::size_t find(const std::string& reference,
                                 std::optional<std::size_t> from = {}) const;

  /// All that it fits.
  [[nodiscard]] std::vector<std::size_t> called(const std::string& reference) const;

 private:
  [[nodiscard]] bool means_excluded(const MapPath& wanted,
                                    const std::vector<std::size_t>& fitting) const;

  std::vector<std::string> names_;
  std::vector<MapPath> paths_;
  std::multimap<std::string, MapPath> excluded_;  ///< By name.
  std::map<std::string, std::vector<std::size_t>> by_name_;
};

}  // namespace mazelint::detail
