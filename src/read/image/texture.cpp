#include "read/image/texture.hpp"

#include <fmt/format.h>
#include <png.h>

#include "mazelint/error.hpp"

namespace mazelint::detail {

Texture read_texture(Input& input) {
  constexpr std::uint64_t kMostPixels = std::uint64_t{1} << 26U;
  const std::string_view bytes = input.whole(kMaxHeldBytes);
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, void (*)(png_imagep)> closer(&png, png_image_free);
  const auto require = [&](bool holds, std::string_view fault) {
    if (!holds)
      throw Error("bad-png", fmt::format("'{}' cannot be drawn: {}", input.name(), fault));
  };
  const bool has_header = png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) != 0;
  require(has_header, static_cast<const char*>(png.message));
  require(std::uint64_t{png.width} * png.height <= kMostPixels, "it has more than 2^26 pixels");
  png.format = PNG_FORMAT_RGBA;
  Texture texture{static_cast<int>(png.width), static_cast<int>(png.height),
                  std::vector<Texture::Pixel>(std::size_t{png.width} * png.height)};
  const bool is_whole =
      png_image_finish_read(&png, nullptr, texture.pixels.data(), 0, nullptr) != 0;
  require(is_whole, static_cast<const char*>(png.message));
  return texture;
}

}  // namespace mazelint::detail
