#pragma once

// The looks of a level, as its editor or its picture shows them.

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "mazelint/tile.hpp"
#include "support/geometry.hpp"

namespace mazelint::detail {

/// A picture that sprites are cut from.
struct Texture {
  using Pixel = std::array<std::uint8_t, 4>;  ///< Red, green, blue and alpha.

  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels{};
};

struct Sprite {
  std::shared_ptr<const Texture> texture;
  Bounds source;
  Point origin;  ///< Where the source's top left corner goes.
  Matrix sides;  ///< Where its top and left sides go.
  double opacity = 1;
};

struct Art {
  std::vector<Sprite> sprites{};  ///< From the bottom up.
  Point corner{};                 ///< Of the map's top left cell.
  Point cell_size{};
  bool is_backdrop = false;  ///< The one sprite is the picture that the map was read from.
  /// If set, it makes the sprites of the cells between two corners, when they are needed.
  std::function<std::vector<Sprite>(Cell, Cell)> sprites_of{};
};

}  // namespace mazelint::detail
