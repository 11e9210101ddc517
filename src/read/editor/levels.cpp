#include "read/editor/levels.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/editor/painted_level.hpp"
#include "read/ends.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// A level on its way to becoming a map.
struct LevelDraft {
  const Level* level = nullptr;
  std::optional<Error> error{};
  std::vector<Remark> warnings{};
  std::vector<Interpretation> meanings{};
  std::unique_ptr<PaintedLevel> painted{};
  std::vector<std::pair<Tile, Cell>> tiles{};  ///< As first painted.

  template <class Step>
  void attempt(Step step) {
    try {
      if (!error) step();
    } catch (const Error& fault) {
      error = fault;
    }
  }

  template <class Test>
  [[nodiscard]] bool any_tile(Test test) const {
    return std::ranges::any_of(tiles, [&](const auto& entry) { return test(entry.first); });
  }
};

void join_teleporters(std::vector<LevelDraft>& drafts) {
  std::multimap<std::string, std::pair<LevelDraft*, Cell>> named;
  for (LevelDraft& draft : drafts) {
    for (const auto& [tile, cell] : draft.tiles) {
      for (const std::string& name : tile.names) named.emplace(name, std::pair(&draft, cell));
    }
  }
  std::map<LevelDraft*, std::set<std::string>> leaving;
  for (LevelDraft& draft : drafts) {
    for (const auto& [tile, cell] : draft.tiles) {
      if (tile.wall || named.count(tile.teleport) != 1) continue;
      const auto [other, target] = named.find(tile.teleport)->second;
      if (other == &draft || !leaving[&draft].insert(tile.teleport).second) continue;
      other->painted->paint({{target, 1}}, {{.start = true}}, "a teleporter from another level",
                            "its target");
    }
  }
  for (const auto& entry : leaving) {
    entry.first->painted->transform([&](Tile tile) {
      if (!entry.second.contains(tile.teleport)) return tile;
      tile.teleport.clear();
      tile.goal = true;
      // Nobody walks through it, but a player who arrives on it must be able to step off.
      if (!tile.start) tile.exit_to = {};
      return tile;
    });
  }
}

/// The open cells along one side of a level that face open cells of the neighbour there.
std::vector<CellRun> crossings(const LevelDraft& here, const LevelDraft& there, Direction side) {
  const Layout& layout = here.painted->layout();
  const Point size = here.painted->cell_size();
  // In a linear layout, levels are lined up along their top or left edges.
  const Point shift{here.level->world.value_or(Point{}).x - there.level->world.value_or(Point{}).x,
                    here.level->world.value_or(Point{}).y - there.level->world.value_or(Point{}).y};
  std::vector<CellRun> cells;
  for (int along = 0; along < (is_vertical(side) ? layout.width() : layout.height()); ++along) {
    const bool far = side == Direction::down || side == Direction::right;
    const Cell cell = is_vertical(side) ? Cell{along, far ? layout.height() - 1 : 0}
                                        : Cell{far ? layout.width() - 1 : 0, along};
    const Point facing =
        is_vertical(side)
            ? Point{shift.x + (along + 0.5) * size.x, far ? 0 : there.level->size.y - 1}
            : Point{far ? 0 : there.level->size.x - 1, shift.y + (along + 0.5) * size.y};
    const std::optional<Cell> other = there.painted->pixels().cell_at(facing);
    if (other && !here.painted->tile(cell).wall && !there.painted->tile(*other).wall &&
        !teleports(here.painted->tile(cell))) {
      cells.push_back({cell, 1});
    }
  }
  return cells;
}

void join_neighbours(std::vector<LevelDraft>& drafts) {
  std::map<std::string, const LevelDraft*> by_id;
  for (const LevelDraft& draft : drafts) {
    if (draft.painted) by_id[draft.level->id] = &draft;
  }
  for (const LevelDraft& draft : drafts) {
    if (!draft.painted || draft.any_tile([](const Tile& tile) { return tile.goal && !tile.wall; }))
      continue;
    for (const Neighbour& neighbour : draft.level->neighbours) {
      const auto other = by_id.find(neighbour.id);
      if (other == by_id.end()) continue;
      draft.painted->paint(crossings(draft, *other->second, neighbour.side),
                           {{.start = true, .goal = true}}, "convention: open to a neighbour",
                           "the border with " + in_quotes(other->second->level->name.value_or("")));
    }
  }
}

