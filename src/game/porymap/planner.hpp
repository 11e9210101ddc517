#pragma once

#include "game/porymap/plans.hpp"

namespace mazelint::detail::porymap {

/// Makes the plans of a project, in a pass for each kind of thing on its maps.
class Planner {
 public:
  Planner(const Project& project, const Abilities& abilities)
      : project_(project), abilities_(abilities) {
    for (const ProjectMap& map : project.maps) {
      numbers_.emplace(map.id, map.layout ? std::optional(plans_.maps.size()) : std::nullopt);
      if (map.layout) plans_.maps.push_back({&map});
      if (!map.layout) excluded_.emplace(map.id, &map);
    }
  }

  Plans run() &&;

 private:
  [[nodiscard]] const ProjectMap& map_of(std::size_t map) const { return *plans_.maps[map].map; }
  [[nodiscard]] bool is_on_map(Location at) const {
    return map_of(at.map).layout->cells.contains(at.cell);
  }
  [[nodiscard]] const Block& block_at(Location at) const {
    return map_of(at.map).layout->at(at.cell);
  }
  Addition& addition_at(Location at) { return plans_.maps[at.map].additions[at.cell]; }
  /// Nothing if the map is excluded, or if there is none.
  [[nodiscard]] std::optional<std::size_t> number_of(const std::string& id) const {
    const auto found = numbers_.find(id);
    return found != numbers_.end() ? found->second : std::nullopt;
  }

  // plans.cpp
  [[nodiscard]] std::vector<Cell> neighbours_of(Location at) const;
  void add_ways_out(Location at, bool with_neighbours);
  /// For a cell that the player is put on, and perhaps cannot step back onto.
  void make_safe(Location at);
  /// Where the player stands afterwards. A map's own scripts may then take over.
  std::optional<Location> arrive(const Destination& place, bool may_begin_a_scene);
  std::vector<Location> arrivals_at(const std::vector<Destination>& places, const Message& reason,
                                    bool may_begin_a_scene);
  void add_unknown(Location at, const Behaviour& behaviour, bool with_neighbours);
  /// A behaviour that nobody knows must not be what keeps the player in.
  void add_what_is_unknown(std::size_t map);

  // events.cpp
  void add_object(Location at, const MapEvent& object, const Deeds& all);
  void add_ways_to_talk(Location at);
  void add_events(std::size_t map);

  // connections.cpp
  [[nodiscard]] std::optional<Location> beyond(Location from, Direction side) const;
  /// One that leads from this place on the side to a map that is excluded or missing, if any.
  [[nodiscard]] const Connection* connection_outward(std::size_t map, Direction side,
                                                     int along) const;
  void add_broken_dive(Location from, const std::string& id);
  void add_seams(std::size_t map);
  /// Returns where it leads, if that is a solid cell on which nobody had arrived before.
  std::optional<Location> add_dive(Location from);
  void add_dives();

  // warps.cpp
  /// The cells on which the player sets off a warp there, each with the way to press, if any.
  std::vector<std::pair<Cell, std::optional<Direction>>> ways_to_fire(Location at);
  /// Nothing if only the running game knows, or if it leads out of what is checked.
  std::optional<Location> target_of(const WarpEvent& warp, Message& fault);
  /// Returns why it does not fire, if it does not.
  Message add_warp(Location at, std::size_t index);
  void add_warps(std::size_t map);

  const Project& project_;
  const Abilities& abilities_;
  std::map<std::string, std::optional<std::size_t>> numbers_;  ///< Of the maps, by their ids.
  std::map<std::string, const ProjectMap*> excluded_;
  std::map<std::size_t, std::size_t> broken_dives_;  ///< The number of each map's fault.
  Plans plans_;
};

}  // namespace mazelint::detail::porymap
