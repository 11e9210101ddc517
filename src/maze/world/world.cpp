// Method: the maps' tiles go into one grid, and all that names a cell becomes a passage.

#include "mazelint/world.hpp"

#include <set>

#include "maze/builder.hpp"
#include "maze/move.hpp"
#include "maze/world/atlas.hpp"
#include "support/sort_unique.hpp"

namespace mazelint {
namespace detail {
namespace {

Layout layout_of(const std::vector<WorldMap>& maps, std::uint64_t max_cells) {
  if (maps.empty()) throw Error(say::empty_world());
  std::vector<Layout> layouts;
  std::uint64_t cells = 0;
  std::uint64_t rows = 0;
  for (const WorldMap& map : maps) {
    cells += layouts.emplace_back(grid_of(map.maze).layout).cells();
    rows += static_cast<std::uint64_t>(map.maze.height()) + 1;
  }
  if (const std::uint64_t limit = std::min(max_cells, kMaxCells); cells > limit)
    throw Error(say::world_too_large(cells, limit), {}, raise_limit(Option::max_cells));
  check_size(1, rows, kMaxCells);
  return Layout(layouts);
}

Tile without_links(Tile tile, std::size_t map) {
  tile.start = tile.goal = false;
  tile.teleport.clear();
  tile.names.clear();
  tile.warps.clear();
  for (Lock& lock : tile.locks) {
    if (!lock.id.empty()) lock.id += " of map " + std::to_string(map);
  }
  return tile;
}

/// A wall that a warp leads to. No step enters it, and it does not hinder the player who is there.
Tile as_arrival(const Tile& wall) {
  Tile tile{.enter_from = {}, .thin_walls = wall.thin_walls, .jumps = wall.jumps};
  for (const auto names : {&Tile::keys, &Tile::drops, &Tile::toggles, &Tile::after})
    tile.*names = wall.*names;
  tile.visit = wall.visit;
  tile.things = wall.things;
  tile.off_limits = wall.off_limits;
  return tile;
}

class Joiner {
 public:
  Joiner(const std::vector<WorldMap>& maps, const std::vector<Seam>& seams,
         const WorldOptions& options)
      : options_(options),
        joined_(std::make_shared<Joined>(Joined{layout_of(maps, options.max_cells)})),
        atlas_(std::make_shared<Atlas>(maps)) {
    for (const std::string& path : options.excluded) atlas_->names.exclude(path);
    const auto has_ledges = [](const WorldMap& map) {
      return grid_of(map.maze).legend->has_any(
          [](const Tile& tile) { return !tile.jumps.empty(); });
    };
    if (std::ranges::any_of(maps, has_ledges)) {
      for (const auto& [map, cell, side, other_map, other_cell] : seams)
        across_[{{map, cell}, side}] = {other_map, other_cell};
    }
    for (std::size_t map = 0; map < maps.size(); ++map)
      joined_->parts.push_back({atlas_->names.name(map), atlas_->names.label(map), maps[map].maze});
    for (std::size_t map = 0; map < maps.size(); ++map) collect_links(map, maps[map].warps);
    for (const auto& [way, address] : warps_) {
      if (can_be_entered(way.from)) follow(way, address);
    }
    // A player who arrives on a wall can use a door mat there, and may so arrive on another.
    while (!arrivals_.empty()) {
      const Location at = arrivals_.extract(arrivals_.begin()).value();
      for (auto each = warps_.upper_bound({at}); each != warps_.end() && each->first.from == at;
           ++each)
        follow(each->first, each->second);
    }
    for (const auto& [way, address] : warps_) {
      if (!can_be_entered(way.from) && !cleared_.contains(way.from)) note_buried(way, address);
    }
    if (ways_back_) {
      for (const auto& [first, choice] : ways_back_->open_choices)
        atlas_->open_choices.push_back(choice);
    }
  }

  World finish(const std::vector<Seam>& seams) && {
    for (const auto& [map, cell, side, other_map, other_cell] : seams)
      joined_->passages.push_back(
          {joined_->cell({map, cell}), side, joined_->cell({other_map, other_cell}), true});
    joined_->sort_passages();
    Builder builder = pack();
    builder.give(options_.have);
    std::vector<Cell> starts = ends(builder.grid(), Option::starts);
    std::vector<Cell> goals = ends(builder.grid(), Option::goals);
    if (starts.empty())
      throw Error(say::world_without_start(), {},
                  {{say::name_a_player(), Option::starts, {"MAP:X,Y"}}});
    if (goals.empty()) {
      goals = starts;
      atlas_->notes.push_back({say::starts_as_goals(true)});
    }
    return Access::world(std::move(builder).finish(std::move(starts), std::move(goals), joined_),
                         atlas_);
  }

 private:
  struct Way {
    Location from;
    std::optional<Direction> when{};
    bool is_action = false;

    friend auto operator<=>(const Way&, const Way&) = default;
  };

  [[nodiscard]] const Grid& own(std::size_t map) const { return grid_of(atlas_->mazes[map]); }

