#include "game/draft.hpp"

#include "catalogue/game.hpp"

namespace mazelint::detail {
namespace {

/// Warns of the first start, goal, key or switch on a wall, and of each warp that is all on walls.
void warn_about_walls(Draft& draft) {
  if (draft.find([](const Tile& tile) { return tile.wall || !tile.thin_walls.empty(); }) == nullptr)
    draft.warnings.push_back({say::no_walls()});
  const Painting& painting = *draft.painted->painting();
  const auto warn = [&](Cell cell, const Message& fact) {
    const Meaning& wall = *painting.topmost(cell, [](const Tile& tile) { return tile.wall; });
    draft.warnings.push_back({say::wall_comes_from(fact, wall.things, wall.origin), cell});
  };
  for (bool Tile::* is_end : {&Tile::start, &Tile::goal}) {
    if (const auto* end = draft.find([&](const Tile& tile) { return tile.wall && tile.*is_end; }))
      warn(end->first, say::end_is_on_wall(is_end == &Tile::start, end->first));
  }

  std::map<const Meaning*, std::optional<Cell>> on_walls;
  for (const auto& [tile, cell, cells] : draft.patches) {
    if (tile->warps.empty() && !changes_keys(*tile)) continue;
    for (const Meaning* meaning : painting.under(painting.top(cell))) {
      if (meaning->traits.tile.warps.empty() && !changes_keys(meaning->traits.tile)) continue;
      const auto entry = on_walls.try_emplace(meaning, cell).first;
      if (!tile->wall) entry->second.reset();
    }
  }
  for (const auto& [meaning, cell] : on_walls) {
    const Tile& tile = meaning->traits.tile;
    if (cell)
      warn(*cell, buried({.warps = tile.warps},
                         say::thing_is_on_wall(meaning->things, *cell, to_string(tile))));
  }
}

/// In a world, a teleporter into another level is a warp.
void link_levels(Drafts& drafts, const std::set<std::string>& targets) {
  std::map<std::string, std::set<const Draft*>> homes;
  for (const Draft& draft : drafts) {
    if (draft.editor_level() == nullptr) continue;
    for (const Thing& thing : draft.editor_level()->things) {
      for (const std::string& name : {thing.id, thing.name}) {
        if (thing.shape && targets.contains(name)) homes[name].insert(&draft);
      }
    }
    draft.for_each_given([&](const Tile& tile) {
      for (const std::string& name : tile.names) homes[name].insert(&draft);
    });
  }
  for (Draft& draft : drafts) {
    for (Interpretation& meaning : draft.meanings) {
      Tile& tile = meaning.traits.tile;
      const auto home = homes.find(tile.teleport);
      if (home == homes.end() || home->second.size() > 1 || home->second.contains(&draft)) continue;
      tile.warps.push_back(
          {std::nullopt, (*home->second.begin())->path + ":" + std::exchange(tile.teleport, {})});
    }
  }
}

}  // namespace

Message buried(const Tile& tile, const Message& sentence) {
  if (tile.start || tile.goal) return say::lost_end(sentence);
  return tile.warps.empty() ? say::lost_key(sentence) : say::lost_warp(sentence);
}

void paint_levels(Drafts& drafts, const Setting& setting) {
  const bool is_in_world = setting.world != nullptr;
  PaintOptions options{.keeps_all_names = is_in_world, .counted_keys = setting.counted_keys};
  for (const Draft& draft : drafts)
    draft.for_each_given([&](const Tile& tile) { options.targets.insert(tile.teleport); });
  options.targets.erase("");
  if (is_in_world) link_levels(drafts, options.targets);

  // All levels are held at once, so together they get only a little more than the limit for one.
  std::uint64_t cells_left =
      std::min(setting.options.max_cells, kMaxCells) + (std::uint64_t{1} << 20U);
  for (Draft& draft : drafts) {
    draft.attempt([&] {
      if (!is_in_world) options.counted_keys.clear();
      draft.add_counted_keys(options.counted_keys);
      options.cell_rules = draft.cell_rules;
      options.max_cells = std::min(setting.options.max_cells, cells_left);
      auto painted = std::make_unique<PaintedLevel>(*draft.editor_level(), draft.meanings,
                                                    setting.config, options);
      cells_left -= painted->layout().cells();
      draft.patches = painted->patches();
      if (!draft.editor_level()->is_isometric) draft.placement = painted->placement();
      draft.painted = std::move(painted);
    });
  }
  if (is_in_world) return;
  cut_teleporters(drafts);
  if (setting.config.conventions) cut_seams(drafts);
}

Builder cells_of_level(Draft& draft, const Setting& setting) {
  warn_about_walls(draft);
  for (const Message& stray : draft.painted->strays())
    draft.warnings.push_back({say::thing_off_map(stray)});
  if (setting.world == nullptr) open_keyless_doors(draft);
  return draft.painted->builder(draft.changes);
}

}  // namespace mazelint::detail
