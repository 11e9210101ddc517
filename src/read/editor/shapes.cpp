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

bool any_contains(const std::vector<Outline>& shapes, Point point) {
  return std::ranges::any_of(
      shapes, [&](const Outline& shape) { return shape.contains(point + Point{1e-6, 1e-6}); });
}

Frame::Frame(const Outline& box, const Turn& flips) {
  const Point mirror{flips.horizontal ? -1.0 : 1.0, flips.vertical ? -1.0 : 1.0};
  Matrix upright{{box.size.x * mirror.x, 0}, {0, box.size.y * mirror.y}};
  if (flips.diagonal) std::swap(upright.x, upright.y);
  origin = box.origin + box.turn(box.corner + box.size * (Point{1, 1} - mirror) * 0.5);
  sides = box.turn(upright);
}

Outline Frame::place(Outline shape, Point size) const {
  const Matrix by_pixel{sides.x * (1 / std::max(1.0, size.x)),
                        sides.y * (1 / std::max(1.0, size.y))};
  shape.origin = origin + by_pixel(shape.origin);
  shape.turn = by_pixel(shape.turn);
  return shape;
}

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
