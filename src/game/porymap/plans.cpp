#include "game/porymap/plans.hpp"

#include "catalogue/findings.hpp"
#include "catalogue/porymap.hpp"
#include "config/config.hpp"
#include "support/words.hpp"

namespace mazelint::detail::porymap {
namespace {

constexpr std::array<std::string_view, 8> kAbilities{"cut",       "smash", "strength", "surf",
                                                     "waterfall", "dive",  "mach",     "acro"};

/// Empty for an object that no field move clears.
std::string ability_against(const std::string& graphics) {
  if (matches("*CUT*_TREE*", graphics)) return "cut";
  if (matches("*BREAKABLE_ROCK*", graphics) || matches("*ROCK_SMASH*", graphics)) return "smash";
  return matches("*PUSHABLE*", graphics) ? "strength" : "";
}

/// A name that no object of the map has may stand for any of them.
bool may_be_moved(const MapEvent& object, const ProjectMap& map, const Deeds& all) {
  return std::ranges::any_of(all.moved_objects, [&](const std::string& name) {
    if (name == "VAR_LAST_TALKED") return object.deeds.moved_objects.contains(name);
    if (const auto number = parse_number<std::size_t>(name)) return number == object.number;
    return name == object.name || std::ranges::count(map.events, name, &MapEvent::name) == 0;
  });
}

bool is_between_levels(const Block& block) { return block.collision == 0 && !block.is_level(); }

/// The last real elevations that a player on the cell may have had. Empty if it could be any.
std::set<int> elevations_on(const MapLayout& layout, Cell first) {
  constexpr std::size_t kLongestStairs = 64;
  std::set<int> elevations;
  std::set<Cell> seen{first};
  for (std::vector work{first}; !work.empty();) {
    const Cell cell = work.back();
    work.pop_back();
    if (seen.size() > kLongestStairs) return {};
    const Block& block = layout.at(cell);
    if (block.is_level() && (cell == first || block.collision == 0))
      elevations.insert(block.elevation);
    if (block.is_level() || (cell != first && !is_between_levels(block))) continue;
    for (const Direction side : kDirections) {
      if (layout.cells.contains(next_to(cell, side)) && seen.insert(next_to(cell, side)).second)
        work.push_back(next_to(cell, side));
    }
  }
  return elevations;
}

class Planner {
 public:
  Planner(const Project& project, const Abilities& abilities)
      : project_(project), abilities_(abilities) {
    for (const ProjectMap& map : project.maps) {
      numbers_.emplace(map.id, map.layout ? std::optional(plans_.maps.size()) : std::nullopt);
      if (map.layout) plans_.maps.push_back({&map});
    }
  }

  Plans run() && {
    for (const auto step : {&Planner::add_events, &Planner::add_seams, &Planner::add_warps,
                            &Planner::add_what_is_unknown}) {
      for (std::size_t map = 0; map < plans_.maps.size(); ++map) (this->*step)(map);
    }
    plans_.new_games = arrivals_at(project_.new_games, say::new_game_start(), true);
    plans_.heal_locations = arrivals_at(project_.heal_locations, say::a_heal_location(), false);
    for (const Destination& place : project_.heal_locations) {
      const std::optional<std::size_t> map = number_of(place.map);
      if (!numbers_.contains(place.map) || (map && !is_on_map({*map, place.cell})))
        plans_.faults.push_back({{say::heal_location_off_map(place.map, place.cell)}});
    }
    plans_.respawns = arrivals_at(project_.respawns, say::respawn_point(), false);
    for (const Location at : plans_.heal_locations) make_safe(at);
    if (abilities_.contains("dive")) add_dives();
    return std::move(plans_);
  }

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

  [[nodiscard]] std::vector<Cell> neighbours_of(Location at) const {
    std::vector<Cell> cells;
    for (const Direction side : kDirections) {
      if (is_on_map({at.map, next_to(at.cell, side)})) cells.push_back(next_to(at.cell, side));
    }
    return cells;
  }

  void add_ways_out(Location at, bool with_neighbours) {
    plans_.maps[at.map].ways_out.insert(at.cell);
    for (const Cell cell : with_neighbours ? neighbours_of(at) : std::vector<Cell>())
      plans_.maps[at.map].ways_out.insert(cell);
  }

  /// For a cell that the player is put on, and perhaps cannot step back onto.
  void make_safe(Location at) {
    add_ways_out(at, block_at(at).collision != 0 || block_at(at).behaviour->warps_on_entry);
  }

