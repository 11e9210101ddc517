#pragma once

// A picture as a list of simple shapes, measured in pixels, for the SVG and PNG writers alike.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace mazelint::detail {

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  friend bool operator==(Color, Color) = default;
};

/// From `from` at 0 to `to` at 1.
inline Color mixed(Color from, Color to, double share) {
  const auto mix = [&](int a, int b) {
    return static_cast<std::uint8_t>(a + static_cast<int>((b - a) * share));
  };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

struct Vec {
  double x = 0;
  double y = 0;

  friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
  friend bool operator==(Vec, Vec) = default;
};

/// An upright rectangle on whole pixels.
struct Box {
  Vec corner;
  Vec size;
  Color color;
};

/// A line with round ends and joins. A single point makes a disc.
struct Stroke {
  std::vector<Vec> points;
  Color color;
  double width = 1;
  double dash = 0;  ///< With `gap`, the lengths of a dashed line's parts.
  double gap = 0;
};

/// Convex.
struct Polygon {
  std::vector<Vec> points;
  Color color;
};

/// Only the characters of draw/font.cpp. `at` is at half the height of a capital.
struct Label {
  Vec at;
  std::string text;
  Color color;
  double size = 14;
  bool centred = false;
};

using Figure = std::variant<Box, Stroke, Polygon, Label>;

/// A disc with a letter, which runs along a path in an SVG and is left out of a still picture.
struct Runner {
  std::vector<Vec> path;
  Color color;
  std::string letter;
  double radius = 0;
};

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Color> pixels{};
};

struct Scene {
  int width = 0;
  int height = 0;
  std::string title{};
  /// The cells of a maze too large for shapes, under all figures.
  Image backdrop{};
  Vec backdrop_corner{};
  std::vector<Figure> figures{};
  std::vector<Runner> runners{};
};

inline constexpr Color kPaper{255, 255, 255};

std::string to_svg(const Scene& scene);
Image rasterize(const Scene& scene);
std::string to_png(const Image& image);

}  // namespace mazelint::detail
