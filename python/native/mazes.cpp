// Mazes, worlds and players.

#include "keywords.hpp"
#include "mazelint/player.hpp"

namespace mazelint::python {
namespace {

using EditFields = std::tuple<std::string, Cell, std::optional<std::string>>;

Direction direction_from(const std::string& word) {
  const std::optional<Direction> by_letter =
      word.size() == 1 ? direction_of(word[0]) : std::nullopt;
  return by_letter ? *by_letter : chosen<Direction>("direction", word, direction_names());
}

Game with_edits(Game game, const std::vector<EditFields>& fields) {
  std::vector<Edit> edits;
  edits.reserve(fields.size());
  for (const auto& [kind, cell, side] : fields) {
    edits.push_back({cell, chosen<EditKind>("kind", kind, {"open", "close"}),
                     side ? std::optional(direction_from(*side)) : std::nullopt});
  }
  return edited(std::move(game), edits);
}

std::vector<std::string> thin_walls_of(const Game& game, Cell cell) {
  std::vector<std::string> sides;
  for (const Direction side : kDirections) {
    if (game.maze.tile(cell).thin_walls.contains(side)) sides.emplace_back(name_of(side));
  }
  return sides;
}

std::string traits_of(const Game& game, Cell cell) {
  Tile tile = game.maze.tile(cell);
  tile.names.clear();
  return to_string(tile);
}

Game join(const std::vector<std::tuple<std::string, Game, std::optional<Cell>>>& members,
          const std::vector<std::string>& starts, const std::vector<std::string>& goals,
          const std::vector<std::string>& have) {
  std::vector<WorldPart> maps;
  maps.reserve(members.size());
  for (const auto& [name, game, corner] : members) {
    if (game.world) throw Error(python_message("world_in_world", {literal(name)}));
    maps.push_back({name, game, corner});
  }
  Game whole = game_of(maps, {starts, goals, WorldOptions().max_cells, have});
  whole.file = "<world>";
  return whole;
}

const World& world_of(const Game& game) {
  if (!game.world) throw nb::type_error("this is no world");
  return *game.world;
}

void bind_players(nb::module_& module) {
  nb::class_<Player>(module, "Player")
      .def("moved",
           [](const Player& player, const std::string& way) {
             return way == "action" || way == std::string{kActionLetter}
                        ? player.pressed(kActionLetter)
                        : player.moved(direction_from(way));
           })
      .def_prop_ro("cell", &Player::cell)
      .def_prop_ro("crossed", &Player::crossed)
      .def_prop_ro("keys", &Player::keys)
      .def("can_win", &Player::can_win, nb::call_guard<nb::gil_scoped_release>());
  module.def("player", [](const Game& game, const nb::dict& given) {
    Keywords keywords(given);
    std::optional<Cell> start;
    CheckOptions limits;
    keywords.take("start", start);
    keywords.take_limits(limits);
    keywords.finish();
    return Player(game.maze, start, limits);
  });
}

}  // namespace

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
      .def_prop_ro("file", [](const Game& game) { return text_of(game.file); })
      .def_prop_ro("level",
                   [](const Game& game) {
                     return game.level ? nb::object(text_of(*game.level)) : nb::none();
                   })
      .def_prop_ro("warnings", [](const Game& game) { return remarks_of(game.warnings); })
      .def_prop_ro("notes", [](const Game& game) { return remarks_of(game.notes); })
      .def_prop_ro("is_world", [](const Game& game) { return game.world.has_value(); })
      .def("traits", traits_of)
      .def("thin_walls", thin_walls_of)
      .def("walk", [](const Game& game, Cell start,
                      const std::string& route) { return game.maze.walk(start, route); })
      .def("edited", with_edits)
      .def("names", [](const Game& game) { return world_of(game).names(); })
      .def("find", [](const Game& game,
                      const std::string& address) { return world_of(game).find(address); })
      .def("locate", [](const Game& game, Cell cell) {
        const Location location = world_of(game).locate(cell);
        return std::pair(location.map, location.cell);
      });
  module.def("join", join);
  bind_players(module);
}

}  // namespace mazelint::python
