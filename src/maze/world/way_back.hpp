#pragma once

// The address `MAP:@back`.

#include <map>
#include <span>
#include <vector>

#include "mazelint/world.hpp"

namespace mazelint::detail {

/// A cell with a warp to some map.
struct Threshold {
  Location from;
  std::size_t to_map = 0;
  std::optional<Cell> arrival{};  ///< None if it is `@back`.
  std::span<const std::string> names{};
  bool has_way_on = true;  ///< It is open, and so is a neighbour that is no warp.
};

/// Neighbouring thresholds to one map, in reading order. Two with different names are two doors.
using Doorway = std::vector<Threshold>;

/// A door that may lead to any of several.
struct OpenChoice {
  std::vector<Location> cells;
  std::vector<Location> arrivals;  ///< One for each door that leads back. The first is taken.
};

class WaysBack {
 public:
  explicit WaysBack(const std::vector<Threshold>& thresholds);

  /// Where a player arrives who leaves this cell for that map. Nothing if no warp leads back.
  std::optional<Location> arrival(Location from, std::size_t to_map);

  /// By their first cells, for the doors that were asked about.
  std::map<Location, OpenChoice> open_choices;

 private:
  struct Position {
    std::size_t door;
    std::size_t cell;
  };
  /// The doors that it may lead to, the likeliest first.
  [[nodiscard]] std::vector<const Doorway*> partners_of(std::size_t own_map, std::size_t to_map,
                                                        std::size_t door) const;

  std::map<std::pair<std::size_t, std::size_t>, std::vector<Doorway>> doors_;  ///< From and to.
  std::map<std::pair<Location, std::size_t>, Position> positions_;
  std::map<const Doorway*, std::vector<const Doorway*>> partners_;
  std::map<const Doorway*, Location> rims_;
};

}  // namespace mazelint::detail
