#pragma once

// Cameras and scanners store pixels as they came, and note in EXIF how to show them.

#include <cstddef>
#include <cstdint>
#include <span>

namespace mazelint::detail {

/// What is done to the stored pixels to show them, in this order.
struct Orientation {
  bool flips_x = false;
  bool flips_y = false;
  bool swaps_axes = false;

  friend bool operator==(Orientation, Orientation) = default;

  /// `width` and `height` are those of `stored`.
  template <class Pixel>
  void show(const Pixel* stored, std::size_t width, std::size_t height, Pixel* shown) const {
    for (std::size_t row = 0; row < height; ++row) {
      const std::size_t y = flips_y ? height - 1 - row : row;
      for (std::size_t column = 0; column < width; ++column) {
        const std::size_t x = flips_x ? width - 1 - column : column;
        shown[swaps_axes ? x * height + y : y * width + x] = *stored++;
      }
    }
  }
};

/// `exif` begins with its byte order. A broken block turns nothing, as in a viewer.
Orientation orientation_in(std::span<const std::uint8_t> exif);

}  // namespace mazelint::detail