  [[nodiscard]] std::optional<Location> beyond(Location from, Direction side) const {
    const Cell next = next_to(from.cell, side);
    if (is_on_map({from.map, next})) return Location{from.map, next};
    for (const auto& [direction, id, offset] : map_of(from.map).connections) {
      const std::optional<std::size_t> other =
          direction == name_of(side) ? number_of(id) : std::nullopt;
      if (!other) continue;
      const Cell last = map_of(*other).layout->cells.last();
      const Location to{*other, is_vertical(side) ? Cell{next.x - offset, next.y < 0 ? last.y : 0}
                                                  : Cell{next.x < 0 ? last.x : 0, next.y - offset}};
      if (is_on_map(to)) return to;
    }
    return std::nullopt;
  }

  void add_seams(std::size_t map) {
    const Layout& cells = map_of(map).layout->cells;
    for (const Direction side : kDirections) {
      const std::vector<Connection>& links = map_of(map).connections;
      const auto outside = std::ranges::find_if(links, [&](const Connection& each) {
        return each.direction == name_of(side) && !number_of(each.map);
      });
      std::vector<Cell> edge;
      const Cell corner =
          side == Direction::up || side == Direction::left ? cells.origin() : cells.last();
      for (int along = 0; along < (is_vertical(side) ? cells.width() : cells.height()); ++along) {
        const Cell cell = is_vertical(side) ? Cell{along, corner.y} : Cell{corner.x, along};
        if (const std::optional<Location> to = beyond({map, cell}, side)) {
          plans_.seams.push_back({map, cell, side, to->map, to->cell});
        } else if (outside != links.end()) {
          add_ways_out({map, edge.emplace_back(cell)}, false);
        }
      }
      if (!edge.empty() && !numbers_.contains(outside->map))
        plans_.maps[map].faults.push_back(
            {{say::broken_connection(map_of(map).name, side, say::no_map_with_id(outside->map)),
              edge.front()},
             edge});
    }
  }

  /// Where the player stands afterwards. A map's own scripts may then take over.
  std::optional<Location> arrive(const Destination& place, bool may_begin_a_scene) {
    const std::optional<std::size_t> number = number_of(place.map);
    if (!number) return std::nullopt;
    const ProjectMap& map = map_of(*number);
    Location at{*number, place.cell};
    if (place.cell.x < 0 || place.cell.y < 0)
      at.cell = {map.layout->cells.width() / 2, map.layout->cells.height() / 2};
    if (place.warp >= 0 && place.warp < std::ssize(map.warps))
      at.cell = map.warps[static_cast<std::size_t>(place.warp)].cell;
    if (!is_on_map(at)) return std::nullopt;
    if (const Behaviour& behaviour = *block_at(at).behaviour; behaviour.is_doorway)
      at = beyond(at, behaviour.is_doorway_north ? Direction::up : Direction::down).value_or(at);
    addition_at(at).is_arrival = true;
    if (may_begin_a_scene && (map.on_arrival.warps || map.on_arrival.walks_player)) make_safe(at);
    return at;
  }

  std::vector<Location> arrivals_at(const auto& places, const Message& reason,
                                    bool may_begin_a_scene) {
    std::vector<Location> all;
    for (const Destination& place : places) {
      if (const std::optional<Location> at = arrive(place, may_begin_a_scene))
        addition_at(all.emplace_back(*at)).meanings.push_back({.things = reason});
    }
    return all;
  }

  void add_object(Location at, const MapEvent& object, const Deeds& all) {
    const std::string ability = ability_against(object.graphics);
    const bool blocks = !ability.empty()
                            ? !abilities_.contains(ability)
                            : object.stands_still && !may_be_moved(object, map_of(at.map), all) &&
                                  !matches("*LIGHT_SPRITE*", object.graphics);
    // On a bridge, it stands at one elevation of several.
    if (!blocks || block_at(at).elevation == kBridge) return;
    addition_at(at).is_occupied = true;
    addition_at(at).meanings.push_back({.things = say::object_event(object.number, object.graphics),
                                        .traits = {{.wall = true}},
                                        .is_one_thing = true});
  }

  void add_ways_to_talk(Location at) {
    add_ways_out(at, true);
    for (const Direction side : kDirections) {
      const Location next{at.map, next_to(at.cell, side)};
      if (is_on_map(next) && block_at(next).behaviour->is_counter)
        add_ways_out({at.map, next_to(next.cell, side)}, false);
    }
  }

