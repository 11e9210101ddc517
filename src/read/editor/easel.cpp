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

Bounds source_in(const Texture& texture, const Cutout& cutout) {
  const auto [low, high] = cutout.source;
  if (high == Point{}) return {{}, {1.0 * texture.width, 1.0 * texture.height}};
  const Point step = high - low + Point{cutout.spacing, cutout.spacing};
  const double fitting = (texture.width - low.x + cutout.spacing) / std::max(1.0, step.x);
  const double columns = std::max(1.0, std::floor(cutout.columns > 0 ? cutout.columns : fitting));
  const Point shift =
      Point{std::fmod(cutout.number, columns), std::floor(cutout.number / columns)} * step;
  return {low + shift, high + shift};
}

}  // namespace

std::shared_ptr<const Texture> Easel::texture_of(const Cutout& cutout) {
  const auto [entry, is_new] = textures_.try_emplace(cutout.file.generic_string());
  if (!is_new || cutout.file.empty()) return entry->second;
  try {
    entry->second = files_.shared().get<Texture>(
        files_.resolved(cutout.file).generic_string() + '\0' + cutout.clear_colour, [&] {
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
  Sprite sprite{texture_of(cutout), {}, {}, {}, opacity};
  if (!sprite.texture || opacity <= 0) return;
  sprite.source = source_in(*sprite.texture, cutout);
  if (box.size == Point{}) box.size = sprite.source.high - sprite.source.low;
  const Frame frame(box, flips);
  sprite.origin = frame.origin;
  sprite.sides = frame.sides;
  add(std::move(sprite));
}

void Easel::fill(const std::string& colour, Point corner, Point size, double opacity) {
  std::shared_ptr<const Texture>& texture = textures_[colour];
  if (!texture) texture = std::make_shared<const Texture>(Texture{1, 1, {pixel_of(colour)}});
  add({texture, {{}, {1, 1}}, corner, {{size.x, 0}, {0, size.y}}, opacity});
}

}  // namespace mazelint::detail
