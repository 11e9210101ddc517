#pragma once

// What the events, scripts and links of a project add to the blocks of each map.

#include "game/editor/painting.hpp"
#include "maze/world/seams.hpp"
#include "mazelint/game.hpp"
#include "read/porymap/project.hpp"

namespace mazelint::detail::porymap {

/// The field moves and bikes that the player has.
using Abilities = std::set<std::string>;

/// All, unless `have` lists some. Throws `Error` for a word that is none.
Abilities abilities_of(const std::optional<std::vector<std::string>>& have);

/// A cell that is more than its block.
struct Addition {
  bool is_arrival = false;  ///< The engine may put the player there, whatever it is.
  bool is_repainted = false;
  bool is_occupied = false;
  std::vector<Warp> warps{};
  std::vector<Meaning> meanings{};
  std::vector<const Traits*> rules{};  ///< Of the config.
};

struct Plan {
  const ProjectMap* map;
  std::map<Cell, Addition> additions{};
  std::vector<std::pair<Cell, Warp>> dives{};
  /// From these, something that the model does not know may take the player on.
  std::set<Cell> ways_out{};
  bool is_all_safe = false;
  std::vector<Location> destinations{};  ///< Of its scripts.
  std::vector<Fault> faults{};           ///< With the map's own cells.
};

struct Plans {
  std::vector<Plan> maps{};  ///< Without those that are excluded.
  std::vector<Seam> seams{};
  std::vector<Location> new_games{};
  std::vector<Location> heal_locations{};
  std::vector<Location> respawns{};
  std::vector<Fault> faults{};                 ///< Those that lie on no map.
  std::set<std::string> unknown_behaviours{};  ///< Those that gave a way out.

  [[nodiscard]] std::string address_of(Location at) const {
    return to_string(Address{at.cell, maps[at.map].map->name});
  }
};

Plans plan(const Project& project, const Abilities& abilities);

/// A map's cells, and what explains them.
struct PaintedMap {
  Maze maze;
  std::shared_ptr<const Painting> painting;
  std::vector<Cell> ways_out;
};

PaintedMap paint(const Plan& plan, const Abilities& abilities);

}  // namespace mazelint::detail::porymap
