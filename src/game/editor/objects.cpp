// Which cells get which of an object's traits.

#include "game/editor/painted_level.hpp"

#include <algorithm>

#include "catalogue/game.hpp"
#include "game/editor/written_traits.hpp"

namespace mazelint::detail {
namespace {

/// Whether it must be on some cell.
bool matters(const Tile& tile) {
  return tile.start || tile.goal || changes_keys(tile) || !tile.warps.empty() || has_gate(tile) ||
         tile.visit;
}

}  // namespace

/// A wall that lies just beyond the edge keeps the player from stepping off the map.
void PaintedLevel::paint_fence(const Object& object, const Meaning& wall) {
  for (const auto& [outward, cells] : pixels_.cells_facing(object)) {
    Meaning fence{wall.origin, wall.things, {}, true};
    fence.traits.tile.exit_to.remove(outward);
    fence.traits.tile.enter_from.remove(outward);
    paint(cells, std::move(fence));
  }
}

/// A warp that lies just beyond the edge fires when the player steps off the map towards it. A door
/// or a key that it has too must not be lost, so the mats get those.
std::vector<CellRun> PaintedLevel::paint_mats(const Object& object, const Meaning& meaning) {
  const std::map<Direction, std::vector<CellRun>> mats = pixels_.cells_facing(object);
  for (const auto& [outward, cells] : mats) {
    Meaning mat = meaning;
    mat.traits = {meaning.traits.tile};
    mat.traits.tile.wall = false;
    mat.traits.tile.warps = {{outward, meaning.traits.tile.warps.front().address}};
    paint(cells, std::move(mat));
  }
  if (mats.empty()) return {};
  const std::vector<CellRun>& cells = mats.begin()->second;
  return {cells[cells.size() / 2]};
}

void PaintedLevel::paint_object(const Object& object, const Interpretation& meaning,
                                const PaintOptions& options) {
  const Thing& thing = level_.things[object.thing];
  Traits traits = meaning.traits;
  std::vector<std::string> names = std::exchange(traits.tile.names, {});
  for (const std::string& name : {thing.id, thing.name}) {
    if (options.targets.contains(name)) names.push_back(name);
  }
  const bool is_one_cell =
      meaning.rule == nullptr && (traits.tile.start || !traits.tile.keys.empty() || !names.empty());
  if (options.keeps_all_names && !thing.name.empty()) names.push_back(thing.name);
  if (meaning.origin.empty() && names.empty()) return;
  if (traits.tile.visit) traits.tile.things = {std::to_string(object.thing)};
  for (int number = 0; Lock & lock : traits.tile.locks)
    lock.id = std::to_string(object.thing) + "." + std::to_string(++number);

  const Message what = describe(thing);
  std::vector<CellRun> own_cell = pixels_.cell_at(object.anchor.value_or(object.outline.centre()));
  if (object.outline.shape == Shape::polyline && traits.tile.wall && traits.tile.jumps.empty() &&
      !matters(traits.tile)) {
    paint_thin_walls(object.outline, meaning.origin, what);
  } else if (!meaning.origin.empty()) {
    if (!names.empty() && !own_cell.empty() && !is_one_cell && leads_somewhere(traits.tile))
      move_to_rim(object, own_cell.front().first);
    const bool needs_id = thing.label.value("id") == nullptr && !thing.id.ends_with(' ');
    paint_whole(object, {meaning.origin, what, std::move(traits), true, needs_id ? thing.id : ""},
                is_one_cell, own_cell, options);
  }
  if (!names.empty())
    paint(own_cell, {say::teleporter_target(), what, {{.names = std::move(names)}}, true});
}

void PaintedLevel::paint_whole(const Object& object, Meaning whole, bool is_one_cell,
                               std::vector<CellRun>& own_cell, const PaintOptions& options) {
  const Tile& tile = whole.traits.tile;
  Meaning rest = whole;
  const bool has_shrunk = is_one_cell && shrink(object, rest, options);
  const std::size_t painted = painting_->meanings.size();
  has_shrunk ? paint(own_cell, std::move(rest)) : paint_area(object, std::move(rest), options);
  if (!tile.warps.empty() && painting_->meanings.size() == painted)
    own_cell = paint_mats(object, whole);
  if (painting_->meanings.size() > painted) return;
  if (tile.wall && options.has_open_edges) paint_fence(object, whole);
  if (matters(tile) || asks_a_question(tile)) strays_.push_back(std::move(whole));
}

/// A player who arrived in the depth of a large door could only step onto more of it, and would
/// be sent back at once.
void PaintedLevel::move_to_rim(const Object& object, Cell& cell) {
  std::set<Cell> door;
  for (const auto& [first, length] : pixels_.area(object, false)) {
    for (int x = 0; x < length; ++x) door.insert({first.x + x, first.y});
  }
  const auto is_open = [&](Cell each) { return layout().contains(each) && !tile(each).wall; };
  const auto is_inside = [&](Cell each) {
    return !is_open(each) || std::ranges::none_of(kDirections, [&](Direction side) {
      return is_open(next_to(each, side)) && !door.contains(next_to(each, side));
    });
  };
  if (door.empty() || !is_inside(cell)) return;
  const Cell nearest = std::ranges::min(
      door, {}, [&](Cell each) { return std::pair(is_inside(each), manhattan(each, cell)); });
  if (!is_inside(nearest)) cell = nearest;
}

void PaintedLevel::paint_thin_walls(const Outline& line, const Message& origin,
                                    const Message& what) {
  std::map<Direction, std::vector<CellRun>> sides;
  for (const auto& [cell, side] : pixels_.thin_walls(line)) sides[side].push_back({cell, 1});
  for (const auto& [side, cells] : sides)
    paint(cells, {origin, what, {{.thin_walls = {side}}}, true});
}

/// Only what is an end, a key, a link or a thing to visit shrinks. The ground that the object
/// makes, and all that stands in the player's way, is painted on its whole area, and taken out of
/// `meaning`. Does nothing, and returns false, if that would leave nothing.
bool PaintedLevel::shrink(const Object& object, Meaning& meaning, const PaintOptions& options) {
  Meaning wide = meaning;
  Traits own{.tile = {}, .ends_level = std::exchange(wide.traits.ends_level, false)};
  const auto take = [&](auto... members) {
    (std::swap(wide.traits.tile.*members, own.tile.*members), ...);
  };
  take(&Tile::start, &Tile::goal, &Tile::keys, &Tile::toggles, &Tile::teleport, &Tile::warps,
       &Tile::visit, &Tile::things);
  if (own == Traits{} && wide.traits != Traits{}) return false;
  // Without the goal or the link, the other cells would be pits.
  if (wide.traits.tile.exit_to.empty() && (own.tile.goal || leads_somewhere(own.tile)))
    take(&Tile::exit_to);
  if (wide.traits != Traits{}) paint_area(object, std::move(wide), options);
  meaning.traits = std::move(own);
  return true;
}

/// A switch or a counted key is one, so it acts on one cell.
void PaintedLevel::paint_area(const Object& object, Meaning meaning, const PaintOptions& options) {
  const std::vector<CellRun> cells = pixels_.area(object, meaning.traits.tile.wall);
  Tile& whole = meaning.traits.tile;
  Meaning centre{meaning.origin, meaning.things, {}, true};
  if (cells.size() > 1 || (!cells.empty() && cells.front().length > 1)) {
    centre.traits.tile.toggles = std::exchange(whole.toggles, {});
    for (std::string& key : std::exchange(whole.keys, {})) {
      (options.counted_keys.contains(key) ? centre.traits.tile : whole)
          .keys.push_back(std::move(key));
    }
  }
  const bool has_centre = changes_keys(centre.traits.tile);
  if (!has_centre || meaning.traits != Traits{}) paint(cells, std::move(meaning));
  if (has_centre) paint(pixels_.cell_at(object.outline.centre()), std::move(centre));
}

}  // namespace mazelint::detail
