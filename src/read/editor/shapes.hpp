#pragma once

#include <cstdint>
#include <vector>

#include "support/geometry.hpp"

namespace mazelint::detail {

enum class Shape : std::uint8_t { rectangle, ellipse, capsule, polygon, polyline, point };

/// A shape that is turned about `origin`. `corner`, `size` and `points` are relative to that.
struct Outline {
  Shape shape = Shape::rectangle;
  Point origin{};
  Matrix turn{};
  Point corner{};
  Point size{};
  std::vector<Point> points{};

  /// Its points, or else the corners of its box, where they lie.
  [[nodiscard]] std::vector<Point> corners() const;
  [[nodiscard]] Point centre() const;
  [[nodiscard]] bool has_area() const { return shape != Shape::point && shape != Shape::polyline; }
  [[nodiscard]] bool is_round() const { return shape == Shape::ellipse || shape == Shape::capsule; }
  /// Linear in its points.
  [[nodiscard]] bool contains(Point point) const;
};

/// Top and left edges count as inside.
bool any_contains(const std::vector<Outline>& shapes, Point point);

/// How a tile is mirrored and turned, in the order in which Tiled applies these.
struct Turn {
  bool diagonal = false;
  bool horizontal = false;
  bool vertical = false;
  unsigned quarters_clockwise = 0;
};

/// Where a picture is drawn: the place of its top left corner, and its two sides from there.
struct Frame {
  /// For a picture that is flipped, and then fills the box.
  Frame(const Outline& box, const Turn& flips);

  /// Where a shape in a picture of this size comes to lie.
  [[nodiscard]] Outline place(Outline shape, Point size) const;

  Point origin;
  Matrix sides;
};

/// Where the edge from `a` to `b` crosses the horizontal line at `y`.
inline double crossing(Point a, Point b, double y) {
  return a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
}

}  // namespace mazelint::detail
