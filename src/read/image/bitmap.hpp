#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "read/image/decode/decode.hpp"
#include "support/buffer.hpp"

namespace mazelint::detail {

using Rgb = std::array<int, 3>;

/// A picture at a byte a pixel. Its palette is gathered as the rows come, and takes ever less
/// alike colours for the same as it fills, so that there is room for a mark in the last row.
class Bitmap {
 public:
  struct Swatch {
    Rgb colour;
    std::uint64_t pixels = 0;
  };

  /// What is transparent shows the grey `paper`.
  Bitmap(std::size_t columns, std::size_t rows, int paper)
      : width(columns), height(rows), pixels_(columns * rows), paper_(paper) {}

  void add(const PixelRow& part);
  /// Once all rows are there.
  void turn(Orientation orientation);

  [[nodiscard]] const std::uint8_t* row(std::size_t y) const { return pixels_.data() + y * width; }
  [[nodiscard]] const std::vector<Swatch>& swatches() const { return swatches_; }

  std::size_t width;
  std::size_t height;

 private:
  std::size_t swatch_for(const Rgb& colour);

  Buffer<std::uint8_t> pixels_;
  int paper_;
  std::vector<Swatch> swatches_;
  /// By six bits a channel: the number of its swatch, from 1.
  Buffer<std::uint16_t> known_{std::size_t{1} << 18U};
};

}  // namespace mazelint::detail
