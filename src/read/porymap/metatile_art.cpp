// A metatile is two or three layers of 2 by 2 tiles. A tile is 8 by 8 numbers of colours, which
// each use of it looks up in one of 16 palettes.

#include "read/porymap/metatile_art.hpp"

#include "read/image/decode/decode.hpp"
#include "support/words.hpp"

namespace mazelint::detail::porymap {
namespace {

constexpr int kTileSide = 8;
constexpr int kCellSide = 2 * kTileSide;

struct Graphics {
  IndexedPicture tiles{};
  std::array<std::array<Texture::Pixel, 16>, 16> palettes{};
};
using BothGraphics = std::array<std::shared_ptr<const Graphics>, 2>;

Graphics read_graphics(const ProjectFolder& folder, const Tileset& tileset) {
  Graphics graphics;
  if (tileset.tiles_file.empty()) return graphics;
  graphics.tiles = decode_indexed_png(folder.open(tileset.tiles_file).whole(std::size_t{1} << 24U));
  for (std::size_t number = 0;
       number < std::min(tileset.palette_files.size(), graphics.palettes.size()); ++number) {
    // Three lines of heading, and then one for each colour.
    const SourceFile file = folder.source_if_any(tileset.palette_files[number]);
    Tokens rest = file.tokens();
    for (int heading = 0; heading < 3; ++heading) take_line(rest);
    for (Texture::Pixel& colour : graphics.palettes[number]) {
      const Tokens line = take_line(rest);
      for (std::size_t part = 0; part < colour.size(); ++part)
        colour[part] = part < std::min<std::size_t>(line.size(), 3)
                           ? parse_number<std::uint8_t>(line[part].text).value_or(0)
                           : 255;
    }
  }
  return graphics;
}

void draw_tile(const MapLayout& layout, const BothGraphics& graphics, std::uint32_t word,
               Cell corner, Texture& texture) {
  const std::uint32_t number = word & 0x3ffU;
  const std::uint32_t palette = word >> 12U;
  const IndexedPicture& sheet = graphics[number < layout.primary_tiles ? 0 : 1]->tiles;
  const std::size_t own = number < layout.primary_tiles ? number : number - layout.primary_tiles;
  const std::size_t across = sheet.width / kTileSide;
  if (own >= across * (sheet.height / kTileSide)) return;
  for (std::size_t pixel = 0; pixel < 64; ++pixel) {
    const std::size_t x = pixel % 8 ^ ((word & 0x400U) != 0 ? 7 : 0);
    const std::size_t y = pixel / 8 ^ ((word & 0x800U) != 0 ? 7 : 0);
    const std::size_t colour =
        sheet.numbers[(own / across * kTileSide + y) * sheet.width + own % across * kTileSide + x] %
        16U;
    const int first = corner.y * texture.width + corner.x;
    if (colour != 0)
      texture.pixels[static_cast<std::size_t>(first) +
                     pixel / 8 * static_cast<std::size_t>(texture.width) + pixel % 8] =
          graphics[palette < layout.primary_palettes ? 0 : 1]->palettes[palette][colour];
  }
}

Texture metatile_of(const MapLayout& layout, const BothGraphics& graphics, std::size_t number) {
  Texture texture{kCellSide, kCellSide,
                  std::vector<Texture::Pixel>(std::size_t{kCellSide} * kCellSide, {0, 0, 0, 255})};
  const Tileset& tileset = *layout.tilesets[number < layout.primary_metatiles ? 0 : 1];
  if (number >= layout.primary_metatiles) number -= layout.primary_metatiles;
  if (number >= tileset.metatiles.size() / tileset.metatile_size) return texture;
  const std::size_t tiles = tileset.metatile_size / 2;
  for (std::size_t tile = 0; tile < tiles; ++tile)
    draw_tile(layout, graphics, number_at(tileset.metatiles, number * tiles + tile, 2),
              {static_cast<int>(tile % 2) * kTileSide, static_cast<int>(tile / 2 % 2) * kTileSide},
              texture);
  return texture;
}

}  // namespace

std::shared_ptr<const Art> art_of(const ProjectFolder& folder,
                                  std::shared_ptr<const MapLayout> layout) {
  BothGraphics graphics;
  std::ranges::transform(layout->tilesets, graphics.begin(), [&](const auto& tileset) {
    const std::string palettes =
        tileset->palette_files.empty() ? "" : tileset->palette_files[0].generic_string();
    return folder.files.shared().template get<Graphics>(
        tileset->tiles_file.generic_string() + '\0' + palettes,
        [&] { return read_graphics(folder, *tileset); });
  });
  const auto sprites_of = [layout = std::move(layout), graphics](Cell first, Cell last) {
    std::map<std::uint16_t, std::shared_ptr<const Texture>> textures;
    std::vector<Sprite> sprites;
    Layout(last.x - first.x + 1, last.y - first.y + 1, first).for_each_cell([&](Cell cell) {
      auto& texture = textures[layout->at(cell).metatile];
      if (!texture)
        texture = std::make_shared<const Texture>(
            metatile_of(*layout, graphics, layout->at(cell).metatile));
      sprites.push_back({texture,
                         {{}, {kCellSide, kCellSide}},
                         Point{1.0 * cell.x, 1.0 * cell.y} * kCellSide,
                         {{kCellSide, 0}, {0, kCellSide}}});
    });
    return sprites;
  };
  return std::make_shared<const Art>(
      Art{.cell_size = {kCellSide, kCellSide}, .sprites_of = sprites_of});
}

}  // namespace mazelint::detail::porymap
