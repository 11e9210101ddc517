#pragma once

#include "read/image/decode/decode.hpp"
#include "read/io/input.hpp"
#include "support/art.hpp"

namespace mazelint::detail {

inline constexpr std::size_t kMostTexturePixels = std::size_t{1} << 26U;

/// Fills the texture, which must outlive it. Throws `Error` if the picture has too many pixels.
PixelSink sink_into(Texture& texture);

void turn(Texture& texture, Orientation orientation);

/// A whole picture in colour, as it is stored, since editors cut their tiles from that. Throws
/// `Error`.
Texture read_texture(Input& input);

}  // namespace mazelint::detail
