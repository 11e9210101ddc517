// The objects and scripts of a map.

#include "catalogue/porymap.hpp"
#include "config/config.hpp"
#include "game/porymap/planner.hpp"
#include "support/words.hpp"

namespace mazelint::detail::porymap {
namespace {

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

}  // namespace

void Planner::add_object(Location at, const MapEvent& object, const Deeds& all) {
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

void Planner::add_ways_to_talk(Location at) {
  add_ways_out(at, true);
  for (const Direction side : kDirections) {
    const Location next{at.map, next_to(at.cell, side)};
    if (is_on_map(next) && block_at(next).behaviour->is_counter)
      add_ways_out({at.map, next_to(next.cell, side)}, false);
  }
}

void Planner::add_events(std::size_t map) {
  Deeds all = map_of(map).on_arrival;
  for (const MapEvent& event : map_of(map).events) all.add(event.deeds);
  for (const MapEvent& event : map_of(map).events) {
    const Location at{map, event.cell};
    if (event.kind == MapEvent::object && is_on_map(at)) add_object(at, event, all);
    for (const std::string& below : event.deeds.holes) {
      if (event.kind == MapEvent::trigger && !event.deeds.walks_player)
        all.destinations.insert({below, -1, event.cell});
    }
    if (!event.deeds.warps && !event.deeds.walks_player) continue;
    event.kind == MapEvent::trigger ? add_ways_out(at, false) : add_ways_to_talk(at);
  }
  for (const Cell cell : all.repainted) {
    if (is_on_map({map, cell})) addition_at({map, cell}).is_repainted = true;
  }
  plans_.maps[map].is_all_safe = all.makes_map_safe || matches("*BattlePyramid*", map_of(map).name);
  plans_.maps[map].destinations = arrivals_at({all.destinations.begin(), all.destinations.end()},
                                              say::script_destination(map_of(map).name), true);
}

}  // namespace mazelint::detail::porymap