  [[nodiscard]] std::optional<Location> beside(Location at, Direction side) const {
    if (own(at.map).layout.contains(next_to(at.cell, side)))
      return Location{at.map, next_to(at.cell, side)};
    const auto other = across_.find({at, side});
    return other != across_.end() ? std::optional(other->second) : std::nullopt;
  }

  /// By a step, or by a jump, which may land in a wall.
  [[nodiscard]] bool can_be_entered(Location at) const {
    return !own(at.map).tile(at.cell).wall || std::ranges::any_of(kDirections, [&](Direction back) {
      const std::optional<Location> ledge = beside(at, back);
      return ledge && own(ledge->map).tile(ledge->cell).jumps.contains(opposite(back)) &&
             beside(*ledge, back);
    });
  }

  void collect_links(std::size_t map, const std::vector<std::pair<Cell, Warp>>& more) {
    const Grid& grid = own(map);
    const auto add = [&](Cell cell, const Warp& warp) {
      require_on_map(grid.layout, cell);
      warp_cells_.insert({map, cell});
      warps_[{{map, cell}, warp.when, warp.is_action}] = warp.address;
    };
    for (const auto& [cell, warp] : more) add(cell, warp);
    grid.layout.for_each_cell([&](Cell cell) {
      const Tile& tile = grid.tile(cell);
      for (const Warp& warp : tile.warps) {
        if (!warps_.contains({{map, cell}, warp.when, warp.is_action})) add(cell, warp);
      }
      if (tile.teleport.empty() || !can_be_entered({map, cell}) ||
          warps_.contains({{map, cell}, std::nullopt}))
        return;
      if (tile.wall && atlas_->censuses[map].named(tile.teleport).count != 1) return;
      const Cell target = atlas_->censuses[map].target_of(grid.kind(cell));
      joined_->passages.push_back(
          {joined_->cell({map, cell}), std::nullopt, joined_->cell({map, target})});
    });
  }

  [[nodiscard]] bool has_way_on(Location at) const {
    const Grid& grid = own(at.map);
    return !grid.tile(at.cell).wall && std::ranges::any_of(kDirections, [&](Direction side) {
      const Cell next = next_to(at.cell, side);
      return grid.layout.contains(next) && !grid.tile(next).wall &&
             !warps_.contains({{at.map, next}});
    });
  }

  [[nodiscard]] std::vector<Threshold> thresholds() const {
    std::vector<Threshold> all;
    for (const auto& [way, address] : warps_) {
      try {
        all.push_back({way.from, atlas_->names.find(WrittenAddress(address).map, way.from.map),
                       std::nullopt, own(way.from.map).tile(way.from.cell).names,
                       has_way_on(way.from)});
        if (!address.ends_with(kWayBack))
          all.back().arrival = atlas_->find(address, way.from.map).cell;
      } catch (const Error&) {
        continue;  // That is told when it is followed.
      }
    }
    return all;
  }

  Location target_of(Location from, const std::string& address) {
    const WrittenAddress wanted(address);
    if (wanted.name != kWayBack) return atlas_->find(address, from.map);
    const std::size_t map = atlas_->names.find(wanted.map, from.map);
    WaysBack& ways = ways_back_ ? *ways_back_ : ways_back_.emplace(thresholds());
    if (const std::optional<Location> arrival = ways.arrival(from, map)) return *arrival;
    throw Error(say::no_way_back(atlas_->names.label(map)));
  }

  void note_buried(Way way, const std::string& address) try {
    joined_->buried.push_back({joined_->cell(way.from), way.when,
                               joined_->cell(target_of(way.from, address)), false, way.is_action});
  } catch (const Error&) {
    return;  // Nobody can use it, so it is no fault.
  }

  void follow(Way way, const std::string& address) {
    const Location from = way.from;
    const Address here{from.cell, joined_->parts[from.map].label};
    const auto warn = [&](const Message& message) {
      if (warned_.emplace(from, address).second)
        atlas_->warnings.push_back({message, joined_->cell(from)});
    };
    try {
      const Location to = target_of(from, address);
      joined_->passages.push_back(
          {joined_->cell(from), way.when, joined_->cell(to), false, way.is_action});
      if (!own(to.map).tile(to.cell).wall) return;
      warn(say::warp_into_wall(here, address));
      if (cleared_.insert(to).second) arrivals_.insert(to);
    } catch (const Error& error) {
      if (error.code() == Code::ambiguous_map)
        throw Error(say::ambiguous_warp(here, address, error.message()));
      warn((error.code() == Code::off_map ? say::warp_off_map : say::warp_without_target)(
          here, address, error.message()));
    }
  }

