#include "fix/editable.hpp"

#include "maze/mechanics.hpp"
#include "maze/terrain.hpp"
#include "maze/traits.hpp"

namespace mazelint::detail {
namespace {

bool is_on_border(const Layout& map, Cell cell) {
  return std::ranges::any_of(kDirections,
                             [&](Direction side) { return !map.contains(next_to(cell, side)); });
}

bool is_framed(const Grid& grid, const Layout& map) {
  bool is_whole = std::min(map.width(), map.height()) >= 3;
  map.for_each_cell([&](Cell cell) {
    is_whole = is_whole && (!is_on_border(map, cell) || grid.tile(cell).wall ||
                            grid.is_start(cell) || grid.is_goal(cell));
  });
  return is_whole;
}

bool has_something_to_open(const Tile& tile) {
  return tile.wall || carries(tile) || !tile.jumps.empty() || tile.exit_to != Directions::all() ||
         tile.enter_from != Directions::all();
}

void permit_map(const Grid& grid, const Layout& map, bool keeps_border,
                std::vector<std::uint8_t>& slots) {
  map.for_each_cell([&](Cell cell) {
    const Tile& tile = grid.tile(cell);
    const Tile& own = grid.own_tile(cell);
    if (tile.fixed) return;
    std::uint8_t& bits = slots[grid.layout.spot(cell)];
    for (const auto& [slot, side] :
         {std::pair(Slot::right, Direction::right), {Slot::down, Direction::down}}) {
      const Cell next = next_to(cell, side);
      if (map.contains(next) && grid.has_thin_wall(cell, side) && !grid.tile(next).fixed)
        bits |= bit_of(slot);
    }
    if (has_gate(own) || changes_keys(own) || teleports(own) || !own.warps.empty() || own.bridge ||
        own.stop || own.visit)
      return;
    if (!tile.wall || !tile.jumps.empty()) bits |= bit_of(Slot::close);
    if (has_something_to_open(tile) && !(tile.wall && keeps_border && is_on_border(map, cell)))
      bits |= bit_of(Slot::open);
  });
}

/// The ends, and both ends of every link.
std::vector<Spot> pinned_spots(const Grid& grid) {
  std::vector<Spot> spots;
  for (const auto* ends : {&grid.starts, &grid.goals}) {
    for (const Cell cell : *ends) spots.push_back(grid.layout.spot(cell));
  }
  if (!grid.mechanics) return spots;
  for (const Effect& effect : grid.mechanics->effects) spots.push_back(effect.target);
  for (const Passage& passage : grid.passages()) {
    if (!passage.is_seam)
      spots.insert(spots.end(), {grid.layout.spot(passage.from), grid.layout.spot(passage.to)});
  }
  for (const Passage& warp : grid.joined ? grid.joined->buried : std::vector<Passage>())
    spots.push_back(grid.layout.spot(warp.from));
  return spots;
}

}  // namespace

std::vector<std::uint8_t> permitted_edits(const Grid& grid, const FixOptions& options) {
  std::vector<std::uint8_t> slots(64 * grid.layout.blocks());
  for (const Layout& map : grid.layout.maps())
    permit_map(grid, map, options.keep_border || is_framed(grid, map), slots);
  // A wall would not stop a jump.
  const Terrain terrain(grid);
  for (const Terrain::Jump& jump : terrain.jumps()) {
    if (jump.landing)
      slots[grid.layout.spot(*jump.landing)] &= static_cast<std::uint8_t>(~bit_of(Slot::close));
  }
  for (const Spot spot : pinned_spots(grid))
    slots[spot] =
        static_cast<std::uint8_t>(slots[spot] & (bit_of(Slot::right) | bit_of(Slot::down)));
  for (Edit edit : options.forbidden) {
    if (edit.side == Direction::left || edit.side == Direction::up)
      edit = {next_to(edit.cell, *edit.side), edit.kind, opposite(*edit.side)};
    if (grid.layout.contains(edit.cell))
      slots[grid.layout.spot(edit.cell)] &= static_cast<std::uint8_t>(~bit_of(slot_for(edit)));
  }
  return slots;
}

}  // namespace mazelint::detail
