#include "read/editor/levels.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/editor/cut_links.hpp"
#include "read/ends.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// Warns of the first start, goal, key or switch on a wall, and of each warp that is all on walls.
void warn_about_walls(Reading& reading, const LevelDraft& draft) {
  if (draft.find([](const Tile& tile) { return tile.wall || !tile.thin_walls.empty(); }) ==
      nullptr) {
    reading.warn(Code::no_walls,
                 "no wall was recognised; name a layer 'Walls', or add a rule to mazelint.toml");
  }
  const Painting& painting = *draft.painted->painting();
  const auto culprit = [&](Cell cell) {
    const Meaning& wall = *painting.topmost(cell, [](const Tile& tile) { return tile.wall; });
    return fmt::format("the wall comes from {}, by {}", wall.things, wall.origin);
  };
  for (const auto& [role, member] : {std::pair("start", &Tile::start), {"goal", &Tile::goal}}) {
    const auto* buried =
        draft.find([is_end = member](const Tile& tile) { return tile.wall && tile.*is_end; });
    if (buried == nullptr) continue;
    reading.warn(Code::end_on_wall,
                 fmt::format("the {} at {} is on a wall, so the player cannot be there; {}", role,
                             to_string(buried->first), culprit(buried->first)),
                 buried->first);
  }
  std::map<const Meaning*, std::optional<Cell>> buried;
  for (const auto& [tile, cell, cells] : draft.patches) {
    if (tile->warps.empty() && !changes_keys(*tile)) continue;
    for (const Meaning* meaning : painting.under(painting.top(cell))) {
      if (meaning->traits.tile.warps.empty() && !changes_keys(meaning->traits.tile)) continue;
      const auto entry = buried.try_emplace(meaning, cell).first;
      if (!tile->wall) entry->second.reset();
    }
  }
  for (const auto& [meaning, cell] : buried) {
    if (!cell) continue;
    const bool is_warp = !meaning->traits.tile.warps.empty();
    reading.warn(is_warp ? Code::warp_on_wall : Code::key_on_wall,
                 fmt::format("{} at {} is on a wall, so its '{}' does nothing; {}", meaning->things,
                             to_string(*cell), to_string(meaning->traits.tile), culprit(*cell)),
                 cell);
  }
}

void note_idle_rules(Reading& reading, const LevelDraft& draft) {
  std::set<const Rule*> used;
  for (const Interpretation& meaning : draft.meanings) used.insert(meaning.rule);
  for (const Rule& rule : reading.config.rules) {
    if (!used.contains(&rule)) reading.source.idle_rules.push_back(rule.place);
  }
}

void emit_draft(Reading& reading, LevelDraft& draft) {
  reading.warnings = std::move(draft.warnings);
  warn_about_walls(reading, draft);
  for (const std::string& stray : draft.painted->strays())
    reading.warn(Code::off_map, "ignored " + stray + ", which lies off the map");
  if (reading.world == nullptr) open_keyless_doors(reading, draft);
  note_idle_rules(reading, draft);
  reading.account_for_cell_rules(draft.painted->layout());
  reading.source.wide_keys = draft.painted->wide_keys();
  if (reading.options.keep_tiles) reading.source.painting = draft.painted->painting();
  reading.source.art = draft.painted->art();
  if (!draft.level->is_isometric) reading.source.placement = draft.painted->placement();
  Builder builder = draft.painted->builder(draft.changes);
  std::vector<Cell> starts = chosen_starts(reading, builder.grid());
  std::vector<Cell> goals = chosen_goals(reading, builder.grid());
  if (goals.empty() && !starts.empty() && reading.options.starts_as_goals) {
    goals = starts;
    reading.note(
        Code::starts_as_goals,
        "the level has no goal, so this checks that the player can always get back to a start");
  }
  reading.emit(std::move(builder).finish(std::move(starts), std::move(goals)));
}

/// Calls `visit(tile)` for all traits that the level's cells will get.
template <class Visit>
void for_each_given(const Reading& reading, const LevelDraft& draft, Visit visit) {
  for (const Interpretation& meaning : draft.meanings) visit(meaning.traits.tile);
  for (const auto& [cell, rule] : reading.cell_rules(draft.level->name)) visit(rule->traits.tile);
}

