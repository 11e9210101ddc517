#pragma once

// From a picture's bytes to rows of pixels.

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "read/image/decode/orientation.hpp"

namespace mazelint::detail {

/// Pixels of one row, four bytes each. An interlaced picture gives a row in several parts.
struct PixelRow {
  std::span<const std::uint8_t> rgba;
  std::size_t y = 0;
  std::size_t first_x = 0;
  std::size_t step = 1;
};

struct PixelSink {
  /// Comes before any row, and may throw to refuse the picture.
  std::function<void(std::size_t width, std::size_t height)> size;
  std::function<void(const PixelRow&)> row;
};

bool is_png_file(std::string_view head);

/// The rows come as they are stored, since a PNG may tell its orientation only after them.
/// Throws `Error` for a file that is broken or no picture.
Orientation decode_picture(std::string_view bytes, const PixelSink& sink);

/// The number of each pixel's colour in the picture's own palette. In greys, white is 0.
struct IndexedPicture {
  std::size_t width = 0;
  std::size_t height = 0;
  std::vector<std::uint8_t> numbers{};
};

/// Throws `Error` as `decode_picture` does.
IndexedPicture decode_indexed_png(std::string_view bytes);

// What `decode_picture` chooses from.
Orientation decode_with_libpng(std::string_view bytes, const PixelSink& sink);
Orientation decode_with_libjpeg(std::string_view bytes, const PixelSink& sink);
void decode_with_stb(std::string_view bytes, const PixelSink& sink);
void decode_netpbm(std::string_view bytes, const PixelSink& sink);

/// For decoders that take the memory of a whole picture on the word of its header. Throws `Error`.
void require_plausible_size(std::size_t width, std::size_t height, std::string_view bytes);

}  // namespace mazelint::detail
