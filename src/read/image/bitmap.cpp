#include "read/image/bitmap.hpp"

#include <algorithm>
#include <cstdlib>

namespace mazelint::detail {

std::size_t Bitmap::swatch_for(const Rgb& colour) {
  const auto distance = [&](const Swatch& swatch) {
    const auto [red, green, blue] = swatch.colour;
    return std::max(
        {std::abs(red - colour[0]), std::abs(green - colour[1]), std::abs(blue - colour[2])});
  };
  const auto nearest = std::ranges::min_element(swatches_, {}, distance);
  const int tolerance = swatches_.size() < 256 ? 5 << (swatches_.size() / 64) : 255;
  if (nearest != swatches_.end() && distance(*nearest) <= tolerance)
    return static_cast<std::size_t>(nearest - swatches_.begin());
  swatches_.push_back({colour});
  return swatches_.size() - 1;
}

void Bitmap::add(const PixelRow& part) {
  std::uint8_t* out = pixels_.data() + part.y * width + part.first_x;
  std::uint16_t* const known = known_.data();
  const std::size_t step = part.step;
  const std::uint8_t* const end = part.rgba.data() + part.rgba.size();
  for (const std::uint8_t* rgba = part.rgba.data(); rgba != end; rgba += 4, out += step) {
    int red = rgba[0];
    int green = rgba[1];
    int blue = rgba[2];
    if (const int alpha = rgba[3]; alpha != 255) {
      const auto seen = [&](int value) { return (value * alpha + paper_ * (255 - alpha)) / 255; };
      red = seen(red);
      green = seen(green);
      blue = seen(blue);
    }
    std::uint16_t& number = known[(red >> 2) << 12 | (green >> 2) << 6 | blue >> 2];
    if (number == 0) [[unlikely]]
      number = static_cast<std::uint16_t>(swatch_for({red, green, blue}) + 1);
    const std::size_t swatch = number - 1U;
    ++swatches_[swatch].pixels;
    *out = static_cast<std::uint8_t>(swatch);
  }
}

void Bitmap::turn(Orientation orientation) {
  if (orientation == Orientation{}) return;
  Buffer<std::uint8_t> shown(pixels_.size());
  orientation.show(pixels_.data(), width, height, shown.data());
  pixels_ = std::move(shown);
  if (orientation.swaps_axes) std::swap(width, height);
}

}  // namespace mazelint::detail
