// Method: the maps' tiles go into one grid, and all that names a cell becomes a passage.

#include "mazelint/world.hpp"

#include <set>

#include "maze/atlas.hpp"
#include "maze/builder.hpp"
#include "maze/move.hpp"
#include "maze/traits.hpp"
#include "support/words.hpp"

namespace mazelint {
namespace detail {
namespace {

class Joiner {
 public:
  Joiner(const std::vector<WorldMap>& maps, const std::vector<std::optional<Placement>>& placements,
         const WorldOptions& options)
      : atlas_(std::make_shared<Atlas>(maps, placements, options.max_cells)), options_(options) {
    for (std::size_t map = 0; map < maps.size(); ++map) collect_links(map, maps[map].warps);
    for (const auto& [way, place] : warps_) follow(way.first, way.second, place);
    builder_ = std::make_unique<Builder>(pack());
    for (const Seam& seam : find_seams(placements))
      atlas_->add_if_open(atlas_->passage_over(seam), builder_->grid());
  }

  Maze finish() && {
    std::vector<Cell> starts = ends("start", Option::starts, options_.starts, &Maze::starts);
    std::vector<Cell> goals = ends("goal", Option::goals, options_.goals, &Maze::goals);
    if (starts.empty())
      throw Error(Code::no_start, "no map has a start", {},
                  {{"name an object 'Player', or use", Option::starts, {"MAP:X,Y"}}});
    if (goals.empty()) {
      goals = starts;
      atlas_->notes.push_back(
          {Code::starts_as_goals,
           "the world has no goal, so this checks that the player can always get back to a start"});
    }
    return std::move(*builder_).finish(std::move(starts), std::move(goals), atlas_);
  }

 private:
  using Way = std::pair<Location, std::optional<Direction>>;

  void collect_links(std::size_t map, const std::vector<std::pair<Cell, Warp>>& more) {
    const Atlas::Part& part = atlas_->parts()[map];
    const Grid& grid = grid_of(part.maze);
    const auto add = [&](Cell cell, const Warp& warp) {
      require_on_map(grid.layout, cell);
      warp_cells_.insert({map, cell});
      if (!grid.tile(cell).wall) warps_[{{map, cell}, warp.when}] = warp.place;
    };
    for (const auto& [cell, warp] : more) add(cell, warp);
    grid.layout.for_each_cell([&](Cell cell) {
      const Tile& tile = grid.tile(cell);
      for (const Warp& warp : tile.warps) {
        if (!warps_.contains({{map, cell}, warp.when})) add(cell, warp);
      }
      if (tile.wall || tile.teleport.empty() || warps_.contains({{map, cell}, std::nullopt}))
        return;
      atlas_->add({atlas_->cell({map, cell}), std::nullopt,
                   atlas_->cell({map, part.census->target_of(grid.kind(cell))})});
    });
  }

  void follow(Location from, std::optional<Direction> when, const std::string& place) {
    const auto sentence = [&](std::string_view fault) {
      return "the warp at " + atlas_->describe(from) + " leads to " + in_quotes(place) + ", but " +
             std::string(fault);
    };
    const auto warn = [&](Code code, std::string_view fault) {
      if (warned_.emplace(from, place).second)
        atlas_->warnings.push_back({code, sentence(fault), atlas_->cell(from)});
    };
    try {
      const Location to = atlas_->find(place, from.map);
      atlas_->add({atlas_->cell(from), when, atlas_->cell(to)});
      if (!atlas_->tile(to).wall) return;
      warn(Code::warp_into_wall, "that is a wall; took it as floor that can only be left");
      cleared_.insert(atlas_->cell(to));
    } catch (const Error& error) {
      if (error.code() == Code::ambiguous_map) throw Error(error.code(), sentence(error.what()));
      warn(error.code() == Code::off_map ? Code::warp_off_map : Code::warp_no_target, error.what());
    }
  }

  static Tile without_links(Tile tile, std::size_t map) {
    tile.start = tile.goal = false;
    tile.teleport.clear();
    tile.names.clear();
    tile.warps.clear();
    for (Lock& lock : tile.locks) {
      if (!lock.id.empty()) lock.id += " of map " + std::to_string(map);
    }
    return tile;
  }

  Builder pack() {
    Palette palette;
    const Kind wall = palette.kind_of({.wall = true});
    std::vector<std::map<Kind, Kind>> kinds;
    for (const Atlas::Part& part : atlas_->parts()) {
      std::map<Kind, Kind>& own = kinds.emplace_back();
      for (const Kind kind : part.census->kinds())
        own[kind] =
            palette.kind_of(without_links(grid_of(part.maze).legend->tile(kind), kinds.size() - 1));
    }
    std::map<Cell, Kind> cleared;
    for (const Cell cell : cleared_)
      cleared[cell] = palette.kind_of(
          {.enter_from = {}, .thin_walls = atlas_->tile(atlas_->locate(cell)).thin_walls});

    const Layout layout = atlas_->layout();
    Builder builder(layout, palette.legend());
    std::vector<Kind> row;
    auto next_cleared = cleared.begin();
    for (int y = 0; y < layout.height(); ++y) {
      row.assign(static_cast<std::size_t>(layout.width()), wall);
      const auto [map, first] = atlas_->locate({0, y});
      const Grid& grid = grid_of(atlas_->parts()[map].maze);
      for (Cell cell = first; grid.layout.contains(cell); ++cell.x)
        row[static_cast<std::size_t>(cell.x - first.x)] = kinds[map].at(grid.kind(cell));
      for (; next_cleared != cleared.end() && next_cleared->first.y == y; ++next_cleared)
        row[static_cast<std::size_t>(next_cleared->first.x)] = next_cleared->second;
      builder.add_row(row);
    }
    return builder;
  }

