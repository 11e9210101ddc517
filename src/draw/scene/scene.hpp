#pragma once

// A picture as a list of simple shapes, measured in pixels, for the SVG and PNG writers alike.

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "mazelint/symbols.hpp"
#include "support/geometry.hpp"

namespace mazelint::detail {

/// From `from` at 0 to `to` at 1.
inline Color mixed(Color from, Color to, double share) {
  const auto mix = [&](int a, int b) {
    return static_cast<std::uint8_t>(a + static_cast<int>((b - a) * share));
  };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

/// An upright rectangle on whole pixels.
struct Box {
  Point corner;
  Point size;
  Color color;
};

/// A single point makes a disc.
struct Stroke {
  std::vector<Point> points;
  LineStyle style;
};

struct Polygon {
  std::vector<Point> points;
  Color color;
};

/// `at` is at half the height of a capital.
struct Label {
  Point at;
  std::string text;
  Color color;
  double size = 14;
  bool centred = false;
  bool bold = centred;

  [[nodiscard]] double baseline() const { return at.y + 0.36 * size; }
};

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Color> pixels{};

  static Image filled(int width, int height, Color color) {
    return {width, height,
            std::vector(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), color)};
  }
};

/// On whole pixels, and within the scene.
struct Inset {
  Point corner;
  Image image;
};

using Figure = std::variant<Box, Stroke, Polygon, Label, Inset>;

/// A disc with a letter, which runs along a path in an SVG and is left out of a still picture.
struct Runner {
  std::vector<Point> path;
  Color color;
  std::string letter;
  double radius = 0;
};

struct Scene {
  int width = 0;
  int height = 0;
  std::string title{};
  std::vector<Figure> figures{};
  std::vector<Runner> runners{};
  bool is_clear = false;  ///< An SVG has no paper under it.
};

std::string to_svg(const Scene& scene);
/// Letters come from the system's fonts.
Image rasterize(const Scene& scene);
std::string to_png(const Image& image);

// Text is laid out without a font, so that an SVG is the same on every machine.

/// What is not UTF-8, or may not stand in XML, becomes U+FFFD.
std::u32string letters_of(std::string_view text);

/// Room enough for the text at this size, in the common sans-serif fonts.
double text_width(std::string_view text, double size);

/// The text, or if it is wider than this at size 1, its first characters and an ellipsis.
std::string shortened(std::string_view text, double widest);

}  // namespace mazelint::detail
