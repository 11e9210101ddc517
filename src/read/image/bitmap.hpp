#pragma once

#include <cstdint>

#include "read/reading.hpp"
#include "support/buffer.hpp"

namespace mazelint::detail {

/// A picture reduced to wall (1) and floor (0), a byte a pixel.
struct Bitmap {
  std::size_t width = 0;
  std::size_t height = 0;
  Buffer<std::uint8_t> pixels{};
  bool is_shaded = false;  ///< Much of it is in many tones of grey, as in a photo.
};

/// Decodes a PNG of any colour type and depth. Dark is wall, or light under `invert`;
/// transparent is floor. Throws `Error` if it is broken or has more pixels than `max_cells`.
Bitmap decode_png(Reading& reading);

}  // namespace mazelint::detail
