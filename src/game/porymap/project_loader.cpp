// A Porymap project as one world. Its starts depend on what can be reached, since the scripts of
// each map that is reached may put the player somewhere new.

#include "game/loader.hpp"

#include "catalogue/doubts.hpp"
#include "catalogue/game.hpp"
#include "catalogue/porymap.hpp"
#include "game/porymap/plans.hpp"
#include "game/source.hpp"
#include "maze/world/atlas.hpp"
#include "mazelint/threads.hpp"
#include "read/porymap/metatile_art.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace porymap {
namespace {

/// Gathers starts until the maps that they reach give no more.
class StartFinder {
 public:
  StartFinder(const World& world, const Plans& plans)
      : world_(world), plans_(plans), is_reached_(plans.maps.size()) {}

  void add(std::vector<Location> places) {
    while (!places.empty()) {
      std::vector<Cell> fresh;
      for (const Location at : std::exchange(places, {})) {
        if (std::ranges::count(starts, world_.cell(at)) == 0)
          fresh.push_back(starts.emplace_back(world_.cell(at)));
      }
      std::erase_if(fresh, [&](Cell cell) { return reachable_.contains(cell); });
      if (fresh.empty()) return;
      const CheckResult result =
          check(with_ends(world_, fresh, fresh).maze(), {.summary = true, .keep_cells = true});
      reachable_ = result.reachable;
      for (std::size_t map = 0; map < is_reached_.size(); ++map) {
        if (is_reached_[map] || std::ranges::binary_search(result.unreachable_maps, map)) continue;
        is_reached_[map] = true;
        std::ranges::copy(plans_.maps[map].destinations, std::back_inserter(places));
      }
    }
  }

  [[nodiscard]] std::vector<std::size_t> unreached_maps() const {
    std::vector<std::size_t> maps;
    for (std::size_t map = 0; map < is_reached_.size(); ++map) {
      if (!is_reached_[map]) maps.push_back(map);
    }
    return maps;
  }

  std::vector<Cell> starts;

 private:
  const World& world_;
  const Plans& plans_;
  std::vector<bool> is_reached_;
  CellSet reachable_;  ///< From the latest starts.
};

Message escapes_from(const ProjectMap& map) {
  if (!map.allows_flying && !map.allows_digging) return say::no_escapes(map.name);
  return say::allows_escapes(map.name, !map.allows_digging  ? say::by_flying()
                                       : !map.allows_flying ? say::by_digging()
                                                            : say::by_flying_or_digging());
}

class ProjectLoader {
 public:
  ProjectLoader(Loader& loader, const std::string& path, WorldOptions options, unsigned threads)
      : path_(path),
        setting_{{loader.options, *loader.files, loader.configs.for_folder(path)}},
        options_(std::move(options)),
        abilities_(abilities_of(setting_.have())),
        folder_(*loader.files, path),
        project_(read_project(folder_, loader.options.max_cells, threads,
                              [&](const ProjectMap& map) {
                                return is_excluded(setting_, map.file) ||
                                       is_excluded(setting_, map.file, map.name);
                              })),
        plans_(plan(project_, abilities_)) {
    if (options_.starts.empty()) options_.starts = setting_.config.world_starts;
    if (options_.goals.empty()) options_.goals = setting_.config.world_goals;
    if (plans_.maps.empty())
      throw Error(project_.maps.empty() ? say::empty_world() : say::all_excluded(), {path});
    if (plans_.heal_locations.empty() && (options_.starts.empty() || options_.goals.empty()))
      throw Error(say::no_heal_locations(),
                  {folder_.path_of("json_heal_locations").generic_string()});
  }

  Game load(unsigned threads) {
    add_cell_rules();
    std::vector<std::optional<PaintedMap>> painted(plans_.maps.size());
    parallel_for(painted.size(), 1, threads, [&](std::size_t map, std::size_t) {
      painted[map] = paint(plans_.maps[map], abilities_);
    });
    for (std::optional<PaintedMap>& map : painted) {
      if (map) painted_.push_back(std::move(*map));
    }
    std::vector<std::size_t> leftover;
    const World world = with_own_ends(joined_maps(), leftover);
    Game game = mazelint::game_of(world);
    game.file = path_;
    game.format = Format::porymap;

    game.leftover_maps = std::move(leftover);
    game.doubts = std::move(doubts_);
    std::ranges::copy(plans_.faults, std::back_inserter(game.faults));
    apply_config(setting_.config, world, game);
    for (std::size_t map = 0; map < painted_.size(); ++map) describe(map, world, game);
    List exempt;
    for (const Plan& plan : plans_.maps) {
      if (plan.is_all_safe) exempt.push_back(plan.map->name);
    }
    if (!exempt.empty())
      game.notes.push_back({say::maps_taken_as_safe(exempt.size(), first_few(exempt, 8))});
    if (const auto& names = plans_.unknown_behaviours; !names.empty())
      game.notes.push_back({say::unknown_behaviours(first_few({names.begin(), names.end()}, 8))});
    return game;
  }

