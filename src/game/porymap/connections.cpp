// Maps that lie beside each other, or above and below the water.

#include "catalogue/porymap.hpp"
#include "game/porymap/planner.hpp"

namespace mazelint::detail::porymap {

std::optional<Location> Planner::beyond(Location from, Direction side) const {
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

const Connection* Planner::connection_outward(std::size_t map, Direction side, int along) const {
  for (const Connection& each : map_of(map).connections) {
    if (each.direction != name_of(side) || number_of(each.map)) continue;
    const auto excluded = excluded_.find(each.map);
    if (excluded == excluded_.end()) return &each;
    const Cell size = excluded->second->size;
    if (along >= each.offset && along - each.offset < (is_vertical(side) ? size.x : size.y))
      return &each;
  }
  return nullptr;
}

void Planner::add_seams(std::size_t map) {
  const Layout& cells = map_of(map).layout->cells;
  for (const Direction side : kDirections) {
    const Connection* broken = nullptr;
    std::vector<Cell> edge;
    const Cell corner =
        side == Direction::up || side == Direction::left ? cells.origin() : cells.last();
    for (int along = 0; along < (is_vertical(side) ? cells.width() : cells.height()); ++along) {
      const Cell cell = is_vertical(side) ? Cell{along, corner.y} : Cell{corner.x, along};
      if (const std::optional<Location> to = beyond({map, cell}, side)) {
        plans_.seams.push_back({map, cell, side, to->map, to->cell});
      } else if (const Connection* link = connection_outward(map, side, along)) {
        add_ways_out({map, cell}, false);
        if (numbers_.contains(link->map)) continue;
        broken = link;
        edge.push_back(cell);
      }
    }
    if (broken != nullptr)
      plans_.maps[map].faults.push_back(
          {{say::broken_connection(map_of(map).name, side, say::no_map_with_id(broken->map)),
            edge.front()},
           edge});
  }
}

void Planner::add_broken_dive(Location from, const std::string& id) {
  std::vector<Fault>& faults = plans_.maps[from.map].faults;
  const auto [known, is_new] = broken_dives_.try_emplace(from.map, faults.size());
  const ProjectMap& map = map_of(from.map);
  if (is_new)
    faults.push_back(
        {{say::broken_connection(map.name, map.is_underwater ? Direction::up : Direction::down,
                                 say::no_map_with_id(id)),
          from.cell}});
  faults[known->second].cells.push_back(from.cell);
}

std::optional<Location> Planner::add_dive(Location from) {
  const ProjectMap& map = map_of(from.map);
  const Behaviour& behaviour = *block_at(from).behaviour;
  if (map.is_underwater ? behaviour.has_roof : !behaviour.is_deep) return std::nullopt;
  const auto link = std::ranges::find(map.connections, map.is_underwater ? "emerge" : "dive",
                                      &Connection::direction);
  const std::optional<std::size_t> other =
      link != map.connections.end() ? number_of(link->map) : std::nullopt;
  if (!other && (link != map.connections.end() || map.on_arrival.sets_dive_warp))
    add_ways_out(from, false);
  if (link != map.connections.end() && !numbers_.contains(link->map))
    add_broken_dive(from, link->map);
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

void Planner::add_dives() {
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

}  // namespace mazelint::detail::porymap
