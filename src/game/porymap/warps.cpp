// When a warp fires, and where it leads.

#include "catalogue/porymap.hpp"
#include "game/porymap/planner.hpp"

namespace mazelint::detail::porymap {
namespace {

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

}  // namespace

std::vector<std::pair<Cell, std::optional<Direction>>> Planner::ways_to_fire(Location at) {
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

std::optional<Location> Planner::target_of(const WarpEvent& warp, Message& fault) {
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

Message Planner::add_warp(Location at, std::size_t index) {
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

void Planner::add_warps(std::size_t map) {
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

}  // namespace mazelint::detail::porymap
