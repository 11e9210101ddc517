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

/// Where the edge from `a` to `b` crosses the horizontal line at `y`.
inline double crossing(Point a, Point b, double y) {
  return a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
}

}  // namespace mazelint::detail
