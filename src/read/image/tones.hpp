#pragma once

// Step 1: which colours are wall, which are floor, and which are something else.

#include <array>
#include <vector>

#include "read/image/bitmap.hpp"

namespace mazelint::detail {

/// Ink runs from 0 for the floor's tone to this for the walls'.
inline constexpr int kFullInk = 100;

/// A colour that is no blend of the two main tones.
struct Colour {
  Rgb rgb{};
  bool is_dark = false;  ///< Nearer to the walls' tone than to the floor's.
  bool is_wall = false;
};

/// A picture as amounts of ink. Other colours have none, until they are taken for wall.
struct Inks {
  static constexpr std::uint8_t kNoColour = 255;
  static constexpr std::size_t kFewColours = 8;

  [[nodiscard]] int at(std::size_t x, std::size_t y) const { return ink[bitmap->row(y)[x]]; }
  /// An index into `colours`, or `kNoColour`.
  [[nodiscard]] std::uint8_t colour_at(std::size_t x, std::size_t y) const {
    return colour[bitmap->row(y)[x]];
  }
  /// It has few colours, each of them meant: no blur or noise.
  [[nodiscard]] bool is_flat() const { return bitmap->swatches().size() <= kFewColours; }
  void take_for_wall(std::size_t index);

  const Bitmap* bitmap = nullptr;
  std::vector<Colour> colours{};
  // Of each swatch.
  std::array<std::uint8_t, 256> ink{};
  std::array<std::uint8_t, 256> colour{};  ///< The one that makes up most of it.
  std::array<std::uint8_t, 256> hue{};     ///< The one that it has any of.
  std::array<std::uint8_t, 256> ink_as_wall{};
};

/// The likely pairs of main tones, the best first. The darker is wall, unless `invert`.
std::vector<Inks> estimate_tones(const Bitmap& bitmap, bool invert);

}  // namespace mazelint::detail
