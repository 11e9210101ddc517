#include "draw/symbols.hpp"

#include <algorithm>
#include <array>

#include "bits/direction.hpp"
#include "maze/traits.hpp"

namespace mazelint::detail {
namespace {

/// What a game's own art shows well enough.
void add_ground_marks(const Tile& tile, std::vector<TileMark>& marks) {
  if (tile.off_limits) marks.push_back({Symbol::off_limits});
  if (tile.bridge) marks.push_back({Symbol::bridge});
  if (tile.water) marks.push_back({Symbol::water});
  if (tile.height && !tile.bridge) marks.push_back({Symbol::height, {.height = *tile.height}});
  if (tile.spin) marks.push_back({Symbol::spinner, {*tile.spin}});
  if (tile.stop) marks.push_back({Symbol::stop});
}

}  // namespace

std::vector<TileMark> movement_marks(const Tile& tile, const Tile& own, bool is_over_art) {
  std::vector<TileMark> marks;
  for (const Direction side : kDirections) {
    if (tile.jumps.contains(side)) marks.push_back({Symbol::ledge, {side}});
  }
  if (tile.visit) marks.push_back({Symbol::visit});
  if (tile.wall) return marks;
  if (!is_over_art) add_ground_marks(tile, marks);
  if (teleports(own)) marks.push_back({Symbol::teleporter});
  for (const Warp& warp : own.warps) {
    marks.push_back({warp.when ? Symbol::mat : Symbol::teleporter,
                     {warp.when.value_or(Direction::down)},
                     is_over_art && !warp.when ? 0.6 : 1});
  }
  if (const auto way = tile.push ? tile.push : tile.drift; way && !is_over_art)
    marks.push_back({Symbol::conveyor, {*way}});
  for (const Direction side : kDirections) {
    if (tile.exit_to != Directions::all() && tile.exit_to.contains(side))
      marks.push_back({Symbol::one_way, {side}});
    if (!tile.enter_from.contains(side)) marks.push_back({Symbol::no_entry, {side}});
  }
  return marks;
}

std::vector<TileMark> key_marks(const Tile& tile, Caption& numbers, bool is_over_art) {
  if (tile.wall || (!has_gate(tile) && !changes_keys(tile) && tile.after.empty())) return {};
  std::vector<std::pair<Symbol, const std::string*>> keyed;
  for (const auto& [symbol, names] : {std::pair(Symbol::door, &tile.doors),
                                      {Symbol::barrier, &tile.barriers},
                                      {Symbol::key, &tile.keys},
                                      {Symbol::toggle, &tile.toggles},
                                      {Symbol::drop, &tile.drops},
                                      {Symbol::after, &tile.after}}) {
    for (const std::string& name : *names) keyed.emplace_back(symbol, &name);
  }
  for (const Lock& lock : tile.locks) keyed.emplace_back(Symbol::lock, &lock.key);
  const bool is_whole = keyed.size() == 1 && !is_over_art;
  constexpr std::array<Point, 4> kQuarters{{{-1, -1}, {1, 1}, {1, -1}, {-1, 1}}};
  std::vector<TileMark> marks;
  for (std::size_t index = 0; index < std::min(keyed.size(), kQuarters.size()); ++index) {
    const auto [symbol, name] = keyed[index];
    const std::size_t number = numbers.number_of(*name);
    marks.push_back({symbol,
                     {.key = number, .key_color = color_of_key(*name, number)},
                     is_whole ? 0.9 : 0.6,
                     kQuarters[index] * (is_whole ? 0 : 0.23)});
  }
  return marks;
}

}  // namespace mazelint::detail