  void add_events(std::size_t map) {
    Deeds all = map_of(map).on_arrival;
    for (const MapEvent& event : map_of(map).events) all.add(event.deeds);
    for (const MapEvent& event : map_of(map).events) {
      const Location at{map, event.cell};
      if (event.kind == MapEvent::object && is_on_map(at)) add_object(at, event, all);
      if (!event.deeds.warps && !event.deeds.walks_player) continue;
      event.kind == MapEvent::trigger ? add_ways_out(at, false) : add_ways_to_talk(at);
    }
    for (const Cell cell : all.repainted) {
      if (is_on_map({map, cell})) addition_at({map, cell}).is_repainted = true;
    }
    plans_.maps[map].is_all_safe =
        all.replaces_layout || matches("*BattlePyramid*", map_of(map).name);
    plans_.maps[map].destinations =
        arrivals_at(all.destinations, say::script_destination(map_of(map).name), true);
  }

  /// The cells on which the player sets off a warp there, each with the way to press, if any.
  std::vector<std::pair<Cell, std::optional<Direction>>> ways_to_fire(Location at) {
    const Behaviour& behaviour = *block_at(at).behaviour;
    const bool may_be_any = addition_at(at).is_repainted;
    std::vector<std::pair<Cell, std::optional<Direction>>> ways;
    const Cell below = next_to(at.cell, Direction::down);
    if ((behaviour.is_door || may_be_any) && is_on_map({at.map, below}))
      ways.emplace_back(below, Direction::up);
    if (may_be_any ||
        ((behaviour.warps_on_entry || behaviour.is_doorway) && block_at(at).collision == 0))
      ways.emplace_back(at.cell, std::nullopt);
    for (const Direction side : kDirections) {
      if (behaviour.arrows.contains(side)) ways.emplace_back(at.cell, side);
    }
    return ways;
  }

  /// Nothing if only the running game knows, or if it leads out of what is checked.
  std::optional<Location> target_of(const WarpEvent& warp, Message& fault) {
    if (!numbers_.contains(warp.to_map) && warp.to_map != "MAP_DYNAMIC" &&
        warp.to_map != "MAP_NONE" && warp.to_map != "MAP_UNDEFINED")
      fault = say::no_map_with_id(warp.to_map);
    const std::optional<std::size_t> map = number_of(warp.to_map);
    if (!map) return std::nullopt;
    const std::vector<WarpEvent>& warps = map_of(*map).warps;
    std::optional<int> index = warp.to_index;
    if (const auto named = std::ranges::find(warps, warp.to_warp, &WarpEvent::name);
        !index && named != warps.end())
      index = static_cast<int>(named - warps.begin());
    if (!index && warp.to_warp != "WARP_ID_DYNAMIC" && warp.to_warp != "WARP_ID_SECRET_BASE")
      fault = say::no_warp_with_name(warp.to_warp, map_of(*map).name);
    if (!index) return std::nullopt;
    if (*index < 0 || *index >= std::ssize(warps))
      fault = say::no_warp_with_index(*index, map_of(*map).name, warps.size());
    const std::optional<Location> at = arrive({warp.to_map, *index}, true);
    if (!at) fault = say::target_off_map(*index, map_of(*map).name);
    return at;
  }

  /// Returns why it does not fire, if it does not.
  Message add_warp(Location at, std::size_t index) {
    const ProjectMap& map = map_of(at.map);
    const WarpEvent& warp = map.warps[index];
    const auto ways = ways_to_fire(at);
    const Behaviour& behaviour = *block_at(at).behaviour;
    if (ways.empty() && !behaviour.is_known) add_unknown(at, behaviour, true);
    Message complaint = behaviour.warps_on_entry || behaviour.is_doorway
                            ? say::warp_is_solid()
                            : say::no_warp_behaviour(behaviour.name);
    Fault fault;
    Message cause;
    for (const auto& [cell, direction] : ways) {
      fault.cells.push_back(cell);
      const std::set<int> elevations = elevations_on(*map.layout, cell);
      const bool suits_any = elevations.empty() || addition_at({at.map, cell}).is_repainted;
      const auto suits = [&](const WarpEvent& each) {
        return each.cell == at.cell &&
               (each.elevation == kStairs || suits_any || elevations.contains(each.elevation));
      };
      const auto first = std::ranges::find_if(map.warps, suits);
      if (first == map.warps.end() && !complaint.empty())
        complaint = cause = say::warp_at_other_elevation(warp.elevation, *elevations.begin());
      if (first == map.warps.end()) continue;
      complaint = cause = {};
      if (&*first != &warp) continue;
      if (const std::optional<Location> to = target_of(warp, cause)) {
        // Nobody rests on a cell that warps on entry.
        if (!direction) fault.cells = neighbours_of(at);
        addition_at({at.map, cell}).warps.push_back({direction, plans_.address_of(*to)});
      } else {
        add_ways_out({at.map, cell}, false);
      }
    }
    if (!cause.empty()) {
      fault.remark = {say::broken_warp(index, Address{at.cell, map.name}, cause), at.cell};
      plans_.maps[at.map].faults.push_back(std::move(fault));
    }
    return complaint;
  }

