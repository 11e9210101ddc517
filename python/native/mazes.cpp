// Mazes and worlds.

#include "keywords.hpp"

namespace mazelint::python {
namespace {

using EditFields = std::tuple<std::string, Cell, std::optional<std::string>>;

Game with_edits(Game game, nb::handle given) {
  const auto fields = argument<std::vector<EditFields>>("edits", given);
  std::vector<Edit> edits;
  edits.reserve(fields.size());
  for (const auto& [kind, cell, side] : fields) {
    edits.push_back({cell, chosen<EditKind>("kind", kind, {"open", "close"}),
                     side ? std::optional(direction_from(*side)) : std::nullopt});
  }
  return edited(std::move(game), edits);
}

std::vector<std::string> thin_walls_of(const Game& game, nb::handle cell) {
  const Tile tile = game.maze.tile(argument<Cell>("cell", cell));
  std::vector<std::string> sides;
  for (const Direction side : kDirections) {
    if (tile.thin_walls.contains(side)) sides.emplace_back(name_of(side));
  }
  return sides;
}

std::string traits_of(const Game& game, nb::handle cell) {
  Tile tile = game.maze.tile(argument<Cell>("cell", cell));
  tile.names.clear();
  return to_string(tile);
}

Game join(const nb::list& members, const nb::dict& given) {
  Keywords keywords(given);
  WorldOptions options;
  keywords.take("starts", options.starts);
  keywords.take("goals", options.goals);
  keywords.take("have", options.have);
  std::vector<WorldPart> maps;
  for (const nb::handle member : members) {
    const auto name = argument<std::string>("name", nb::object(member[0]));
    const auto game = nb::cast<Game>(member[1]);
    if (game.world) throw Error(python_message("world_in_world", {literal(name)}));
    maps.push_back({name, game, argument<std::optional<Cell>>("corners", nb::object(member[2]))});
  }
  Game whole = game_of(maps, options);
  whole.file = "<world>";
  return whole;
}

const World& world_of(const Game& game) {
  if (!game.world) throw nb::type_error("this is no world");
  return *game.world;
}

/// For each map its label, its first cell in the world and in itself, and its size.
nb::list extents_of(const Game& game) {
  nb::list extents;
  for (std::size_t map = 0; map < game.maps.size(); ++map) {
    const Maze& own = game.own_maze(map);
    extents.append(nb::make_tuple(text_of(label_of(game, map)),
                                  world_of(game).cell({map, own.origin()}), own.origin(),
                                  std::pair(own.width(), own.height())));
  }
  return extents;
}

}  // namespace

std::string label_of(const Game& game, std::size_t map) {
  return game.address(world_of(game).cell({map, game.own_maze(map).origin()})).map;
}

void bind_mazes(nb::module_& module) {
  nb::class_<Game>(module, "Game")
      .def_prop_ro(
          "size", [](const Game& game) { return std::pair(game.maze.width(), game.maze.height()); })
      .def_prop_ro("origin", [](const Game& game) { return game.maze.origin(); })
      .def_prop_ro("starts", [](const Game& game) { return game.maze.starts(); })
      .def_prop_ro("goals", [](const Game& game) { return game.maze.goals(); })
      .def_prop_ro("format",
                   [](const Game& game) {
                     return text_of(format_names().at(static_cast<std::size_t>(game.format)));
                   })
      .def_prop_ro("file", [](const Game& game) { return file_of(game.file); })
      .def_prop_ro("level",
                   [](const Game& game) {
                     return game.level ? nb::object(text_of(*game.level)) : nb::none();
                   })
      .def_prop_ro("warnings", [](const Game& game) { return remarks_of(game.warnings); })
      .def_prop_ro("notes", [](const Game& game) { return remarks_of(game.notes); })
      .def_prop_ro("is_world", [](const Game& game) { return game.world.has_value(); })
      .def("traits", traits_of, anything())
      .def("thin_walls", thin_walls_of, anything())
      .def(
          "walk",
          [](const Game& game, nb::handle start, nb::handle route) {
            return game.maze.walk(argument<Cell>("start", start),
                                  argument<std::string>("route", route));
          },
          anything(), anything())
      .def("edited", with_edits, anything())
      .def("extents", extents_of)
      .def(
          "find",
          [](const Game& game, nb::handle address) {
            return world_of(game).find(argument<std::string>("address", address));
          },
          anything())
      .def(
          "cell_of",
          [](const Game& game, std::size_t map, nb::handle cell) {
            return world_of(game).cell({map, argument<Cell>("cell", cell)});
          },
          nb::arg(), anything())
      .def(
          "locate",
          [](const Game& game, nb::handle cell) {
            const Location location = world_of(game).locate(argument<Cell>("cell", cell));
            return std::pair(location.map, location.cell);
          },
          anything());
  module.def("join", join);
}

}  // namespace mazelint::python
