#include "read/editor/easel.hpp"

#include <charconv>

#include "read/image/texture.hpp"

namespace mazelint::detail {
namespace {

/// Black if it is no colour.
Texture::Pixel pixel_of(std::string_view colour) {
  std::uint32_t value = 0;
  if (colour.starts_with('#')) colour.remove_prefix(1);
  std::from_chars(colour.data(), colour.data() + colour.size(), value, 16);
  return {static_cast<std::uint8_t>(value >> 16U), static_cast<std::uint8_t>(value >> 8U),
          static_cast<std::uint8_t>(value), 255};
}

}  // namespace

std::shared_ptr<const Texture> Easel::texture_of(const Cutout& cutout) {
  const auto [entry, is_new] = textures_.try_emplace(cutout.file.string());
  if (!is_new || cutout.file.empty()) return entry->second;
  try {
    entry->second = files_.shared().get<Texture>(
        files_.resolved(cutout.file).string() + '\0' + cutout.clear_colour, [&] {
          Input input = files_.open_regular(cutout.file, say::the_picture());
          Texture texture = read_texture(input);
          if (!cutout.clear_colour.empty())
            std::ranges::replace(texture.pixels, pixel_of(cutout.clear_colour), Texture::Pixel{});
          return texture;
        });
  } catch (const Error& error) {
    level_.warnings.push_back({say::tiles_left_out(error.message())});
  }
  return entry->second;
}

void Easel::add(Sprite sprite) {
  if (level_.sprites.size() == 1U << 22U) throw Error(say::too_many_sprites());
  level_.sprites.push_back(std::move(sprite));
}

void Easel::draw(const Cutout& cutout, Outline box, const Turn& flips, double opacity) {
  Sprite sprite{texture_of(cutout), cutout.source, {}, {}, opacity};
  if (!sprite.texture || opacity <= 0) return;
  if (sprite.source.high == Point{})
    sprite.source.high = {1.0 * sprite.texture->width, 1.0 * sprite.texture->height};
  if (box.size == Point{}) box.size = sprite.source.high - sprite.source.low;
  const Point mirror{flips.horizontal ? -1.0 : 1.0, flips.vertical ? -1.0 : 1.0};
  Matrix sides{{box.size.x * mirror.x, 0}, {0, box.size.y * mirror.y}};
  if (flips.diagonal) std::swap(sides.x, sides.y);
  sprite.origin = box.origin + box.turn(box.corner + box.size * (Point{1, 1} - mirror) * 0.5);
  sprite.sides = box.turn(sides);
  add(std::move(sprite));
}

void Easel::fill(const std::string& colour, Point corner, Point size, double opacity) {
  std::shared_ptr<const Texture>& texture = textures_[colour];
  if (!texture) texture = std::make_shared<const Texture>(Texture{1, 1, {pixel_of(colour)}});
  add({texture, {{}, {1, 1}}, corner, {{size.x, 0}, {0, size.y}}, opacity});
}

}  // namespace mazelint::detail