void open_keyless_doors(Reading& reading, const LevelDraft& draft) {
  std::set<std::string> keys;
  std::map<std::string, Cell> keyless;
  for (const auto& [tile, cell] : draft.tiles) keys.insert(tile.keys.begin(), tile.keys.end());
  for (const auto& [tile, cell] : draft.tiles) {
    for (const std::string& door : tile.doors) {
      if (!tile.wall && !keys.contains(door)) keyless.emplace(door, cell);
    }
  }
  for (const auto& [door, cell] : keyless) {
    if (const auto key = std::ranges::find(keys, lowered(door),
                                           [](const std::string& name) { return lowered(name); });
        key != keys.end()) {
      reading.warn("key-spelling",
                   fmt::format("the key {} does not open the door {}: letter case counts",
                               in_quotes(*key), in_quotes(door)),
                   cell);
    }
    reading.note("keyless-door",
                 fmt::format("took the door at {} as open, since the key {} is not in this level",
                             to_string(cell), in_quotes(door)),
                 cell);
  }
  if (keyless.empty()) return;
  draft.painted->transform([&](Tile tile) {
    std::erase_if(tile.doors, [&](const std::string& door) { return keyless.contains(door); });
    return tile;
  });
}

void warn_about_walls(Reading& reading, const LevelDraft& draft) {
  if (!draft.any_tile([](const Tile& tile) { return tile.wall || !tile.thin_walls.empty(); })) {
    reading.warn("no-walls",
                 "no wall was recognised; name a layer 'Walls', or add a rule to mazelint.toml");
  }
  const auto buried = std::ranges::find_if(draft.tiles, [](const auto& entry) {
    return entry.first.wall && (entry.first.start || entry.first.goal);
  });
  if (buried == draft.tiles.end()) return;
  reading.warn("end-on-wall",
               fmt::format("dropped the {} at {}, and any other that is on a wall",
                           buried->first.start ? "start" : "goal", to_string(buried->second)),
               buried->second);
}

void emit_draft(Reading& reading, LevelDraft& draft) {
  reading.warnings = std::move(draft.warnings);
  warn_about_walls(reading, draft);
  for (const std::string& stray : draft.painted->strays())
    reading.warn("off-map", "ignored " + stray + ", which lies off the map");
  open_keyless_doors(reading, draft);
  reading.source.meanings = std::move(draft.painted->meanings());
  for (const Rule& rule : reading.config.rules) {
    if (std::ranges::find(draft.meanings, &rule, &Interpretation::rule) != draft.meanings.end())
      continue;
    reading.source.idle_rules.push_back(fmt::format("{}:{}", rule.place.file, rule.place.line));
  }
  Builder builder = draft.painted->builder();
  const Grid& grid = builder.grid();
  std::vector<Cell> starts = chosen_starts(reading, grid);
  std::vector<Cell> goals = chosen_goals(reading, grid);
  if (goals.empty() && !starts.empty() && reading.options.starts_as_goals) {
    goals = starts;
    reading.note(
        "starts-as-goals",
        "the level has no goal, so this checks that the player can always get back to a start");
  }
  reading.emit(std::move(builder).finish(std::move(starts), std::move(goals)));
}

std::vector<LevelDraft> paint_levels(const Reading& reading, const std::vector<Level>& levels) {
  std::vector<LevelDraft> drafts;
  std::set<std::string> targets;
  for (const Level& level : levels) {
    LevelDraft& draft = drafts.emplace_back(LevelDraft{&level, level.error, level.warnings});
    draft.attempt([&] {
      draft.meanings =
          interpret(level, reading.config, !reading.options.goals.empty(), draft.warnings);
    });
    for (const Interpretation& meaning : draft.meanings)
      targets.insert(meaning.traits.tile.teleport);
  }
  targets.erase("");
  // All levels are held at once, so together they get only a little more than the limit for one.
  std::uint64_t cells_left =
      std::min(reading.options.max_cells, kMaxCells) + (std::uint64_t{1} << 20U);
  for (LevelDraft& draft : drafts) {
    draft.attempt([&] {
      draft.painted = std::make_unique<PaintedLevel>(
          *draft.level, draft.meanings, targets, reading.config.conventions,
          std::min(reading.options.max_cells, cells_left));
      cells_left -= draft.painted->layout().cells();
      draft.tiles = draft.painted->tiles();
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
  join_teleporters(drafts);
  if (reading.config.conventions) join_neighbours(drafts);
  for (LevelDraft& draft : drafts) {
    if (wanted && draft.level->name != wanted) continue;
    reading.level = draft.level->name;
    reading.source.has_siblings = levels.size() > 1 && !wanted;
    draft.attempt([&] { emit_draft(reading, draft); });
    if (draft.error) reading.emit(*draft.error);
  }
}

}  // namespace mazelint::detail
