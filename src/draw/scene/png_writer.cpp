#include <png.h>

#include <new>

#include "draw/scene/scene.hpp"

namespace mazelint::detail {

std::string to_png(const Image& image) {
  static_assert(sizeof(Color) == 3);
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = static_cast<png_uint_32>(image.width);
  png.height = static_cast<png_uint_32>(image.height);
  png.format = PNG_FORMAT_RGB;
  if (image.pixels.size() > std::size_t{1} << 21U) png.flags = PNG_IMAGE_FLAG_FAST;
  // Compression can add a little to data that does not shrink.
  png_alloc_size_t size = image.pixels.size() * 4 + 4096;
  std::string bytes(size, 0);
  if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) ==
      0) {
    throw std::bad_alloc();  // With a valid size and room enough, nothing else can fail.
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace mazelint::detail
