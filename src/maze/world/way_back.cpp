#include "maze/world/way_back.hpp"

#include <algorithm>

#include "bits/direction.hpp"

namespace mazelint::detail {
namespace {

/// Whether it puts the player on the other door, or just before it.
bool leads_to(const Doorway& door, const Doorway& other) {
  constexpr std::uint64_t kNear = 2;
  const std::optional<Cell> arrival = door.front().arrival;
  return arrival && std::ranges::any_of(other, [&](const Threshold& each) {
           return manhattan(each.from.cell, *arrival) <= kNear;
         });
}

bool share_a_name(const Doorway& door, const Doorway& other) {
  const auto is_others = [&](const std::string& name) {
    return std::ranges::any_of(
        other, [&](const Threshold& each) { return std::ranges::count(each.names, name) > 0; });
  };
  return std::ranges::any_of(
      door, [&](const Threshold& each) { return std::ranges::any_of(each.names, is_others); });
}

bool have_other_names(const Threshold& one, const Threshold& other) {
  return !one.names.empty() && !other.names.empty() && !share_a_name({one}, {other});
}

}  // namespace

WaysBack::WaysBack(const std::vector<Threshold>& thresholds) {
  std::map<std::pair<Location, std::size_t>, Threshold> left;
  for (const Threshold& each : thresholds) left.try_emplace({each.from, each.to_map}, each);
  while (!left.empty()) {
    Doorway door{left.extract(left.begin()).mapped()};
    const std::size_t map = door.front().from.map;
    const std::size_t to_map = door.front().to_map;
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows
    for (std::size_t done = 0; done < door.size(); ++done) {
      for (const Direction side : kDirections) {
        const auto next = left.find({{map, next_to(door[done].from.cell, side)}, to_map});
        if (next != left.end() && !have_other_names(door[done], next->second))
          door.push_back(left.extract(next).mapped());
      }
    }
    std::ranges::sort(door, {}, &Threshold::from);
    std::vector<Doorway>& doors = doors_[{map, to_map}];
    for (std::size_t cell = 0; cell < door.size(); ++cell)
      positions_[{door[cell].from, to_map}] = {doors.size(), cell};
    doors.push_back(std::move(door));
  }
}

std::vector<const Doorway*> WaysBack::partners_of(std::size_t own_map, std::size_t to_map,
                                                  std::size_t door) const {
  const Doorway& own = doors_.at({own_map, to_map})[door];
  const auto others = doors_.find({to_map, own_map});
  if (others == doors_.end()) return {};
  std::vector<const Doorway*> all;
  for (const Doorway& other : others->second) {
    if (&other != &own) all.push_back(&other);
  }
  if (all.empty()) return all;
  // Doors that lie in the same order on both maps likely belong together.
  std::rotate(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(door % all.size()), all.end());
  for (const auto belongs : {leads_to, share_a_name}) {
    const auto is_meant = [&](const Doorway* other) { return belongs(*other, own); };
    if (std::ranges::count_if(all, is_meant) == 1) return {*std::ranges::find_if(all, is_meant)};
  }
  return all;
}

std::optional<Location> WaysBack::arrival(Location from, std::size_t to_map) {
  const auto [door, cell] = positions_.at({from, to_map});
  const Doorway& own = doors_.at({from.map, to_map})[door];
  const auto [known, is_new] = partners_.try_emplace(&own);
  std::vector<const Doorway*>& partners = known->second;
  if (is_new) partners = partners_of(from.map, to_map, door);
  if (partners.empty()) return std::nullopt;
  if (partners.size() > 1) {
    constexpr std::size_t kMostOffered = 8;
    OpenChoice& choice = open_choices[own.front().from];
    for (const Threshold& each : own) choice.cells.push_back(each.from);
    for (const Doorway* other : std::span(partners).first(std::min(partners.size(), kMostOffered)))
      choice.arrivals.push_back(other->front().from);
    partners = {partners.front()};
  }
  // Through a wide door, the player keeps to the same side, as far as there is a way on.
  const Doorway& other = *partners.front();
  const Threshold& opposite = other[std::min(cell, other.size() - 1)];
  if (opposite.has_way_on) return opposite.from;
  const auto [rim, is_first] = rims_.try_emplace(&other);
  if (is_first)
    rim->second =
        std::ranges::min(other, {}, [](const Threshold& each) { return !each.has_way_on; }).from;
  return rim->second;
}

}  // namespace mazelint::detail