  void add_warps(std::size_t map) {
    for (std::size_t index = 0; index < map_of(map).warps.size(); ++index) {
      const WarpEvent& warp = map_of(map).warps[index];
      if (!is_on_map({map, warp.cell})) continue;
      const Message complaint = add_warp({map, warp.cell}, index);
      addition_at({map, warp.cell})
          .meanings.push_back({.things = say::warp_event(index, warp.to_warp, warp.to_map),
                               .is_one_thing = true,
                               .complaint = complaint});
    }
  }

  void add_unknown(Location at, const Behaviour& behaviour, bool with_neighbours) {
    add_ways_out(at, with_neighbours);
    plans_.unknown_behaviours.insert(behaviour.name);
  }

  /// A behaviour that nobody knows must not be what keeps the player in.
  void add_what_is_unknown(std::size_t map) {
    map_of(map).layout->cells.for_each_cell([&](Cell cell) {
      const Block& block = block_at({map, cell});
      if (block.behaviour->is_intricate) add_ways_out({map, cell}, true);
      if (block.behaviour->is_known) return;
      for (const Direction side : kDirections) {
        const Location next{map, next_to(cell, side)};
        if (!is_on_map(next) || block_at(next).collision != 0) continue;
        const bool is_apart = block.is_level() && block_at(next).is_level() &&
                              block.elevation != block_at(next).elevation;
        if (block.collision != 0 || is_apart) add_unknown(next, *block.behaviour, false);
        if (block.collision == 0 && is_apart) add_ways_out({map, cell}, false);
      }
    });
  }

  /// Returns where it leads, if that is a solid cell on which nobody had arrived before.
  std::optional<Location> add_dive(Location from) {
    const ProjectMap& map = map_of(from.map);
    const Behaviour& behaviour = *block_at(from).behaviour;
    if (map.is_underwater ? behaviour.has_roof : !behaviour.is_deep) return std::nullopt;
    const auto link = std::ranges::find(map.connections, map.is_underwater ? "emerge" : "dive",
                                        &Connection::direction);
    const std::optional<std::size_t> other =
        link != map.connections.end() ? number_of(link->map) : std::nullopt;
    if (!other && (link != map.connections.end() || map.on_arrival.sets_dive_warp))
      add_ways_out(from, false);
    if (!other || !is_on_map({*other, from.cell})) return std::nullopt;
    const Location to{*other, from.cell};
    plans_.maps[from.map].dives.emplace_back(
        from.cell, Warp{.address = plans_.address_of(to), .is_action = true});
    const bool is_solid = block_at(to).collision != 0;
    const bool is_special = is_solid || block_at(to).elevation == kBridge ||
                            plans_.maps[to.map].additions.contains(to.cell);
    return is_special && !std::exchange(addition_at(to).is_arrival, true) && is_solid
               ? std::optional(to)
               : std::nullopt;
  }

  void add_dives() {
    std::vector<Location> places;
    for (std::size_t map = 0; map < plans_.maps.size(); ++map) {
      for (const auto& [cell, addition] : plans_.maps[map].additions) {
        if (block_at({map, cell}).collision != 0 && (addition.is_arrival || addition.is_repainted))
          places.push_back({map, cell});
      }
    }
    const auto follow = [&](std::optional<Location> at) {
      while (at) at = add_dive(*at);
    };
    std::ranges::for_each(places, follow);
    for (std::size_t map = 0; map < plans_.maps.size(); ++map) {
      map_of(map).layout->cells.for_each_cell([&](Cell cell) {
        if (block_at({map, cell}).collision == 0) follow(Location{map, cell});
      });
    }
  }

  const Project& project_;
  const Abilities& abilities_;
  std::map<std::string, std::optional<std::size_t>> numbers_;  ///< Of the maps, by their ids.
  Plans plans_;
};

}  // namespace

Abilities abilities_of(const std::optional<std::vector<std::string>>& have) {
  const List all(kAbilities.begin(), kAbilities.end());
  Abilities abilities;
  for (const std::string& word : have.value_or(all)) {
    if (std::ranges::count(all, lowered(word)) == 0) throw Error(say::no_such_ability(word, all));
    abilities.insert(lowered(word));
  }
  return abilities;
}

Plans plan(const Project& project, const Abilities& abilities) {
  return Planner(project, abilities).run();
}

}  // namespace mazelint::detail::porymap
