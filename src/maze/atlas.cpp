#include "maze/atlas.hpp"

#include "maze/builder.hpp"
#include "support/words.hpp"

namespace mazelint::detail {

Atlas::Atlas(const std::vector<WorldMap>& maps,
             const std::vector<std::optional<Placement>>& placements, std::uint64_t max_cells) {
  if (maps.empty()) throw Error(Code::no_map, "the world has no map");
  std::uint64_t rows = 0;
  for (const WorldMap& map : maps) {
    width_ = std::max(width_, map.maze.width());
    rows += static_cast<std::uint64_t>(map.maze.height()) + 1;
  }
  try {
    check_size(static_cast<std::uint64_t>(width_), rows - 1, max_cells);
  } catch (const Error& error) {
    throw Error(error.code(), std::string("with the world's maps stacked as one, ") + error.what(),
                {}, error.advice());
  }
  for (const WorldMap& map : maps) {
    const std::string name = map.name.substr(map.name.rfind('/') + 1);
    by_name_[lowered(name)].push_back(parts_.size());
    parts_.push_back({name, name, MapPath(map.name), map.maze,
                      std::make_shared<const Census>(grid_of(map.maze)), placements[parts_.size()],
                      height_});
    height_ += map.maze.height() + 1;
  }
  --height_;
  for (Part& part : parts_) {
    for (auto folder = part.path.folders.rbegin();
         folder != part.path.folders.rend() && maps_called(part.label).size() > 1; ++folder) {
      part.label.insert(0, *folder + "/");
    }
  }
}

void Atlas::add(const Passage& passage) {
  passages_.push_back(passage);
  if (map_at(passage.from) != map_at(passage.to)) parts_[map_at(passage.from)].has_way_out = true;
}

Passage Atlas::passage_over(const Seam& seam) const {
  return {cell({seam.map, seam.cell}), seam.side, cell({seam.other_map, seam.other_cell}), true};
}

void Atlas::add_if_open(const Passage& seam, const Grid& grid) {
  const unsigned passes =
      grid.legend->masks(grid.kind(seam.from)) & grid.legend->masks(grid.kind(seam.to)) >> 4U;
  if (seam.direction && (passes >> index_of(*seam.direction) & 1U) != 0) add(seam);
}

std::size_t Atlas::map_at(Cell cell) const {
  return static_cast<std::size_t>(
             std::ranges::upper_bound(parts_, std::max(cell.y, 0), {}, &Part::top) -
             parts_.begin()) -
         1;
}

void Atlas::add_maps(std::size_t block, Bits cells, std::set<std::size_t>& maps) const {
  for (unsigned row = 0; row < 8; ++row) {
    if ((cells & kTopRow << row) != 0) maps.insert(map_at(layout().cell(spot_at(block, row))));
  }
}

Location Atlas::locate(Cell cell) const {
  const std::size_t map = map_at(cell);
  const Cell origin = parts_[map].maze.origin();
  return {map, {origin.x + cell.x, origin.y + cell.y - parts_[map].top}};
}

Cell Atlas::cell(Location location) const {
  const Part& part = parts_[location.map];
  return {location.cell.x - part.maze.origin().x,
          location.cell.y - part.maze.origin().y + part.top};
}

std::string Atlas::describe(Location location) const {
  return parts_[location.map].label + ":" + std::to_string(location.cell.x) + "," +
         std::to_string(location.cell.y);
}

std::vector<std::size_t> Atlas::maps_called(const std::string& reference) const {
  const MapPath wanted(reference);
  for (const std::string& name : wanted.spellings()) {
    const auto found = by_name_.find(name);
    if (found == by_name_.end()) continue;
    std::vector<std::size_t> inside = found->second;
    std::erase_if(inside, [&](std::size_t map) { return !parts_[map].path.lies_in(wanted); });
    return inside.empty() ? found->second : inside;
  }
  return {};
}

std::size_t Atlas::find_map(const std::string& reference, std::optional<std::size_t> from) const {
  const std::vector<std::size_t> maps = maps_called(reference);
  if (maps.size() == 1) return maps.front();
  if (maps.empty()) throw Error(Code::no_such_place, "there is no map " + in_quotes(reference));
  if (from && reference.find_first_of("./\\") != std::string::npos) {
    const MapPath beside(joined(parts_[*from].path.folders, "/") + "/" + reference);
    const auto is_it = [&](std::size_t map) { return parts_[map].path.folders == beside.folders; };
    if (std::ranges::count_if(maps, is_it) == 1) return *std::ranges::find_if(maps, is_it);
  }
  throw Error(Code::ambiguous_map, in_quotes(reference) + " could be the map " +
                                   in_quotes(parts_[maps[0]].label) + " or " +
                                   in_quotes(parts_[maps[1]].label) + "; give its folder too");
}

Location Atlas::find(std::string_view place, std::optional<std::size_t> from) const {
  const PlaceName wanted(place);
  const std::size_t map = find_map(wanted.map, from);
  const Part& part = parts_[map];
  if (wanted.cell) {
    if (part.maze.contains(*wanted.cell)) return {map, *wanted.cell};
    const Cell first = part.maze.origin();
    throw Error(Code::off_map,
                "the cells of " + in_quotes(part.label) + " run from " + to_string(first) + " to " +
                    to_string({first.x + part.maze.width() - 1, first.y + part.maze.height() - 1}));
  }
  if (wanted.name.empty()) {
    if (part.maze.starts().empty())
      throw Error(Code::no_such_place, in_quotes(part.label) + " has no start");
    return {map, grid_of(part.maze).first_start};
  }
  const Census::Use use = part.census->named(wanted.name);
  if (use.count == 1) return {map, use.first};
  throw Error(Code::no_such_place, in_quotes(part.label) + " has " +
                                   (use.count == 0 ? "no cell" : counted(use.count, "cell")) +
                                   " named " + in_quotes(wanted.name));
}

std::vector<Layout> maps_of(const Grid& grid) {
  if (!grid.atlas) return {grid.layout};
  std::vector<Layout> maps;
  maps.reserve(grid.atlas->parts().size());
  for (std::size_t map = 0; map < grid.atlas->parts().size(); ++map)
    maps.push_back(grid.atlas->layout(map));
  return maps;
}

}  // namespace mazelint::detail
