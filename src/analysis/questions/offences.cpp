#include "analysis/questions/offences.hpp"

#include <set>

namespace mazelint::detail {
namespace {

/// Adds the cells that moves pass over, and finds those that are touched too early.
void look_at_moves(Search& search, const Reach& reach, Plane& touched, Offences& offences) {
  const Grid& grid = search.grid;
  Plane& early = offences.cells[BreachKind::too_early];
  for (const Cell start : grid.starts) {
    if (!keys_lacked(grid, grid.tile(start), grid.mechanics->keys.at_start()).empty())
      put(early, grid.layout.spot(start));
  }
  std::optional<KeySearch> own;
  KeySearch& keys = reach.keys() != nullptr ? *reach.keys() : own.emplace(search);
  keys.for_each_touch([&](const KeySearch::Touch& touch) {
    const Tile& tile = grid.tile(grid.layout.cell(touch.spot));
    if (tile.off_limits && !has(touched, touch.spot))
      offences.witnesses[BreachKind::off_limits].emplace(touch.spot, touch);
    put(touched, touch.spot);
    for (const std::string& name : tile.after) {
      if (has(early, touch.spot)) return;
      if (const std::optional<KeySearch::Touch> without = keys.lacking(touch, name)) {
        put(early, touch.spot);
        offences.witnesses[BreachKind::too_early].emplace(touch.spot, *without);
      }
    }
  });
}

/// Tells whether a player can rest beside a cell. A seam leads to a neighbour too, even a wall.
class AtHand {
 public:
  AtHand(const Grid& grid, const Reach& reach) : layout_(grid.layout), reach_(reach) {
    for (const Passage& passage : grid.passages()) {
      if (passage.is_seam && is_reached(passage.from)) across_seams_.insert(passage.to);
    }
  }

  bool operator()(Cell cell) const {
    return across_seams_.contains(cell) || std::ranges::any_of(kDirections, [&](Direction side) {
             return is_reached(next_to(cell, side));
           });
  }

 private:
  [[nodiscard]] bool is_reached(Cell cell) const {
    return layout_.contains(cell) && reach_.is_reached(layout_.spot(cell));
  }

  const Layout& layout_;
  const Reach& reach_;
  std::set<Cell> across_seams_;
};

void look_at_tiles(const Grid& grid, const Reach& reach, const Plane& touched,
                   ByKind<Plane>& offending) {
  const AtHand is_at_hand(grid, reach);
  std::set<std::pair<std::size_t, std::string_view>> visited;
  std::vector<Cell> missed_parts;
  grid.layout.for_each_cell([&](Cell cell) {
    const Tile& tile = grid.tile(cell);
    if (!tile.visit && !tile.off_limits) return;
    const Spot spot = grid.layout.spot(cell);
    if (tile.off_limits && has(touched, spot)) put(offending[BreachKind::off_limits], spot);
    if (!tile.visit) return;
    const bool is_wall = grid.own_tile(cell).wall;  // A warp may have made room in it.
    if (has(touched, spot) || (is_wall && is_at_hand(cell))) {
      for (const std::string& thing : tile.things) visited.emplace(grid.layout.map_at(cell), thing);
    } else if (is_wall && !tile.things.empty()) {
      missed_parts.push_back(cell);
    } else {
      put(offending[BreachKind::unreachable], spot);
    }
  });
  for (const Cell cell : missed_parts) {
    for (const std::string& thing : grid.tile(cell).things) {
      if (!visited.contains({grid.layout.map_at(cell), thing}))
        put(offending[BreachKind::unreachable], grid.layout.spot(cell));
    }
  }
}

void look_at_edges(const Grid& grid, const Reach& reach, const std::set<Cell>& joined,
                   Plane& offending) {
  const auto look = [&](Cell cell) {
    const Spot spot = grid.layout.spot(cell);
    if (reach.is_reached(spot) && !grid.tile(cell).off_limits && open_side(grid, cell, joined))
      put(offending, spot);
  };
  for (const Layout& map : grid.layout.maps()) {
    for (int x = map.origin().x; x <= map.last().x; ++x) {
      look({x, map.origin().y});
      look({x, map.last().y});
    }
    for (int y = map.origin().y; y <= map.last().y; ++y) {
      look({map.origin().x, y});
      look({map.last().x, y});
    }
  }
}

}  // namespace

Offences::Offences(Search& search, const Reach& reach, const CheckOptions& options)
    : joined_edges(options.joined_edges.begin(), options.joined_edges.end()) {
  const Grid& grid = search.grid;
  for (Plane& plane : cells.values) plane = Plane(grid.layout.blocks());
  if (options.open_edges) look_at_edges(grid, reach, joined_edges, cells[BreachKind::open_edge]);
  if (!grid.legend->asks_questions()) return;
  Plane touched(grid.layout.blocks());
  for (std::size_t block = 0; block < touched.size(); ++block)
    touched[block] = reach.reached(block);
  if (grid.mechanics) look_at_moves(search, reach, touched, *this);
  look_at_tiles(grid, reach, touched, cells);
}

std::vector<std::string> keys_lacked(const Grid& grid, const Tile& tile, KeySet keys) {
  std::vector<std::string> names = tile.after;
  std::erase_if(names, [&](const std::string& name) {
    const std::optional<Key> key = grid.mechanics->keys.key_of(name);
    return key && grid.mechanics->keys.has(keys, *key);
  });
  return names;
}

std::optional<Direction> open_side(const Grid& grid, Cell cell, const std::set<Cell>& joined) {
  const Tile& own = grid.own_tile(cell);
  const auto is_joined = [&](Direction side) { return joined.contains(next_to(cell, side)); };
  const bool is_a_border = own.start && std::ranges::any_of(kDirections, is_joined);
  // A start or a border that only stands in for a goal ends nothing.
  if ((own.goal && !is_a_border) || (grid.is_goal(cell) && !grid.is_start(cell)) || teleports(own))
    return std::nullopt;
  for (const Direction side : kDirections) {
    const auto takes_over = [&](const Warp& warp) {
      return warp.acts_on_entry() || warp.when == side;
    };
    const Mechanics::Exits* exits =
        grid.mechanics ? grid.mechanics->exits.find(grid.layout.spot(cell)) : nullptr;
    if (!grid.layout.contains(next_to(cell, side)) && !is_joined(side) && can_exit(own, side) &&
        !own.thin_walls.contains(side) && std::ranges::none_of(own.warps, takes_over) &&
        (exits == nullptr || exits->seams[index_of(side)] + exits->mats[index_of(side)] == 0))
      return side;
  }
  return std::nullopt;
}

}  // namespace mazelint::detail
