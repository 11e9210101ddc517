#include "read/editor/world.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maze/words.hpp"
#include "read/editor/canvas.hpp"
#include "read/ends.hpp"

namespace mazelint::detail {
namespace {

/// A level on its way to becoming a map.
struct Stage {
  const Level* level = nullptr;
  std::optional<Error> error{};
  std::vector<Remark> warnings{};
  std::vector<Interpretation> meanings{};
  std::unique_ptr<Canvas> canvas{};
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

void join_teleporters(std::vector<Stage>& stages) {
  std::multimap<std::string, std::pair<Stage*, Cell>> named;
  for (Stage& stage : stages) {
    for (const auto& [tile, cell] : stage.tiles) {
      for (const std::string& name : tile.names) named.emplace(name, std::pair(&stage, cell));
    }
  }
  std::map<Stage*, std::set<std::string>> leaving;
  for (Stage& stage : stages) {
    for (const auto& [tile, cell] : stage.tiles) {
      if (tile.wall || named.count(tile.teleport) != 1) continue;
      const auto [other, target] = named.find(tile.teleport)->second;
      if (other == &stage || !leaving[&stage].insert(tile.teleport).second) continue;
      other->canvas->paint({{target, 1}}, {{.start = true}}, "a teleporter from another level",
                           "its target");
    }
  }
  for (const auto& entry : leaving) {
    entry.first->canvas->transform([&](Tile tile) {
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
std::vector<CellRun> crossings(const Stage& here, const Stage& there, Direction side) {
  const Layout& layout = here.canvas->layout();
  const Point size = here.canvas->cell_size();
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
    const std::optional<Cell> other = there.canvas->cover().cell_at(facing);
    if (other && !here.canvas->tile(cell).wall && !there.canvas->tile(*other).wall &&
        !teleports(here.canvas->tile(cell))) {
      cells.push_back({cell, 1});
    }
  }
  return cells;
}

void join_neighbours(std::vector<Stage>& stages) {
  std::map<std::string, const Stage*> by_id;
  for (const Stage& stage : stages) {
    if (stage.canvas) by_id[stage.level->id] = &stage;
  }
  for (const Stage& stage : stages) {
    if (!stage.canvas || stage.any_tile([](const Tile& tile) { return tile.goal && !tile.wall; }))
      continue;
    for (const Neighbour& neighbour : stage.level->neighbours) {
      const auto other = by_id.find(neighbour.id);
      if (other == by_id.end()) continue;
      stage.canvas->paint(crossings(stage, *other->second, neighbour.side),
                          {{.start = true, .goal = true}}, "convention: open to a neighbour",
                          "the border with " + in_quotes(other->second->level->name.value_or("")));
    }
  }
}

void open_keyless_doors(Reading& reading, const Stage& stage) {
  std::set<std::string> keys;
  std::map<std::string, Cell> keyless;
  for (const auto& [tile, cell] : stage.tiles) keys.insert(tile.keys.begin(), tile.keys.end());
  for (const auto& [tile, cell] : stage.tiles) {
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
  stage.canvas->transform([&](Tile tile) {
    std::erase_if(tile.doors, [&](const std::string& door) { return keyless.contains(door); });
    return tile;
  });
}

void warn_about_walls(Reading& reading, const Stage& stage) {
  if (!stage.any_tile([](const Tile& tile) { return tile.wall || !tile.thin_walls.empty(); })) {
    reading.warn("no-walls",
                 "no wall was recognised; name a layer 'Walls', or add a rule to mazelint.toml");
  }
  const auto buried = std::ranges::find_if(stage.tiles, [](const auto& entry) {
    return entry.first.wall && (entry.first.start || entry.first.goal);
  });
  if (buried == stage.tiles.end()) return;
  reading.warn("end-on-wall",
               fmt::format("dropped the {} at {}, and any other that is on a wall",
                           buried->first.start ? "start" : "goal", to_string(buried->second)),
               buried->second);
}

void emit_stage(Reading& reading, Stage& stage) {
  reading.warnings = std::move(stage.warnings);
  warn_about_walls(reading, stage);
  for (const std::string& stray : stage.canvas->strays())
    reading.warn("off-map", "ignored " + stray + ", which lies off the map");
  open_keyless_doors(reading, stage);
  reading.source.meanings = std::move(stage.canvas->meanings());
  for (const Rule& rule : reading.config.rules) {
    if (std::ranges::find(stage.meanings, &rule, &Interpretation::rule) != stage.meanings.end())
      continue;
    reading.source.idle_rules.push_back(fmt::format("{}:{}", rule.place.file, rule.place.line));
  }
  Builder builder = stage.canvas->builder();
  const Grid& grid = builder.grid();
  std::vector<Cell> starts =
      chosen_ends(reading, grid, "--start", reading.options.starts, grid.starts);
  std::vector<Cell> goals = chosen_ends(reading, grid, "--goal", reading.options.goals, grid.goals);
  if (goals.empty() && !starts.empty() && reading.options.starts_as_goals) {
    goals = starts;
    reading.note(
        "starts-as-goals",
        "the level has no goal, so this checks that the player can always get back to a start");
  }
  reading.emit(std::move(builder).finish(std::move(starts), std::move(goals)));
}

std::vector<Stage> paint_levels(const Reading& reading, const std::vector<Level>& levels) {
  std::vector<Stage> stages;
  std::set<std::string> targets;
  for (const Level& level : levels) {
    Stage& stage = stages.emplace_back(Stage{&level, level.error, level.warnings});
    stage.attempt([&] {
      stage.meanings =
          interpret(level, reading.config, !reading.options.goals.empty(), stage.warnings);
    });
    for (const Interpretation& meaning : stage.meanings)
      targets.insert(meaning.traits.tile.teleport);
  }
  targets.erase("");
  // All levels are held at once, so together they get only a little more than the limit for one.
  std::uint64_t cells_left =
      std::min(reading.options.max_cells, kMaxCells) + (std::uint64_t{1} << 20U);
  for (Stage& stage : stages) {
    stage.attempt([&] {
      stage.canvas = std::make_unique<Canvas>(*stage.level, stage.meanings, targets,
                                              reading.config.conventions,
                                              std::min(reading.options.max_cells, cells_left));
      cells_left -= stage.canvas->layout().cells();
      stage.tiles = stage.canvas->tiles();
    });
  }
  return stages;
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
  std::vector<Stage> stages = paint_levels(reading, levels);
  join_teleporters(stages);
  if (reading.config.conventions) join_neighbours(stages);
  for (Stage& stage : stages) {
    if (wanted && stage.level->name != wanted) continue;
    reading.level = stage.level->name;
    reading.source.has_siblings = levels.size() > 1 && !wanted;
    stage.attempt([&] { emit_stage(reading, stage); });
    if (stage.error) reading.emit(*stage.error);
  }
}

}  // namespace mazelint::detail
