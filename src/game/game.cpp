#include "mazelint/game.hpp"

#include "game/source.hpp"
#include "game/trial.hpp"
#include "maze/move.hpp"

namespace mazelint {

using detail::grid_of;

const detail::Source& detail::source_of(const GameMap& map) {
  static const Source blank;
  return map.source ? *map.source : blank;
}

std::vector<const detail::Meaning*> detail::meanings_at(const Game& game, Cell cell) {
  const Location at = game.locate(cell);
  const Painting* painting = source_of(game.maps[at.map]).painting.get();
  return painting != nullptr ? painting->under(painting->top(at.cell))
                             : std::vector<const Meaning*>();
}

std::vector<GameMap> maps_of(const Maze& maze, const std::string& file, Format format) {
  const detail::Grid& grid = grid_of(maze);
  std::vector<GameMap> maps(grid.layout.maps().size(), {.file = file, .format = format});
  for (std::size_t map = 0; grid.joined && map < maps.size(); ++map)
    maps[map].name = grid.joined->parts[map].name;
  return maps;
}

Game edited(Game game, const std::vector<Edit>& edits) {
  const bool has_readings = detail::has_readings(game);
  game.maze = edited(game.maze, edits);
  if (!has_readings) return game;
  const auto with = [before = game.readings, edits](const std::vector<Choice>& choices) {
    Game other = before->with(choices);
    other.maze = edited(other.maze, edits);
    return other;
  };
  game.readings = std::make_shared<const detail::Readings>(detail::Readings{game.maze, with});
  return game;
}

bool Game::is_world() const { return grid_of(maze).joined != nullptr; }

const Maze& Game::own_maze(std::size_t map) const {
  return is_world() ? grid_of(maze).joined->parts.at(map).maze : maze;
}

Location Game::locate(Cell cell) const {
  detail::require_on_map(grid_of(maze).layout, cell);
  return grid_of(maze).locate(cell);
}

Address Game::address(Cell cell) const {
  const bool is_mouse = maps[locate(cell).map].ends == Ends::micromouse;
  Address address = grid_of(maze).address(cell);
  if (is_mouse && !is_world()) address.mouse_y = maze.height() - 1 - cell.y;
  return address;
}

Place Game::place(Cell cell) const {
  const Location at = locate(cell);
  return detail::source_of(maps[at.map]).writing.rows.place(maps[at.map].file, at.cell);
}

const Tile& Game::own_tile(Cell cell) const {
  const Location at = locate(cell);
  return grid_of(own_maze(at.map)).tile(at.cell);
}

const std::string& Game::glyph(Cell cell) const {
  const Location at = locate(cell);
  const detail::Grid& own = grid_of(own_maze(at.map));
  return own.legend->glyph(own.kind(at.cell));
}

}  // namespace mazelint
