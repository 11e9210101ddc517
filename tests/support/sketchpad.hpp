#pragma once

// Draws pictures for the tests, and roughs them up.

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "mazelint/read.hpp"

namespace mazelint::test {

using Paint = std::array<std::uint8_t, 3>;

class Sketchpad {
 public:
  Sketchpad(int columns, int rows, Paint paper);

  /// What lies off the picture is left out.
  void fill(int left, int top, int columns, int rows, Paint paint);
  /// Each new pixel is the mean of a square of old ones, `spread` new pixels wide.
  [[nodiscard]] Sketchpad resampled(double zoom_x, double zoom_y, double spread) const;

  [[nodiscard]] Pixels pixels() const;
  [[nodiscard]] std::string jpeg(int quality) const;
  [[nodiscard]] std::string bmp() const;
  /// `type` is the digit after the P: 1 and 4 are PBM, 2 and 5 PGM.
  [[nodiscard]] std::string netpbm(int type) const;

  int width;
  int height;

 private:
  [[nodiscard]] std::size_t index(int x, int y) const;

  std::vector<std::uint8_t> rgba_;
};

}  // namespace mazelint::test
