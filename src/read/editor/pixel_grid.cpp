#include "read/editor/pixel_grid.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mazelint::detail {
namespace {

// Testing a little right of and below each centre puts the top and left edges of any shape inside,
// however it is turned, and absorbs the rounding of sines and cosines.
constexpr double kNudge = 1e-6;

Point rotated(Point point, double degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  return {point.x * std::cos(angle) - point.y * std::sin(angle),
          point.x * std::sin(angle) + point.y * std::cos(angle)};
}

Point to_map(const Object& object, Point local) {
  const Point turned = rotated(local, object.degrees_clockwise);
  return {object.origin.x + turned.x, object.origin.y + turned.y};
}

std::pair<Point, Point> box_around(const std::vector<Point>& points) {
  const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
  return {{left.x, top.y}, {right.x, bottom.y}};
}

std::vector<Point> outline(const Object& object) {
  if (!object.points.empty()) return object.points;
  const Point low = object.corner;
  const Point high{low.x + object.size.x, low.y + object.size.y};
  return {low, {high.x, low.y}, high, {low.x, high.y}};
}

Point centre_of(const Object& object) {
  const auto [low, high] = box_around(outline(object));
  return to_map(object, {(low.x + high.x) / 2, (low.y + high.y) / 2});
}

bool in_polygon(const std::vector<Point>& corners, Point point) {
  bool inside = false;
  for (Point a = corners.back(); const Point b : corners) {
    if ((a.y > point.y) != (b.y > point.y) &&
        point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
      inside = !inside;
    }
    a = b;
  }
  return inside;
}

/// An ellipse and a capsule are both boxes with rounded corners.
bool in_rounded_box(const Object& object, Shape shape, Point point) {
  const Point half{std::abs(object.size.x) / 2, std::abs(object.size.y) / 2};
  const double least = std::min(half.x, half.y);
  if (least == 0) return false;
  const Point radius = shape == Shape::ellipse ? half : Point{least, least};
  const double x = std::abs(point.x - object.corner.x - object.size.x / 2) - (half.x - radius.x);
  const double y = std::abs(point.y - object.corner.y - object.size.y / 2) - (half.y - radius.y);
  return std::hypot(std::max(x, 0.0) / radius.x, std::max(y, 0.0) / radius.y) <= 1;
}

}  // namespace

Cell PixelGrid::near_map(double x, double y, int margin) const {
  const Cell first = layout_.origin();
  return {
      static_cast<int>(std::clamp<double>(x, first.x - margin, first.x + layout_.width() + margin)),
      static_cast<int>(
          std::clamp<double>(y, first.y - margin, first.y + layout_.height() + margin))};
}

std::optional<Cell> PixelGrid::cell_at(Point point) const {
  const Cell cell = near_map(std::floor((point.x + kNudge) / cell_size_.x),
                             std::floor((point.y + kNudge) / cell_size_.y), 1);
  return layout_.contains(cell) ? std::optional(cell) : std::nullopt;
}

std::vector<CellRun> PixelGrid::run_at(Point point) const {
  const std::optional<Cell> cell = cell_at(point);
  return cell ? std::vector<CellRun>{{*cell, 1}} : std::vector<CellRun>();
}

std::pair<Cell, Cell> PixelGrid::centres_in(Point low, Point high) const {
  const auto first_from = [&](Point point) {
    return near_map(std::ceil((point.x - kNudge) / cell_size_.x - 0.5),
                    std::ceil((point.y - kNudge) / cell_size_.y - 0.5), 0);
  };
  return {first_from(low), first_from(high)};
}

std::vector<CellRun> PixelGrid::single_cell(const Object& object) const {
  return run_at(object.anchor.value_or(centre_of(object)));
}

std::vector<CellRun> PixelGrid::area(const Object& object, Shape shape) const {
  if (shape == Shape::point || shape == Shape::polyline) return run_at(centre_of(object));
  std::vector<Point> corners = outline(object);
  for (Point& corner : corners) corner = to_map(object, corner);
  const auto [low, high] = box_around(corners);
  const auto [first, end] = centres_in(low, high);
  const auto is_inside = [&](Point point) {
    if (shape != Shape::ellipse && shape != Shape::capsule) return in_polygon(corners, point);
    const Point local =
        rotated({point.x - object.origin.x, point.y - object.origin.y}, -object.degrees_clockwise);
    return in_rounded_box(object, shape, local);
  };
  std::vector<CellRun> runs;
  for (int y = first.y; y < end.y; ++y) {
    bool open = false;
    for (int x = first.x; x < end.x; ++x) {
      const bool inside =
          is_inside({(x + 0.5) * cell_size_.x + kNudge, (y + 0.5) * cell_size_.y + kNudge});
      if (inside && !open) runs.push_back({{x, y}, 0});
      if (inside) ++runs.back().length;
      open = inside;
    }
  }
  return runs.empty() ? run_at(centre_of(object)) : runs;
}

std::vector<CellRun> PixelGrid::area(const TileLayer& layer, const TileRun& run) const {
  const Point low{layer.offset.x + run.x * layer.cell_size.x,
                  layer.offset.y + run.y * layer.cell_size.y};
  const Point high{low.x + run.length * layer.cell_size.x, low.y + layer.cell_size.y};
  std::vector<CellRun> runs;
  if (layer.cell_size.x < cell_size_.x) {
    // A tile smaller than a cell has at most one centre in it, that of the cell under its own.
    for (int index = 0; index < run.length; ++index) {
      const auto cell = cell_at({low.x + (index + 0.5) * layer.cell_size.x, (low.y + high.y) / 2});
      if (cell && (runs.empty() || runs.back().first != *cell)) runs.push_back({*cell, 1});
    }
    return runs;
  }
  const auto [first, end] = centres_in(low, high);
  for (int y = first.y; y < end.y && first.x < end.x; ++y)
    runs.push_back({{first.x, y}, end.x - first.x});
  return runs;
}

std::vector<std::pair<Cell, Direction>> PixelGrid::thin_walls(const Object& line) const {
  std::vector<std::pair<Cell, Direction>> walls;
  const auto add = [&](Cell cell, Direction side) {
    if (layout_.contains(cell)) walls.emplace_back(cell, side);
  };
  std::optional<Cell> last;
  for (const Point local : line.points) {
    const Point point = to_map(line, local);
    const Cell to = near_map(std::floor((point.x + kNudge) / cell_size_.x + 0.5),
                             std::floor((point.y + kNudge) / cell_size_.y + 0.5), 1);
    const Cell from = std::exchange(last, to).value_or(to);
    // A slanted line becomes a staircase, so that it leaves no gap.
    const double across = std::abs(to.x - from.x);
    const double down = std::abs(to.y - from.y);
    for (Cell at = from; at != to;) {
      const Cell before = at;
      if ((std::abs(at.x - from.x) + 0.5) * down < (std::abs(at.y - from.y) + 0.5) * across) {
        at.x += to.x > at.x ? 1 : -1;
        add(std::min(before, at), Direction::up);
      } else {
        at.y += to.y > at.y ? 1 : -1;
        add(std::min(before, at), Direction::left);
      }
    }
  }
  return walls;
}

}  // namespace mazelint::detail
