#include "read/editor/shapes.hpp"

#include <algorithm>
#include <cmath>

namespace mazelint::detail {
namespace {

std::vector<Point> unturned(const Outline& outline) {
  if (!outline.points.empty()) return outline.points;
  const Point low = outline.corner;
  const Point high = low + outline.size;
  return {low, {high.x, low.y}, high, {low.x, high.y}};
}

/// An ellipse and a capsule are both boxes with rounded corners.
bool in_rounded_box(const Outline& box, Point point) {
  const Point half{std::abs(box.size.x) / 2, std::abs(box.size.y) / 2};
  const double least = std::min(half.x, half.y);
  if (least == 0) return false;
  const Point radius = box.shape == Shape::ellipse ? half : Point{least, least};
  const double x = std::abs(point.x - box.corner.x - box.size.x / 2) - (half.x - radius.x);
  const double y = std::abs(point.y - box.corner.y - box.size.y / 2) - (half.y - radius.y);
  return std::hypot(std::max(x, 0.0) / radius.x, std::max(y, 0.0) / radius.y) <= 1;
}

}  // namespace

std::vector<Point> Outline::corners() const {
  std::vector<Point> all = unturned(*this);
  for (Point& point : all) point = origin + turn(point);
  return all;
}

Point Outline::centre() const { return origin + turn(bounds_of(unturned(*this)).middle()); }

bool Outline::contains(Point point) const {
  if (!has_area()) return false;
  if (is_round()) return in_rounded_box(*this, turn.inverse()(point - origin));
  bool inside = false;
  const std::vector<Point> all = corners();
  for (Point a = all.back(); const Point b : all) {
    if ((a.y > point.y) != (b.y > point.y) && point.x < crossing(a, b, point.y)) inside = !inside;
    a = b;
  }
  return inside;
}

}  // namespace mazelint::detail
