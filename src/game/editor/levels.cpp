#include "game/draft.hpp"

#include "catalogue/doubts.hpp"
#include "catalogue/game.hpp"
#include "game/editor/guesses.hpp"
#include "game/editor/names.hpp"

namespace mazelint::detail {
namespace {

/// Every LDtk level has every layer, so there an empty layer of walls may be for other levels.
bool has_unknown_values(const Draft& draft) {
  const std::vector<Thing>& things = draft.editor_level()->things;
  for (std::size_t at = 0; at < things.size(); ++at) {
    if (things[at].value && !draft.meanings[at].is_explained &&
        !sounds_like_floor(things[at].name.empty() ? things[at].layer : things[at].name))
      return true;
  }
  return false;
}

bool knows_its_walls(const Draft& draft, const Setting& setting) {
  const Level& level = *draft.editor_level();
  const auto is_for_walls = [&](const std::string& name) {
    return (setting.config.conventions && wall_hint(name) == Hint::plain) ||
           std::ranges::any_of(setting.config.rules, [&](const Rule& rule) {
             return Clue{"layer", name}.is_seen_by(rule) &&
                    std::ranges::count(trait_words(rule.traits), "wall") > 0;
           });
  };
  return level.layers.empty() || level.is_grid_engine ||
         draft.find([](const Tile& tile) { return tile.wall || !tile.thin_walls.empty(); }) !=
             nullptr ||
         (std::ranges::any_of(level.vocabulary, is_for_walls) && !has_unknown_values(draft));
}

void doubt_the_lack_of_walls(Draft& draft, const Setting& setting) {
  constexpr std::size_t kMostOffered = 3;
  const Level& level = *draft.editor_level();
  std::vector<Choice> choices;
  std::set<std::string> offered;
  const auto offer = [&](const std::string& layer) {
    if (choices.size() < kMostOffered && offered.insert(layer).second)
      choices.push_back({say::if_layer_has_walls(layer), rule_for_walls(layer)});
  };
  for (const Thing& thing : level.things) {
    if (thing.value || wall_hint(thing.layer) != Hint::none) offer(thing.layer);
  }
  // The lowest layer is the ground, unless it is the only one.
  for (const TileLayer& layer : std::span(level.layers).subspan(level.layers.size() > 1 ? 1 : 0))
    offer(layer.name);
  doubts_of(draft, setting).takes_other({say::no_walls()}, {}, std::move(choices));
}

/// Each key, switch and link that is all on walls, with its first cell.
std::map<const Meaning*, Cell> buried_things(const Draft& draft, const Painting& painting) {
  const auto matters = [](const Tile& tile) { return leads_somewhere(tile) || changes_keys(tile); };
  std::map<const Meaning*, Cell> buried;
  std::set<const Meaning*> exposed;
  for (const auto& [tile, cell, cells] : draft.patches) {
    if (!matters(*tile)) continue;
    for (const Meaning* meaning : painting.under(painting.top(cell))) {
      if (!matters(meaning->traits.tile)) continue;
      buried.try_emplace(meaning, cell);
      if (!tile->wall) exposed.insert(meaning);
    }
  }
  for (const Meaning* meaning : exposed) buried.erase(meaning);
  return buried;
}

/// Of the starts and the first goal on a wall, and of each key, switch and link that is all on
/// walls.
void look_at_what_is_buried(Draft& draft, const Setting& setting) {
  const Painting& painting = *draft.painted->painting();
  const auto with_cause = [&](Cell cell, const Message& fact) -> Remark {
    const Meaning& wall = *painting.topmost(cell, [](const Tile& tile) { return tile.wall; });
    return {say::wall_comes_from(fact, wall.things, wall.origin), cell};
  };
  for (const auto& [tile, cell, cells] : draft.patches) {
    if (tile->wall && tile->start && !setting.replaces_starts())
      draft.faults.push_back({with_cause(cell, say::end_is_on_wall(true, cell))});
  }
  if (const auto* goal = draft.find([](const Tile& tile) { return tile.wall && tile.goal; });
      goal != nullptr && !setting.replaces_goals())
    draft.warnings.push_back(with_cause(goal->first, say::end_is_on_wall(false, goal->first)));

  Doubts doubts = doubts_of(draft, setting);
  std::set<std::pair<std::vector<Warp>, std::string>> opened;
  for (const auto& [meaning, cell] : buried_things(draft, painting)) {
    const Tile& tile = meaning->traits.tile;
    if (!leads_somewhere(tile)) {
      draft.warnings.push_back(
          with_cause(cell, say::key_is_on_wall(meaning->things, cell, to_string(tile))));
    } else if (doubts.takes_other(with_cause(cell, say::link_on_wall(meaning->things, cell)))) {
      opened.emplace(draft.painted->tile(cell).warps, draft.painted->tile(cell).teleport);
    }
  }
  draft.changes.emplace_back([opened = std::move(opened)](Tile& tile) {
    if (opened.contains({tile.warps, tile.teleport})) tile.wall = false;
  });
}

void look_at_strays(Draft& draft, const Setting& setting) {
  for (const Meaning& stray : draft.painted->strays()) {
    const Tile& tile = stray.traits.tile;
    const Remark remark{say::thing_off_map(stray.things)};
    if ((tile.start && !setting.replaces_starts()) || (tile.goal && !setting.replaces_goals()) ||
        changes_keys(tile)) {
      draft.faults.push_back({remark});
    } else if (!tile.warps.empty() || has_gate(tile) || asks_a_question(tile)) {
      draft.warnings.push_back(remark);
    }
  }
}

void add_cells(const std::vector<CellRun>& runs, std::vector<Cell>& cells) {
  for (const auto& [first, length] : runs) {
    for (int x = 0; x < length; ++x) cells.push_back({first.x + x, first.y});
  }
}

/// Gives the doubts and faults that are about things their cells. One just beyond the edge may be a
/// door, and gets the cells that face it. Those further off go.
void locate_things(Draft& draft) {
  std::map<std::size_t, std::vector<Cell>> faulty;
  std::vector<bool> is_astray(draft.doubts.size());
  for (const Interpretation& meaning : draft.meanings) {
    for (const std::size_t doubt : meaning.doubts)
      is_astray[doubt] = draft.doubts[doubt].second == Doubt::Second::none;
  }
  const auto is_watched = [&](std::size_t thing) {
    return !draft.meanings[thing].doubts.empty() || !draft.meanings[thing].fault.empty();
  };
  const auto locate = [&](std::size_t thing, const std::vector<CellRun>& runs) {
    if (runs.empty()) return;
    if (!draft.meanings[thing].fault.empty()) add_cells(runs, faulty[thing]);
    for (const std::size_t number : draft.meanings[thing].doubts) {
      Doubt& doubt = draft.doubts[number];
      is_astray[number] = false;
      if (!doubt.remark.cell) doubt.remark.cell = runs.front().first;
      if (doubt.second == Doubt::Second::none) add_cells(runs, doubt.cells);
    }
  };
  draft.painted->for_each_piece(is_watched, locate);
  for (const Object& object : draft.editor_level()->objects) {
    if (is_watched(object.thing)) locate(object.thing, draft.painted->cells_facing(object));
  }
  for (const auto& [thing, cells] : faulty)
    draft.faults.push_back({{draft.meanings[thing].fault, cells.front()}, cells});
  std::erase_if(draft.doubts, [&](const Doubt& doubt) {
    return is_astray[static_cast<std::size_t>(&doubt - draft.doubts.data())];
  });
}

/// Where something stands, or the player is put, the cell is evidently open.
void look_at_partly_covered(Draft& draft, const Setting& setting) {
  std::vector<CellRun> cells;
  for (const Cell cell : draft.painted->partly_covered(draft.meanings)) {
    const Tile& tile = draft.painted->tile(cell);
    const bool is_an_end = std::ranges::count(setting.options.starts, cell) +
                               std::ranges::count(setting.options.goals, cell) >
                           0;
    if (!is_an_end && !tile.start && !tile.goal && !leads_somewhere(tile) && !changes_keys(tile) &&
        tile.names.empty())
      cells.push_back({cell, 1});
  }
  if (!cells.empty() && doubts_of(draft, setting)
                            .takes_other({say::partly_covered(cells.front().first, cells.size()),
                                          cells.front().first}))
    draft.painted->paint(cells,
                         {say::by_assumption(), say::partly_covered_cells(), {{.wall = true}}});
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
    for (const Interpretation& meaning : draft.meanings) {
      const auto home = homes.find(meaning.traits.tile.teleport);
      if (home == homes.end() || home->second.size() > 1 || home->second.contains(&draft)) continue;
      draft.around.links[home->first] = "./" + (*home->second.begin())->name + ":" + home->first;
    }
  }
}

}  // namespace

