#include "draw/draw.hpp"

namespace mazelint::detail {
namespace {

constexpr double kLongestSide = 4000;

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
  Image image = Image::filled(cells.width() * cell_side, cells.height() * cell_side, kFloorColor);
  const Matrix scale{{cell_side / art.cell_size.x, 0}, {0, cell_side / art.cell_size.y}};
  const Point corner =
      art.corner + Point{1.0 * cells.origin().x, 1.0 * cells.origin().y} * art.cell_size;
  const std::vector<Sprite> made =
      art.sprites_of ? art.sprites_of(cells.origin(), cells.last()) : std::vector<Sprite>();
  for (const Sprite& sprite : art.sprites_of ? made : art.sprites)
    blend(sprite, scale(sprite.origin - corner), scale(sprite.sides), image);
  return image;
}

double zoom_for(const Art& backdrop) {
  const Point size = backdrop.sprites.front().source.high;
  const double room = kLongestSide / std::max(size.x, size.y);
  const double wanted = std::ceil(14 / std::min(backdrop.cell_size.x, backdrop.cell_size.y));
  return room < 1 ? 1 / std::ceil(1 / room) : std::min(wanted, std::floor(room));
}

Image paint_backdrop(const Art& backdrop, double zoom) {
  const Texture& texture = *backdrop.sprites.front().texture;
  const auto times = static_cast<int>(std::max(1.0, zoom));
  const auto part = static_cast<int>(std::max(1.0, std::round(1 / zoom)));
  Image image{(texture.width * times + part - 1) / part,
              (texture.height * times + part - 1) / part};
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      Color mean;
      for (int index = 0; index < part * part; ++index) {
        const int column = std::min(x * part / times + index % part, texture.width - 1);
        const int row = std::min(y * part / times + index / part, texture.height - 1);
        const int at = row * texture.width + column;
        const auto [red, green, blue, alpha] = texture.pixels[static_cast<std::size_t>(at)];
        mean = mixed(mean, mixed(kPaper, {red, green, blue}, alpha / 255.0), 1.0 / (index + 1));
      }
      image.pixels.push_back(mean);
    }
  }
  return image;
}

std::pair<Image, PixelFrame> paint_whole(const Art& art, const Layout& cells) {
  if (art.is_backdrop) {
    const double zoom = std::min(1.0, zoom_for(art));
    const Point size = art.cell_size * zoom;
    return {paint_backdrop(art, zoom), {size.x, size.y, art.corner.x * zoom, art.corner.y * zoom}};
  }
  const double room = kLongestSide / std::max(cells.width(), cells.height());
  const double side = std::max(1.0, std::floor(std::min(room, art.cell_size.x)));
  return {paint_art(art, {cells.width(), cells.height(), {}}, static_cast<int>(side)),
          {side, side, -side * cells.origin().x, -side * cells.origin().y}};
}

}  // namespace mazelint::detail
