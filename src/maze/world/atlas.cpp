#include "maze/world/atlas.hpp"

namespace mazelint::detail {

Atlas::Atlas(const std::vector<WorldMap>& maps) {
  for (const WorldMap& map : maps) {
    names.add(map.name);
    frames.push_back(map.pixels);
    censuses.emplace_back(grid_of(mazes.emplace_back(map.maze)));
  }
}

Location Atlas::find(std::string_view address, std::optional<std::size_t> from) const {
  WrittenAddress wanted(address);
  const std::size_t map = names.find(wanted.map, from);
  const Grid& grid = grid_of(mazes[map]);
  if (const std::optional<Point> pixel = wanted.pixel) {
    const std::optional<PixelFrame>& frame = frames[map];
    if (!frame) throw Error(say::map_lacks_pixels(names.label(map)));
    const auto whole = [](double cells) {
      return static_cast<int>(std::clamp(std::floor(cells + 1e-9), -0x1p30, 0x1p30));
    };
    wanted.cell = {whole((pixel->x - frame->left) / frame->cell_width),
                   whole((pixel->y - frame->top) / frame->cell_height)};
  }
  if (wanted.cell) {
    if (grid.layout.contains(*wanted.cell)) return {map, *wanted.cell};
    throw Error(say::cells_run(names.label(map), grid.layout.origin(), grid.layout.last()));
  }
  if (wanted.name.empty()) {
    if (grid.starts.empty()) throw Error(say::map_lacks_start(names.label(map)));
    return {map, grid.first_start};
  }
  const Census::Use use = censuses[map].named(wanted.name);
  if (use.count == 1) return {map, use.first};
  throw Error(use.count == 0 ? say::no_cell_named(names.label(map), wanted.name)
                             : say::many_cells_named(names.label(map), use.count, wanted.name));
}

}  // namespace mazelint::detail
