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
    reading.warn("no-walls",
                 "no wall was recognised; name a layer 'Walls', or add a rule to mazelint.toml");
  }
  const Painting& painting = *draft.painted->painting();
  const auto culprit = [&](Cell cell) {
    const Meaning& wall = *painting.topmost(cell, [](const Tile& tile) { return tile.wall; });
    return fmt::format("the wall comes from {}, by {}", wall.things, wall.origin);
  };
  for (const auto& [role, member] : {std::pair("start", &Tile::start), {"goal", &Tile::goal}}) {
    const auto* buried =
        draft.find([member = member](const Tile& tile) { return tile.wall && tile.*member; });
    if (buried == nullptr) continue;
    reading.warn("end-on-wall",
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
    reading.warn(is_warp ? "warp-on-wall" : "key-on-wall",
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
    reading.warn("off-map", "ignored " + stray + ", which lies off the map");
  if (reading.world == nullptr) open_keyless_doors(reading, draft);
  note_idle_rules(reading, draft);
  if (reading.options.keep_tiles) reading.source.painting = draft.painted->painting();
  if (!draft.level->is_isometric) reading.source.placement = draft.painted->placement();
  Builder builder = draft.painted->builder(draft.changes);
  std::vector<Cell> starts = chosen_starts(reading, builder.grid());
  std::vector<Cell> goals = chosen_goals(reading, builder.grid());
  if (goals.empty() && !starts.empty() && reading.options.starts_as_goals) {
    goals = starts;
    reading.note(
        "starts-as-goals",
        "the level has no goal, so this checks that the player can always get back to a start");
  }
  reading.emit(std::move(builder).finish(std::move(starts), std::move(goals)));
}

void add_counted_keys(const LevelDraft& draft, std::set<std::string>& names) {
  for (const Interpretation& meaning : draft.meanings) {
    for (const Lock& lock : meaning.traits.tile.locks) names.insert(lock.key);
  }
}

std::vector<LevelDraft> paint_levels(const Reading& reading, const std::vector<Level>& levels) {
  std::vector<LevelDraft> drafts;
  PaintOptions options{.keeps_all_names = reading.world != nullptr,
                       .conventions = reading.config.conventions};
  for (const Level& level : levels) {
    LevelDraft& draft = drafts.emplace_back(LevelDraft{&level, level.error, level.warnings});
    draft.attempt([&] { draft.meanings = interpret(level, reading, draft.warnings); });
    for (const Interpretation& meaning : draft.meanings)
      options.targets.insert(meaning.traits.tile.teleport);
  }
  options.targets.erase("");
  // All levels are held at once, so together they get only a little more than the limit for one.
  std::uint64_t cells_left =
      std::min(reading.options.max_cells, kMaxCells) + (std::uint64_t{1} << 20U);
  for (LevelDraft& draft : drafts) {
    draft.attempt([&] {
      options.counted_keys.clear();
      add_counted_keys(draft, options.counted_keys);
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
    reading.fail("no-such-level", fmt::format("there is no level {}; the file has {}",
                                              in_quotes(*wanted), joined(names, ", ")));
  }
  std::vector<LevelDraft> drafts = paint_levels(reading, levels);
  cut_teleporters(drafts);
  if (reading.config.conventions) cut_seams(drafts);
  for (LevelDraft& draft : drafts) {
    if (wanted && draft.level->name != wanted) continue;
    reading.level = draft.level->name;
    reading.source.has_siblings = levels.size() > 1 && !wanted;
    draft.attempt([&] { emit_draft(reading, draft); });
    if (draft.error) reading.emit(*draft.error);
  }
}

}  // namespace mazelint::detail
