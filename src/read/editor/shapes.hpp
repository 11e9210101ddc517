#pragma once

// Plane geometry in an editor's pixels.

#include <cstdint>
#include <vector>

namespace mazelint::detail {

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, Point b) { return {a.x * b.x, a.y * b.y}; }
  friend Point operator/(Point a, Point b) { return {a.x / b.x, a.y / b.y}; }
  friend bool operator==(Point, Point) = default;
};

/// A linear map, as the images of the two unit vectors.
struct Matrix {
  Point x{1, 0};
  Point y{0, 1};

  static Matrix clockwise(double degrees);
  [[nodiscard]] Matrix inverse() const;
  Point operator()(Point point) const {
    return x * Point{point.x, point.x} + y * Point{point.y, point.y};
  }
  /// First the other, then this.
  Matrix operator()(const Matrix& other) const { return {(*this)(other.x), (*this)(other.y)}; }
};

struct Bounds {
  Point low;
  Point high;

  [[nodiscard]] Point middle() const { return (low + high) * Point{0.5, 0.5}; }
};

/// There must be a point.
Bounds bounds_of(const std::vector<Point>& points);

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
