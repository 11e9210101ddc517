#include "draw/art.hpp"

#include "draw/symbols.hpp"

namespace mazelint::detail {
namespace {

/// `origin` and `sides` are the sprite's, in the image's pixels.
void blend(const Sprite& sprite, Point origin, Matrix sides, Image& image) {
  const Bounds box =
      bounds_of({origin, origin + sides.x, origin + sides.y, origin + sides.x + sides.y});
  const Matrix back = sides.inverse();
  const Texture& texture = *sprite.texture;
  const auto clip = [](double at, int size) {
    return static_cast<int>(std::clamp<double>(std::round(at), 0, size));
  };
  const auto index = [](double x, double y, int width) {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(x);
  };
  for (int y = clip(box.low.y, image.height); y < clip(box.high.y, image.height); ++y) {
    for (int x = clip(box.low.x, image.width); x < clip(box.high.x, image.width); ++x) {
      const Point share = back(Point{x + 0.5, y + 0.5} - origin);
      const Point source = sprite.source.low + share * (sprite.source.high - sprite.source.low);
      const bool is_inside = share.x >= 0 && share.y >= 0 && share.x < 1 && share.y < 1 &&
                             source.x >= 0 && source.y >= 0 && source.x < texture.width &&
                             source.y < texture.height;
      if (!is_inside) continue;
      const auto [red, green, blue, alpha] =
          texture.pixels[index(source.x, source.y, texture.width)];
      Color& pixel = image.pixels[index(x, y, image.width)];
      pixel = mixed(pixel, {red, green, blue}, std::clamp(sprite.opacity, 0.0, 1.0) * alpha / 255);
    }
  }
}

}  // namespace

Image paint_art(const Art& art, const Layout& cells, int cell_side) {
  Image image{cells.width() * cell_side, cells.height() * cell_side};
  image.pixels.assign(
      static_cast<std::size_t>(image.width) * static_cast<std::size_t>(image.height), kFloorColor);
  const Matrix scale{{cell_side / art.cell_size.x, 0}, {0, cell_side / art.cell_size.y}};
  const Point corner =
      art.corner + Point{1.0 * cells.origin().x, 1.0 * cells.origin().y} * art.cell_size;
  for (const Sprite& sprite : art.sprites)
    blend(sprite, scale(sprite.origin - corner), scale(sprite.sides), image);
  return image;
}

}  // namespace mazelint::detail