void paint_level(Draft& draft, const Setting& setting, std::uint64_t max_cells) {
  for (Interpretation& meaning : draft.meanings) {
    Tile& tile = meaning.traits.tile;
    if (draft.around.links.contains(tile.teleport))
      tile.warps.push_back({std::nullopt, draft.around.links.at(std::exchange(tile.teleport, {}))});
  }
  PaintOptions options{*draft.around.targets, setting.world != nullptr, setting.counted_keys,
                       max_cells, setting.config.open_edges};
  draft.add_counted_keys(options.counted_keys);
  draft.painted = std::make_unique<PaintedLevel>(*draft.editor_level(), draft.meanings,
                                                 setting.config, options);
  locate_things(draft);
  look_at_partly_covered(draft, setting);
  draft.painted->paint_cell_rules(draft.cell_rules);
  draft.patches = draft.painted->patches();
  if (!draft.editor_level()->is_isometric) draft.placement = draft.painted->placement();
}

void paint_levels(Drafts& drafts, const Setting& setting) {
  const auto targets = std::make_shared<std::set<std::string>>();
  for (const Draft& draft : drafts)
    draft.for_each_given([&](const Tile& tile) { targets->insert(tile.teleport); });
  targets->erase("");
  if (setting.world != nullptr) link_levels(drafts, *targets);
  // All levels are held at once, so together they get only a little more than the limit for one.
  std::uint64_t cells_left =
      std::min(setting.options.max_cells, kMaxCells) + (std::uint64_t{1} << 20U);
  for (Draft& draft : drafts) {
    draft.around.targets = targets;
    draft.attempt([&] {
      paint_level(draft, setting, std::min(setting.options.max_cells, cells_left));
      cells_left -= draft.painted->layout().cells();
    });
  }
  if (setting.world == nullptr) find_links(drafts);
}

Builder cells_of_level(Draft& draft, const Setting& setting) {
  if (!knows_its_walls(draft, setting)) doubt_the_lack_of_walls(draft, setting);
  look_at_what_is_buried(draft, setting);
  look_at_strays(draft, setting);
  if (setting.world == nullptr) cut_links(draft, setting);
  if (setting.world == nullptr && !setting.have()) open_keyless_doors(draft, setting);
  return draft.painted->builder(draft.changes);
}

}  // namespace mazelint::detail