  Cell given_end(const std::string& role, Option option, const std::string& place) const {
    try {
      const Cell cell = atlas_->cell(atlas_->find(place));
      if (builder_->grid().tile(cell).wall) throw Error(Code::on_wall, "that is a wall");
      return cell;
    } catch (const Error& error) {
      throw Error(error.code(), "the " + role + " is " + in_quotes(place) + ", but " + error.what(),
                  {}, {{"choose another with", option, {"MAP:X,Y"}}});
    }
  }

  std::vector<Cell> ends(const std::string& role, Option option,
                         const std::vector<std::string>& given,
                         const std::vector<Cell>& (Maze::*marked)() const) {
    std::vector<Cell> cells;
    cells.reserve(given.size());
    for (const std::string& place : given) cells.push_back(given_end(role, option, place));
    if (!given.empty()) return cells;
    std::vector<std::string> maps;
    for (std::size_t map = 0; const Atlas::Part& part : atlas_->parts()) {
      const std::size_t before = cells.size();
      for (const Cell cell : (part.maze.*marked)()) {
        if (option == Option::starts || !warp_cells_.contains({map, cell}))
          cells.push_back(atlas_->cell({map, cell}));
      }
      if (cells.size() > before) maps.push_back(in_quotes(part.label));
      ++map;
    }
    if (maps.size() > 1) {
      atlas_->warnings.push_back({Code::several_ends,
                                  "took the " + role + "s of " + counted(maps.size(), "map") +
                                      ", among them " + maps[0] + " and " + maps[1] +
                                      ", as the whole game's",
                                  std::nullopt,
                                  {{"to say which is, use", option, {"MAP:X,Y"}}}});
    }
    return cells;
  }

  std::shared_ptr<Atlas> atlas_;
  const WorldOptions& options_;
  std::map<Way, std::string> warps_;  ///< Those that are not on walls.
  std::set<Location> warp_cells_;
  std::set<std::pair<Location, std::string>> warned_;
  std::set<Cell> cleared_;  ///< Walls that a warp leads to.
  std::unique_ptr<Builder> builder_;
};

std::vector<std::optional<Placement>> placements_of(const std::vector<WorldMap>& maps) {
  const auto extent = [](double begin, int first, int count) {
    return Extent{begin, begin + count, begin, 1, first, count};
  };
  std::vector<std::optional<Placement>> placements(maps.size());
  for (std::size_t index = 0; const auto& [name, maze, warps, corner] : maps) {
    if (corner)
      placements[index] = {"", extent(corner->x, maze.origin().x, maze.width()),
                           extent(corner->y, maze.origin().y, maze.height())};
    ++index;
  }
  return placements;
}

}  // namespace

World join(const std::vector<WorldMap>& maps,
           const std::vector<std::optional<Placement>>& placements, const WorldOptions& options) {
  return Access::make<World>(Joiner(maps, placements, options).finish());
}

}  // namespace detail

using detail::grid_of;

World::World(const std::vector<WorldMap>& maps, const WorldOptions& options)
    : World(detail::join(maps, detail::placements_of(maps), options)) {}

const Maze& World::maze() const { return maze_; }

std::vector<std::string> World::names() const {
  std::vector<std::string> all;
  for (const detail::Atlas::Part& part : grid_of(maze_).atlas->parts()) all.push_back(part.name);
  return all;
}

Location World::locate(Cell cell) const {
  const detail::Atlas& atlas = *grid_of(maze_).atlas;
  if (!atlas.layout(atlas.map_at(cell)).contains(cell))
    throw Error(Code::off_map, detail::to_string(cell) + " is on no map of the world");
  return atlas.locate(cell);
}

Cell World::cell(Location location) const {
  const detail::Atlas& atlas = *grid_of(maze_).atlas;
  if (location.map >= atlas.parts().size())
    throw Error(Code::off_map, "the world has only " + detail::counted(atlas.parts().size(), "map"));
  detail::require_on_map(grid_of(atlas.parts()[location.map].maze).layout, location.cell);
  return atlas.cell(location);
}

Cell World::find(std::string_view place) const { return cell(grid_of(maze_).atlas->find(place)); }

const std::vector<Remark>& World::warnings() const { return grid_of(maze_).atlas->warnings; }

const std::vector<Remark>& World::notes() const { return grid_of(maze_).atlas->notes; }

}  // namespace mazelint