 private:
  void add_cell_rules() {
    for (const CellRule& rule : setting_.config.cells) {
      const auto plan = std::ranges::find_if(plans_.maps, [&](const Plan& each) {
        return lowered(each.map->name) == lowered(rule.map);
      });
      if (plan != plans_.maps.end() && plan->map->layout->cells.contains(rule.cell)) {
        plan->additions[rule.cell].rules.push_back(&rule.traits);
        // A door is solid anyway, and is used from the cell below.
        const auto below = plan->additions.find(next_to(rule.cell, Direction::down));
        if (rule.traits.tile.wall && plan->map->layout->at(rule.cell).behaviour->is_door &&
            below != plan->additions.end())
          std::erase_if(below->second.warps,
                        [](const Warp& warp) { return warp.when == Direction::up; });
      } else if (!is_excluded(setting_, path_, rule.map)) {
        Doubts(setting_.options, setting_.config, true, doubts_)
            .takes_other({.message = plan != plans_.maps.end()
                                         ? say::cell_rule_off_map(rule.cell)
                                         : say::cell_rule_outside_world(rule.map),
                          .place = rule.place});
      }
    }
  }

  /// Where the options name no end, any will do for now.
  [[nodiscard]] World joined_maps() const {
    std::vector<WorldMap> maps;
    maps.reserve(plans_.maps.size());
    for (const Plan& plan : plans_.maps)
      maps.push_back({plan.map->name, painted_[maps.size()].maze, plan.dives});
    WorldOptions options{options_.starts, options_.goals, setting_.options.max_cells};
    for (std::vector<std::string>* ends : {&options.starts, &options.goals}) {
      if (ends->empty()) ends->push_back(plans_.address_of(plans_.heal_locations.front()));
    }
    return join(maps, plans_.seams, options);
  }

  World with_own_ends(const World& world, std::vector<std::size_t>& leftover) const {
    std::vector<Cell> goals = world.maze().goals();
    std::vector<Location> starts = plans_.heal_locations;
    starts.insert(starts.end(), plans_.respawns.begin(), plans_.respawns.end());
    for (std::size_t map = 0; map < painted_.size(); ++map) {
      for (const Cell cell : painted_[map].maze.starts()) starts.push_back({map, cell});
      if (!options_.goals.empty()) continue;
      for (const auto* cells : {&painted_[map].ways_out, &painted_[map].maze.goals()}) {
        for (const Cell cell : *cells) goals.push_back(world.cell({map, cell}));
      }
    }
    if (!options_.starts.empty()) {
      std::vector<Cell> given{world.find(options_.starts.front())};
      std::ranges::copy(world.maze().starts(), std::back_inserter(given));
      return with_ends(world, std::move(given), std::move(goals));
    }
    StartFinder finder(world, plans_);
    finder.add(plans_.new_games);
    // A new game that leads to no heal location has been cut short by something unknown.
    const std::vector<std::size_t> unreached = finder.unreached_maps();
    if (std::ranges::any_of(plans_.heal_locations, [&](Location at) {
          return !std::ranges::binary_search(unreached, at.map);
        }))
      leftover = unreached;
    finder.add(std::move(starts));
    return with_ends(world, std::move(finder.starts), std::move(goals));
  }

  void describe(std::size_t number, const World& world, Game& game) const {
    const ProjectMap& map = *plans_.maps[number].map;
    Source source{.painting = painted_[number].painting, .about_traps = escapes_from(map)};
    try {
      if (setting_.options.keep_art) source.art = art_of(folder_, map.layout);
    } catch (const Error& error) {
      game.warnings.push_back(
          {.message = say::tiles_left_out(error.message()), .place = {map.file}});
    }
    game.maps[number] = {map.name,
                         map.file,
                         {},
                         Format::porymap,
                         options_.goals.empty() ? Ends::heal_locations : Ends::marked,
                         std::make_shared<const Source>(std::move(source))};
    for (Fault fault : plans_.maps[number].faults) {
      fault.remark.cell = world.cell({number, fault.remark.cell.value_or(Cell{})});
      for (Cell& cell : fault.cells) cell = world.cell({number, cell});
      game.faults.push_back(std::move(fault));
    }
  }

  std::string path_;
  Setting setting_;
  WorldOptions options_;
  Abilities abilities_;
  ProjectFolder folder_;
  Project project_;
  Plans plans_;
  std::vector<PaintedMap> painted_;
  std::vector<Doubt> doubts_;
};

}  // namespace
}  // namespace porymap

Game load_project(Loader& loader, const std::string& folder, const WorldOptions& options,
                  unsigned threads) {
  if (!loader.options.starts.empty() || !loader.options.goals.empty())
    throw Error(say::project_needs_addresses(), {folder},
                {{say::name_the_map_too(), Option::world}});
  Game game = porymap::ProjectLoader(loader, folder, options, threads).load(threads);
  loader.configs.add_baseline(loader.configs.for_folder(folder), game);
  return game;
}

}  // namespace mazelint::detail
