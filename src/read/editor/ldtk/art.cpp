#include <algorithm>
#include "read/editor/ldtk/definitions.hpp"

namespace mazelint::detail {
namespace {

struct LayerPainter {
  void draw_tiles(const std::vector<Node>& tiles) const {
    const Definitions::Picture picture = definitions.picture(layer["__tilesetDefUid"]);
    const Point size{picture.grid, picture.grid};
    for (const Node& tile : tiles) {
      const Point source = point_of(tile["src"]);
      const auto flips = static_cast<int>(tile["f"].exists() ? tile["f"].integer(0, 3) : 0);
      easel.draw({file_of(picture), {source, source + size}},
                 {.origin = offset + point_of(tile["px"]), .size = size},
                 {.horizontal = flips % 2 == 1, .vertical = flips >= 2},
                 opacity * tile["a"].number(1));
    }
  }

  void draw_values() const {
    const double grid = layer["__gridSize"].number();
    const std::uint32_t width = layer["__cWid"].id();
    for (std::uint32_t index = 0; const std::uint32_t value : layer["intGridCsv"].ids()) {
      const std::uint32_t row = index / width;
      const Point corner = offset + Point{1.0 * (index % width), 1.0 * row} * grid;
      if (value != 0)
        easel.fill(definitions.colour(layer["layerDefUid"], value), corner, {grid, grid}, opacity);
      ++index;
    }
  }

  void draw_entity(const Node& entity) const {
    const Point size{entity["width"].number(0), entity["height"].number(0)};
    const Point corner =
        offset + point_of(entity["px"]) -
        (entity["__pivot"].exists() ? point_of(entity["__pivot"]) * size : Point{});
    const Node tile = entity["__tile"];
    if (!tile["w"].exists())
      return easel.fill(entity["__smartColor"].text(), corner, size, opacity / 2);
    const Point source{tile["x"].number(0), tile["y"].number(0)};
    easel.draw({file_of(definitions.picture(tile["tilesetUid"])),
                {source, source + Point{tile["w"].number(), tile["h"].number()}}},
               {.origin = corner, .size = size}, {}, opacity);
  }

  [[nodiscard]] std::filesystem::path file_of(const Definitions::Picture& picture) const {
    return picture.file.empty() ? "" : folder / picture.file;
  }

  const Node& layer;
  const Definitions& definitions;
  const std::filesystem::path& folder;
  Easel& easel;
  Point offset{layer["__pxTotalOffsetX"].number(0), layer["__pxTotalOffsetY"].number(0)};
  double opacity = layer["__opacity"].number(1);
};

}  // namespace

void draw_level(const Node& level, const Definitions& definitions,
                const std::filesystem::path& folder, Easel easel) {
  if (level["__bgColor"].exists())
    easel.fill(level["__bgColor"].text(), {}, {level["pxWid"].number(), level["pxHei"].number()},
               1);
  std::vector<Node> layers = level["layerInstances"].children();
  std::ranges::reverse(layers);
  for (const Node& layer : layers) {
    if (!layer["visible"].flag(true)) continue;
    const LayerPainter painter{layer, definitions, folder, easel};
    const std::vector<Node> generated = layer["autoLayerTiles"].children();
    if (generated.empty() && layer["__type"].text() == "IntGrid") painter.draw_values();
    painter.draw_tiles(generated);
    painter.draw_tiles(layer["gridTiles"].children());
    for (const Node& entity : layer["entityInstances"].children()) painter.draw_entity(entity);
  }
}

}  // namespace mazelint::detail
