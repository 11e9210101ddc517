#include "game/porymap/plans.hpp"

#include "catalogue/findings.hpp"
#include "catalogue/porymap.hpp"
#include "game/porymap/planner.hpp"
#include "support/words.hpp"

namespace mazelint::detail::porymap {
namespace {

constexpr std::array<std::string_view, 8> kAbilities{"cut",       "smash", "strength", "surf",
                                                     "waterfall", "dive",  "mach",     "acro"};

}  // namespace

Plans Planner::run() && {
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

std::vector<Cell> Planner::neighbours_of(Location at) const {
  std::vector<Cell> cells;
  for (const Direction side : kDirections) {
    if (is_on_map({at.map, next_to(at.cell, side)})) cells.push_back(next_to(at.cell, side));
  }
  return cells;
}

void Planner::add_ways_out(Location at, bool with_neighbours) {
  plans_.maps[at.map].ways_out.insert(at.cell);
  for (const Cell cell : with_neighbours ? neighbours_of(at) : std::vector<Cell>())
    plans_.maps[at.map].ways_out.insert(cell);
}

void Planner::make_safe(Location at) {
  add_ways_out(at, block_at(at).collision != 0 || block_at(at).behaviour->warps_on_entry);
}

std::optional<Location> Planner::arrive(const Destination& place, bool may_begin_a_scene) {
  const std::optional<std::size_t> number = number_of(place.map);
  if (!number) return std::nullopt;
  const ProjectMap& map = map_of(*number);
  Location at{*number, place.cell};
  if (place.cell.x < 0 || place.cell.y < 0)
    at.cell = {map.layout->cells.width() / 2, map.layout->cells.height() / 2};
  if (place.warp >= 0 && place.warp < std::ssize(map.warps))
    at.cell = map.warps[static_cast<std::size_t>(place.warp)].cell;
  if (!place.warp_name.empty()) {
    const auto named = std::ranges::find(map.warps, place.warp_name, &WarpEvent::name);
    if (named == map.warps.end()) return std::nullopt;
    at.cell = named->cell;
  }
  if (!is_on_map(at)) return std::nullopt;
  if (const Behaviour& behaviour = *block_at(at).behaviour; behaviour.is_doorway)
    at = beyond(at, behaviour.is_doorway_north ? Direction::up : Direction::down).value_or(at);
  addition_at(at).is_arrival = true;
  if (may_begin_a_scene && (map.on_arrival.warps || map.on_arrival.walks_player)) make_safe(at);
  return at;
}

std::vector<Location> Planner::arrivals_at(const std::vector<Destination>& places,
                                           const Message& reason, bool may_begin_a_scene) {
  std::vector<Location> all;
  for (const Destination& place : places) {
    if (const std::optional<Location> at = arrive(place, may_begin_a_scene))
      addition_at(all.emplace_back(*at)).meanings.push_back({.things = reason});
  }
  return all;
}

void Planner::add_unknown(Location at, const Behaviour& behaviour, bool with_neighbours) {
  add_ways_out(at, with_neighbours);
  plans_.unknown_behaviours.insert(behaviour.name);
}

void Planner::add_what_is_unknown(std::size_t map) {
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
