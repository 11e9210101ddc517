#include "game/joined.hpp"

#include "catalogue/doubts.hpp"
#include "catalogue/game.hpp"
#include "game/source.hpp"
#include "game/trial.hpp"
#include "maze/world/atlas.hpp"

namespace mazelint {
namespace detail {
namespace {

void take_allowances(const Game& part, std::size_t number, const World& world, Game& whole) {
  for (const Allowance& own : part.allow) {
    Allowance allowance{{}, own.reason};
    for (const auto [from, to] : own.entries) {
      if (part.maze.contains(from) && part.maze.contains(to))
        allowance.entries.push_back({world.cell({number, from}), world.cell({number, to})});
    }
    for (const auto& [code, cell, size] : own.findings) {
      if (cell && part.maze.contains(*cell))
        allowance.findings.push_back({code, world.cell({number, *cell}), size});
    }
    if (!allowance.entries.empty() || !allowance.findings.empty())
      whole.allow.push_back(std::move(allowance));
  }
}

/// Gives the world the remarks and deliberate traps of one of its maps.
void take_over(const Game& part, std::size_t number, const World& world, Game& whole) {
  whole.maps[number] = part.maps.front();
  whole.open_edges = whole.open_edges || part.open_edges;
  const auto moved = [&](Remark remark) {
    if (remark.cell) remark.cell = world.cell({number, *remark.cell});
    if (!remark.cell && remark.place.file.empty()) {
      remark.place.file = part.file;
      if (part.level) remark.message = say::in_level(*part.level, remark.message);
    }
    return remark;
  };
  const auto move_all = [&](const auto& from, auto& to) {
    for (const auto& each : from) {
      to.emplace_back(each).remark = moved(each.remark);
      for (Cell& cell : to.back().cells) cell = world.cell({number, cell});
    }
  };
  for (const Remark& own : part.warnings) {
    Remark warning = moved(own);
    // A wall that a warp leads to is none in the world, and its key works.
    if (warning.code != Code::key_on_wall || !warning.cell || whole.maze.tile(*warning.cell).wall)
      whole.warnings.push_back(std::move(warning));
  }
  std::ranges::transform(part.notes, std::back_inserter(whole.notes), moved);
  move_all(part.faults, whole.faults);
  move_all(part.doubts, whole.doubts);
  for (Doubt& doubt : std::span(whole.doubts).last(part.doubts.size())) doubt.map = number;
  take_allowances(part, number, world, whole);
}

/// Warps that choices have settled, by their cells.
using Arrivals = std::multimap<std::size_t, std::pair<Cell, Warp>>;

Arrivals arrivals_in(const std::vector<Choice>& choices, const World& world) {
  Arrivals arrivals;
  for (const Choice& choice : choices) {
    for (const CellRule& rule : parse_config(choice.config, kConfigName).cells) {
      for (const Warp& warp : rule.traits.tile.warps)
        arrivals.emplace(Access::atlas(world)->names.find(rule.map), std::pair(rule.cell, warp));
    }
  }
  return arrivals;
}

/// One for each other door that may be meant, so that all are tried.
void add_doubts(const OpenChoice& open, const World& world, Game& game) {
  const auto address = [&](Location at) { return grid_of(game.maze).address(world.cell(at)); };
  const auto choice = [&](Location arrival) {
    Choice taken{say::if_it_leads_to(address(arrival))};
    for (const Location from : open.cells) {
      Tile tile{.warps = game.own_tile(world.cell(from)).warps};
      std::erase_if(tile.warps, [](const Warp& warp) { return !warp.address.ends_with(kWayBack); });
      for (Warp& warp : tile.warps) warp.address = to_string(address(arrival));
      taken.config += "[[cell]]\nat = " + toml_string(to_string(address(from))) +
                      "\nadd = " + toml_string(to_string(tile)) + "\n";
    }
    return taken;
  };
  for (const Location other : std::span(open.arrivals).subspan(1)) {
    game.doubts.push_back({{say::several_doors(address(open.cells.front()), address(other).map),
                            world.cell(open.cells.front())},
                           Doubt::Second::none,
                           {choice(open.arrivals.front()), choice(other)}});
  }
}

Game with_remarks(const std::vector<Game>& parts, const Join& join, const Arrivals& arrivals = {}) {
  std::vector<WorldMap> maps;
  maps.reserve(parts.size());
  for (const Game& part : parts)
    maps.push_back({.name = {}, .maze = part.maze, .pixels = source_of(part.maps.front()).pixels});
  for (const auto& [map, warp] : arrivals) maps[map].warps.push_back(warp);
  Game whole = join(std::move(maps));
  // Unlike a bare world, these can be joined again another way.
  for (Doubt& doubt : whole.doubts) doubt.second = Doubt::Second::opens;
  const World world =
      whole.world.value();  // NOLINT(bugprone-unchecked-optional-access): see `Join`
  for (std::size_t map = 0; map < parts.size(); ++map) take_over(parts[map], map, world, whole);
  return whole;
}

/// Lines in the config hold for every map, but options only for those that offered them.
Game read_again(const Game& part, std::vector<Choice> choices) {
  const auto is_offered = [&](const Choice& choice) {
    return std::ranges::any_of(part.doubts, [&](const Doubt& doubt) {
      return doubt.choices.size() > 1 && doubt.choices[1].config == choice.config &&
             std::ranges::equal(doubt.choices[1].options, choice.options, {}, &Advice::values,
                                &Advice::values);
    });
  };
  if (!has_readings(part) || std::ranges::none_of(choices, is_offered)) return part;
  std::erase_if(choices,
                [&](const Choice& each) { return each.config.empty() && !is_offered(each); });
  return part.readings->with(choices);
}

}  // namespace

Game joined(std::vector<Game> parts, const Join& join) {
  Game whole = with_remarks(parts, join);
  if (whole.doubts.empty() || !whole.world) return whole;
  const auto with = [first = std::move(parts), join,
                     world = *whole.world](const std::vector<Choice>& choices) {
    std::vector<Game> others;
    others.reserve(first.size());
    for (const Game& part : first) others.push_back(read_again(part, choices));
    return with_remarks(others, join, arrivals_in(choices, world));
  };
  whole.readings = std::make_shared<const Readings>(Readings{whole.maze, with});
  return whole;
}

}  // namespace detail

Game game_of(const World& world) {
  Game game{.maze = world.maze(), .world = world, .notes = world.notes()};
  for (const Remark& remark : world.warnings()) {
    if (remark.cell && (remark.code == Code::warp_no_target || remark.code == Code::warp_off_map)) {
      game.faults.push_back({remark, {*remark.cell}});
    } else {
      game.warnings.push_back(remark);
    }
  }
  for (const detail::OpenChoice& open : detail::Access::atlas(world)->open_choices)
    detail::add_doubts(open, world, game);
  return game;
}

Game game_of(const std::vector<WorldPart>& parts, const WorldOptions& options) {
  std::vector<Game> games;
  std::vector<WorldMap> maps;
  for (const auto& [name, game, corner] : parts) {
    games.push_back(game);
    games.back().maps.at(0).name = std::filesystem::path(name).filename().string();
    maps.push_back({name, game.maze, {}, corner});
  }
  return detail::joined(std::move(games), [maps, options](std::vector<WorldMap> placed) {
    for (std::size_t map = 0; map < placed.size(); ++map) {
      placed[map].name = maps[map].name;
      placed[map].corner = maps[map].corner;
    }
    return game_of(World(placed, options));
  });
}

}  // namespace mazelint
