#include "sketchpad.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#include <stb_image_write.h>

#include <algorithm>

namespace mazelint::test {
namespace {

void append(void* text, void* bytes, int count) {
  static_cast<std::string*>(text)->append(static_cast<char*>(bytes),
                                          static_cast<std::size_t>(count));
}

}  // namespace

Sketchpad::Sketchpad(int columns, int rows, Paint paper)
    : width(columns), height(rows), rgba_(index(0, rows), 255) {
  fill(0, 0, columns, rows, paper);
}

std::size_t Sketchpad::index(int x, int y) const {
  return 4 * static_cast<std::size_t>(y * width + x);
}

void Sketchpad::fill(int left, int top, int columns, int rows, Paint paint) {
  for (int y = std::max(top, 0); y < std::min(top + rows, height); ++y) {
    for (int x = std::max(left, 0); x < std::min(left + columns, width); ++x)
      std::ranges::copy(paint, &rgba_[index(x, y)]);
  }
}

Sketchpad Sketchpad::resampled(double zoom_x, double zoom_y, double spread) const {
  constexpr int kSide = 5;
  Sketchpad result(static_cast<int>(width * zoom_x), static_cast<int>(height * zoom_y), {});
  const auto source = [&](int at, int sample, double zoom, int limit) {
    return std::clamp(static_cast<int>((at + 0.5 + spread * (sample - 2) / kSide) / zoom), 0,
                      limit - 1);
  };
  for (int y = 0; y < result.height; ++y) {
    for (int x = 0; x < result.width; ++x) {
      std::array<int, 3> sums{};
      for (int sample = 0; sample < kSide * kSide; ++sample) {
        const std::uint8_t* pixel = &rgba_[index(source(x, sample % kSide, zoom_x, width),
                                                 source(y, sample / kSide, zoom_y, height))];
        for (int& sum : sums) sum += *pixel++;
      }
      std::ranges::transform(sums, &result.rgba_[result.index(x, y)], [](int sum) {
        return static_cast<std::uint8_t>(sum / (kSide * kSide));
      });
    }
  }
  return result;
}

Pixels Sketchpad::pixels() const {
  return {static_cast<std::size_t>(width), static_cast<std::size_t>(height), rgba_};
}

std::string Sketchpad::jpeg(int quality) const {
  std::string bytes;
  stbi_write_jpg_to_func(append, &bytes, width, height, 4, rgba_.data(), quality);
  return bytes;
}

std::string Sketchpad::bmp() const {
  std::string bytes;
  stbi_write_bmp_to_func(append, &bytes, width, height, 4, rgba_.data());
  return bytes;
}

std::string Sketchpad::netpbm(int type) const {
  std::string bytes = "P" + std::to_string(type) + "\n# a maze\n" + std::to_string(width) + " " +
                      std::to_string(height) + (type % 3 == 1 ? "\n" : "\n255\n");
  for (int at = 0; at < width * height; ++at) {
    const int x = at % width;
    const int grey = rgba_[index(x, at / width) + 1];
    if (type < 3) bytes += std::to_string(type == 2 ? grey : 1 - grey / 128) + "\n";
    if (type == 5) bytes += static_cast<char>(grey);
    if (type == 4 && x % 8 == 0) bytes += '\0';
    if (type == 4 && grey < 128) bytes.back() = static_cast<char>(bytes.back() | 128 >> x % 8);
  }
  return bytes;
}

}  // namespace mazelint::test
