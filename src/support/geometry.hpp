#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <vector>

namespace mazelint::detail {

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, Point b) { return {a.x * b.x, a.y * b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
  friend Point operator/(Point a, Point b) { return {a.x / b.x, a.y / b.y}; }
  friend bool operator==(Point, Point) = default;
};

/// A linear map, as the images of the two unit vectors.
struct Matrix {
  Point x{1, 0};
  Point y{0, 1};

  static Matrix clockwise(double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {{std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}};
  }
  [[nodiscard]] Matrix inverse() const {
    const double area = x.x * y.y - x.y * y.x;
    return {{y.y / area, -x.y / area}, {-y.x / area, x.x / area}};
  }
  Point operator()(Point point) const { return x * point.x + y * point.y; }
  /// First the other, then this.
  Matrix operator()(const Matrix& other) const { return {(*this)(other.x), (*this)(other.y)}; }
  friend bool operator==(Matrix, Matrix) = default;
};

struct Bounds {
  Point low;
  Point high;

  [[nodiscard]] Point middle() const { return (low + high) * 0.5; }
};

inline double length_of(std::span<const Point> points) {
  double total = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    total += std::hypot(points[i].x - points[i - 1].x, points[i].y - points[i - 1].y);
  }
  return total;
}

/// There must be a point.
inline Bounds bounds_of(const std::vector<Point>& points) {
  const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
  return {{left.x, top.y}, {right.x, bottom.y}};
}

}  // namespace mazelint::detail