std::set<std::string> locks_in(const Reading& reading, std::span<const LevelDraft> drafts) {
  std::set<std::string> names =
      reading.world != nullptr ? reading.world->counted_keys : std::set<std::string>();
  for (const LevelDraft& draft : drafts) {
    for_each_given(reading, draft, [&](const Tile& tile) {
      for (const Lock& lock : tile.locks) names.insert(lock.key);
    });
  }
  return names;
}

/// In a world, a teleporter into another level is a warp.
void link_levels(const Reading& reading, std::vector<LevelDraft>& drafts,
                 const std::set<std::string>& targets) {
  std::map<std::string, std::set<const Level*>> homes;
  for (const LevelDraft& draft : drafts) {
    for (const Thing& thing : draft.level->things) {
      for (const std::string& name : {thing.id, thing.name}) {
        if (thing.shape && targets.contains(name)) homes[name].insert(draft.level);
      }
    }
    for_each_given(reading, draft, [&](const Tile& tile) {
      for (const std::string& name : tile.names) homes[name].insert(draft.level);
    });
  }
  for (LevelDraft& draft : drafts) {
    for (Interpretation& meaning : draft.meanings) {
      Tile& tile = meaning.traits.tile;
      const auto home = homes.find(tile.teleport);
      if (home == homes.end() || home->second.size() > 1 || home->second.contains(draft.level))
        continue;
      tile.warps.push_back({std::nullopt, reading.map_path((*home->second.begin())->name) + ":" +
                                              std::exchange(tile.teleport, {})});
    }
  }
}

std::vector<LevelDraft> paint_levels(const Reading& reading, const std::vector<Level>& levels) {
  std::vector<LevelDraft> drafts;
  const bool is_in_world = reading.world != nullptr;
  PaintOptions options{.keeps_all_names = is_in_world, .conventions = reading.config.conventions};
  for (const Level& level : levels) {
    LevelDraft& draft = drafts.emplace_back(LevelDraft{&level, level.error, level.warnings});
    draft.attempt([&] { draft.meanings = interpret(level, reading, draft.warnings); });
    for_each_given(reading, draft,
                   [&](const Tile& tile) { options.targets.insert(tile.teleport); });
  }
  options.targets.erase("");
  if (is_in_world) {
    link_levels(reading, drafts, options.targets);
    options.counted_keys = locks_in(reading, drafts);
  }
  // All levels are held at once, so together they get only a little more than the limit for one.
  std::uint64_t cells_left =
      std::min(reading.options.max_cells, kMaxCells) + (std::uint64_t{1} << 20U);
  for (LevelDraft& draft : drafts) {
    draft.attempt([&] {
      if (!is_in_world) options.counted_keys = locks_in(reading, {&draft, 1});
      options.cell_rules = reading.cell_rules(draft.level->name);
      options.max_cells = std::min(reading.options.max_cells, cells_left);
      auto painted = std::make_unique<PaintedLevel>(*draft.level, draft.meanings, options);
      cells_left -= painted->layout().cells();
      draft.patches = painted->patches();
      draft.painted = std::move(painted);
    });
  }
  return drafts;
}

}  // namespace

void emit_levels(Reading& reading, const std::vector<Level>& levels) {
  const std::optional<std::string>& wanted = reading.options.level;
  if (wanted && std::ranges::find(levels, wanted, &Level::name) == levels.end()) {
    std::vector<std::string> names;
    for (const Level& level : std::span(levels).first(std::min<std::size_t>(levels.size(), 12))) {
      names.push_back(level.name.value_or(""));
    }
    if (names.size() < levels.size()) names.emplace_back("...");
    reading.level = wanted;
    reading.fail(Code::no_such_level, fmt::format("there is no level {}; the file has {}",
                                              in_quotes(*wanted), joined(names, ", ")));
  }
  std::vector<LevelDraft> drafts = paint_levels(reading, levels);
  if (reading.world == nullptr) cut_teleporters(drafts);
  if (reading.world == nullptr && reading.config.conventions) cut_seams(drafts);
  for (LevelDraft& draft : drafts) {
    if (wanted && draft.level->name != wanted) continue;
    reading.level = draft.level->name;
    reading.source.has_siblings = levels.size() > 1 && !wanted;
    draft.attempt([&] { emit_draft(reading, draft); });
    if (draft.error) reading.emit(*draft.error);
  }
}

}  // namespace mazelint::detail
