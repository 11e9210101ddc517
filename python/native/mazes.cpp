// Mazes, worlds and players.

#include "keywords.hpp"
#include "maze/traits.hpp"
#include "mazelint/player.hpp"
#include "read/source.hpp"

namespace mazelint::python {
namespace {

using EditFields = std::tuple<std::string, Cell, std::optional<std::string>>;

Direction direction_from(const std::string& word) {
  const std::optional<Direction> by_letter =
      word.size() == 1 ? direction_of(word[0]) : std::nullopt;
  return by_letter ? *by_letter : chosen<Direction>("direction", word, direction_names());
}

Map with_edits(Map map, const std::vector<EditFields>& fields) {
  std::vector<Edit> edits;
  edits.reserve(fields.size());
  for (const auto& [kind, cell, side] : fields) {
    edits.push_back({cell, chosen<EditKind>("kind", kind, {"open", "close"}),
                     side ? std::optional(direction_from(*side)) : std::nullopt});
  }
  map.maze = edited(map.maze, edits);
  return map;
}

std::vector<std::string> thin_walls_of(const Map& map, Cell cell) {
  std::vector<std::string> sides;
  for (const Direction side : kDirections) {
    if (map.maze.tile(cell).thin_walls.contains(side)) sides.emplace_back(detail::name_of(side));
  }
  return sides;
}

std::string traits_of(const Map& map, Cell cell) {
  Tile tile = map.maze.tile(cell);
  tile.names.clear();
  return detail::to_string(tile);
}

Map join(const std::vector<std::tuple<std::string, Map, std::optional<Cell>>>& members,
         const std::vector<std::string>& starts, const std::vector<std::string>& goals) {
  std::vector<WorldMap> maps;
  maps.reserve(members.size());
  for (const auto& [name, map, corner] : members) {
    if (map.world)
      throw Error(Code::bad_value, "the map " + detail::in_quotes(name) + " is a world itself");
    maps.push_back({name, map.maze, {}, corner});
  }
  const World world(maps, {starts, goals});
  return {.maze = world.maze(),
          .warnings = world.warnings(),
          .notes = world.notes(),
          .source = std::make_shared<const detail::Source>(detail::Source{"<world>", ""}),
          .world = world};
}

const World& world_of(const Map& map) {
  if (!map.world) throw nb::type_error("this is no world");
  return *map.world;
}

void bind_players(nb::module_& module) {
  nb::class_<Player>(module, "Player")
      .def("moved", [](const Player& player,
                       const std::string& way) { return player.moved(direction_from(way)); })
      .def_prop_ro("cell", &Player::cell)
      .def_prop_ro("crossed", &Player::crossed)
      .def_prop_ro("keys", &Player::keys)
      .def("can_win", &Player::can_win, nb::call_guard<nb::gil_scoped_release>());
  module.def("player", [](const Map& map, const nb::dict& given) {
    Keywords keywords(given);
    std::optional<Cell> start;
    CheckOptions limits;
    keywords.take("start", start);
    keywords.take_limits(limits);
    keywords.finish();
    return Player(map.maze, start, limits);
  });
}

}  // namespace

void bind_mazes(nb::module_& module) {
  nb::class_<Map>(module, "Map")
      .def_prop_ro("size",
                   [](const Map& map) { return std::pair(map.maze.width(), map.maze.height()); })
      .def_prop_ro("origin", [](const Map& map) { return map.maze.origin(); })
      .def_prop_ro("starts", [](const Map& map) { return map.maze.starts(); })
      .def_prop_ro("goals", [](const Map& map) { return map.maze.goals(); })
      .def_prop_ro("format",
                   [](const Map& map) {
                     return text_of(format_names().at(static_cast<std::size_t>(map.format)));
                   })
      .def_prop_ro("file", [](const Map& map) { return text_of(detail::source_of(map).file); })
      .def_prop_ro(
          "level",
          [](const Map& map) { return map.level ? nb::object(text_of(*map.level)) : nb::none(); })
      .def_prop_ro("warnings", [](const Map& map) { return remarks_of(map.warnings); })
      .def_prop_ro("notes", [](const Map& map) { return remarks_of(map.notes); })
      .def_prop_ro("is_world", [](const Map& map) { return map.world.has_value(); })
      .def_prop_ro("has_text",
                   [](const Map& map) { return detail::source_of(map).text != nullptr; })
      .def("traits", traits_of)
      .def("thin_walls", thin_walls_of)
      .def("walk", [](const Map& map, Cell start,
                      const std::string& route) { return map.maze.walk(start, route); })
      .def("edited", with_edits)
      .def("names", [](const Map& map) { return world_of(map).names(); })
      .def("find",
           [](const Map& map, const std::string& place) { return world_of(map).find(place); })
      .def("locate", [](const Map& map, Cell cell) {
        const Location location = world_of(map).locate(cell);
        return std::pair(location.map, location.cell);
      });
  module.def("join", join);
  bind_players(module);
}

}  // namespace mazelint::python