  [[nodiscard]] Builder pack() const {
    Palette palette;
    Buffer<Kind> kinds(joined_->layout.cells());
    for (std::size_t map = 0, index = 0; map < joined_->parts.size(); ++map) {
      const Grid& grid = own(map);
      std::vector<Kind> renumbered(grid.legend->size());
      for (const Kind kind : atlas_->censuses[map].kinds())
        renumbered[kind] = palette.kind_of(without_links(grid.legend->tile(kind), map));
      grid.layout.for_each_cell([&](Cell cell) { kinds[index++] = renumbered[grid.kind(cell)]; });
    }
    for (const Location at : cleared_)
      kinds[joined_->layout.index(joined_->cell(at))] =
          palette.kind_of(as_arrival(own(at.map).tile(at.cell)));
    return builder_of(joined_->layout, palette.legend(), kinds.data());
  }

  /// The starts or the goals.
  [[nodiscard]] std::vector<Cell> ends(const Grid& grid, Option role) const {
    const bool are_starts = role == Option::starts;
    std::vector<Cell> cells;
    for (const std::string& address : are_starts ? options_.starts : options_.goals) {
      try {
        cells.push_back(joined_->cell(atlas_->find(address)));
        if (grid.tile(cells.back()).wall) throw Error(say::that_is_a_wall());
      } catch (const Error& error) {
        throw Error(say::bad_world_end(are_starts, address, error.message()), {},
                    {{say::choose_another(), role, {"MAP:X,Y"}}});
      }
    }
    if (!cells.empty()) return cells;
    std::vector<std::string> maps;
    for (std::size_t map = 0; map < joined_->parts.size(); ++map) {
      const std::size_t before = cells.size();
      for (const Cell cell : are_starts ? own(map).starts : own(map).goals) {
        if (are_starts || !warp_cells_.contains({map, cell}))
          cells.push_back(joined_->cell({map, cell}));
      }
      if (cells.size() > before) maps.push_back(joined_->parts[map].label);
    }
    if (maps.size() > 1) {
      atlas_->warnings.push_back(
          {.message = say::several_ends(are_starts, maps.size(), maps[0], maps[1]),
           .advice = {{say::to_say_which(), role, {"MAP:X,Y"}}}});
    }
    return cells;
  }

  const WorldOptions& options_;
  std::shared_ptr<Joined> joined_;
  std::shared_ptr<Atlas> atlas_;
  std::map<Way, Location> across_;  ///< The seams, if there are ledges.
  std::map<Way, std::string> warps_;
  std::set<Location> warp_cells_;
  std::optional<WaysBack> ways_back_;
  std::set<std::pair<Location, std::string>> warned_;
  std::set<Location> cleared_;   ///< Walls that a warp leads to.
  std::set<Location> arrivals_;  ///< Those whose own door mats have yet to be followed.
};

std::vector<std::optional<Placement>> placements_of(const std::vector<WorldMap>& maps) {
  const auto extent = [](double begin, int first, int count) {
    return Extent{begin, begin + count, begin, 1, first, count};
  };
  std::vector<std::optional<Placement>> placements(maps.size());
  for (std::size_t index = 0; const auto& [name, maze, warps, corner, pixels] : maps) {
    if (corner)
      placements[index] = {"", extent(corner->x, maze.origin().x, maze.width()),
                           extent(corner->y, maze.origin().y, maze.height())};
    ++index;
  }
  return placements;
}

}  // namespace

World join(const std::vector<WorldMap>& maps, const std::vector<Seam>& seams,
           const WorldOptions& options) {
  return Joiner(maps, seams, options).finish(seams);
}

World with_ends(const World& world, std::vector<Cell> starts, std::vector<Cell> goals) {
  const Grid& old = grid_of(world.maze());
  const Cell first = starts.at(0);
  sort_unique(starts);
  sort_unique(goals);
  return Access::world(
      Access::maze({old.layout, old.steps.copy(), old.legend, old.kernels,
                    old.kinds ? std::optional(old.kinds->copy()) : std::nullopt, std::move(starts),
                    std::move(goals), first, old.have, old.mechanics, old.joined}),
      Access::atlas(world));
}

}  // namespace detail

using detail::grid_of;

World::World(const std::vector<WorldMap>& maps, const WorldOptions& options)
    : World(detail::join(maps, detail::find_seams(detail::placements_of(maps)), options)) {}

std::vector<std::string> World::names() const {
  std::vector<std::string> all;
  for (const detail::Joined::Part& part : grid_of(maze_).joined->parts) all.push_back(part.name);
  return all;
}

Location World::locate(Cell cell) const {
  if (!maze_.contains(cell)) throw Error(detail::say::on_no_map(cell));
  return grid_of(maze_).locate(cell);
}

Cell World::cell(Location location) const {
  if (location.map >= atlas_->mazes.size())
    throw Error(detail::say::fewer_maps(atlas_->mazes.size()));
  detail::require_on_map(grid_of(atlas_->mazes[location.map]).layout, location.cell);
  return grid_of(maze_).joined->cell(location);
}

Cell World::find(std::string_view address) const { return cell(atlas_->find(address)); }
const std::vector<Remark>& World::warnings() const { return atlas_->warnings; }
const std::vector<Remark>& World::notes() const { return atlas_->notes; }

}  // namespace mazelint
