#include "read/image/texture.hpp"

#include <algorithm>

#include "catalogue/pictures.hpp"

namespace mazelint::detail {

PixelSink sink_into(Texture& texture) {
  const auto size = [&](std::size_t width, std::size_t height) {
    if (width * height > kMostTexturePixels) throw Error(say::too_large_a_texture());
    texture = {static_cast<int>(width), static_cast<int>(height)};
  };
  const auto row = [&](const PixelRow& part) {
    const auto width = static_cast<std::size_t>(texture.width);
    // It grows with the rows, so that a header alone takes no memory.
    texture.pixels.resize(std::max(texture.pixels.size(), (part.y + 1) * width));
    for (std::size_t at = 0; at < part.rgba.size() / 4; ++at) {
      std::ranges::copy(part.rgba.subspan(4 * at, 4),
                        texture.pixels[part.y * width + part.first_x + at * part.step].begin());
    }
  };
  return {size, row};
}

void turn(Texture& texture, Orientation orientation) {
  if (orientation == Orientation{}) return;
  std::vector<Texture::Pixel> shown(texture.pixels.size());
  orientation.show(texture.pixels.data(), static_cast<std::size_t>(texture.width),
                   static_cast<std::size_t>(texture.height), shown.data());
  texture.pixels = std::move(shown);
  if (orientation.swaps_axes) std::swap(texture.width, texture.height);
}

Texture read_texture(Input& input) {
  Texture texture;
  try {
    decode_picture(input.whole(kMaxHeldBytes), sink_into(texture));
  } catch (const Error& error) {
    throw Error(say::in_texture(input.name(), error.message()));
  }
  return texture;
}

}  // namespace mazelint::detail
