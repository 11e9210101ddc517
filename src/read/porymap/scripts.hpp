#pragma once

// What the story's scripts might do. They are never run: every branch counts.

#include <set>
#include <unordered_map>

#include "mazelint/tile.hpp"
#include "read/porymap/folder.hpp"

namespace mazelint::detail::porymap {

/// Where a script or the engine puts the player: on a warp, or else a cell, or else the centre.
struct Destination {
  std::string map;  ///< Its id, such as `MAP_ROUTE101`.
  int warp = -1;
  Cell cell{-1, -1};
  std::string warp_name{};  ///< In place of both. It may also be a variable's.

  friend auto operator<=>(const Destination&, const Destination&) = default;
};

/// From what follows the map: a warp, a cell, or both. Nothing if the game works them out.
std::optional<Destination> destination_of(std::string_view map, std::span<const Tokens> arguments,
                                          const Constants& constants);

struct Deeds {
  void add(const Deeds& more);

  bool warps = false;
  bool walks_player = false;
  bool makes_map_safe = false;  ///< It swaps the layout, or ends the game.
  bool sets_dive_warp = false;
  std::set<Destination> destinations{};
  std::set<std::string> holes{};  ///< The maps on which the player lands at their own position.
  std::set<Cell> repainted{};
  std::set<std::string> moved_objects{};  ///< By number if that is known, and else as written.
};

class Scripts {
 public:
  /// Reads the assembly and the Poryscript of all maps, and the shared ones. Throws `Error`.
  void read(const ProjectFolder& folder);

  /// Of this script, and of all that it may go on to.
  [[nodiscard]] Deeds deeds_of(const std::string& label) const;

 private:
  struct Script {
    Deeds deeds;
    std::vector<std::string> mentions;
    /// Each object, which is empty for the player, with the label of its movement.
    std::vector<std::pair<std::string, std::string>> movements;
    bool has_steps = false;  ///< It is a movement, with a step that is known to move.
    bool only_turns = true;  ///< All its steps are known not to.
  };
  class Parser;

  std::unordered_map<std::string, Script> scripts_;
};

}  // namespace mazelint::detail::porymap
