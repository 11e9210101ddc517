// Positions are counted in cells, from the centre of the cell [0, 0], so centres are whole numbers.

#include "game/editor/pixel_grid.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "catalogue/game.hpp"

namespace mazelint::detail {
namespace {

// Testing a little right of and below each centre puts the top and left edges of any shape inside,
// however it is turned, and absorbs the rounding of sines and cosines.
constexpr Point kNudge{1e-6, 1e-6};
constexpr Point kHalf{0.5, 0.5};

bool holds_a_centre(double low, double high) { return std::ceil(low) < std::ceil(high); }

/// The box itself or, on an axis where it holds no centre, the row or column under its middle.
Bounds thickened(Bounds box) {
  const Point middle = box.middle();
  for (double Point::* axis : {&Point::x, &Point::y}) {
    if (holds_a_centre(box.low.*axis, box.high.*axis)) continue;
    box.low.*axis = std::floor(middle.*axis + 0.5 + 2 * kNudge.x);
    box.high.*axis = box.low.*axis + 1;
  }
  return box;
}

Point swapped(Point point) { return {point.y, point.x}; }

/// Whether the polygon is long and thin, like a slanted or bent wall that slips between centres.
bool is_a_strip(const std::vector<Point>& polygon, Shape shape) {
  double twice_area = 0;
  double perimeter = 0;
  for (Point a = polygon.back() - polygon.front(); const Point corner : polygon) {
    const Point b = corner - polygon.front();
    twice_area += a.x * b.y - a.y * b.x;
    perimeter += std::hypot(b.x - a.x, b.y - a.y);
    a = b;
  }
  // A polygon gets less leeway, so that a slim triangle keeps to the cells inside it.
  return perimeter > 6 &&
         std::abs(twice_area) / perimeter < (shape == Shape::rectangle ? 0.7 : 0.45);
}

PixelGrid::Runs without_overlaps(PixelGrid::Runs runs) {
  std::ranges::sort(runs, {}, &CellRun::first);
  PixelGrid::Runs joined;
  for (const CellRun& run : runs) {
    if (joined.empty() || joined.back().first.y != run.first.y ||
        joined.back().first.x + joined.back().length < run.first.x)
      joined.push_back(run);
    joined.back().length =
        std::max(joined.back().length, run.first.x + run.length - joined.back().first.x);
  }
  return joined;
}

bool is_too_thin(Bounds box) {
  return !holds_a_centre(box.low.x, box.high.x) || !holds_a_centre(box.low.y, box.high.y);
}

}  // namespace

Point PixelGrid::in_cells(Point point) const {
  return (point - shift_ - kNudge) / cell_size_ - kHalf;
}

Cell PixelGrid::near_map(double x, double y, int margin) const {
  const Cell first = layout_.origin();
  return {
      static_cast<int>(std::clamp<double>(x, first.x - margin, first.x + layout_.width() + margin)),
      static_cast<int>(
          std::clamp<double>(y, first.y - margin, first.y + layout_.height() + margin))};
}

void PixelGrid::charge(double cells) {
  constexpr double kTimesOver = 64;
  covered_ += cells;
  if (covered_ <= kTimesOver * static_cast<double>(layout_.cells()) + (1U << 24U)) return;
  throw Error(say::covered_too_often());
}

PixelGrid::Runs PixelGrid::cell_at(Point point) const {
  const auto under = [&](Point pixel) {
    const Point at = (pixel + kNudge) / cell_size_;
    return near_map(std::floor(at.x), std::floor(at.y), 1);
  };
  const Cell cell = under(point - shift_);
  const auto is_in_level = [&](Point back) {
    return layout_.contains(under(point - back * kNudge));
  };
  if (!layout_.contains(cell) &&
      std::ranges::none_of(std::array<Point, 4>{{{0, 0}, {2, 0}, {0, 2}, {2, 2}}}, is_in_level))
    return {};
  // The level's far edges, and the strip that a shifted grid leaves, go to the cells beside them.
  const Cell first = layout_.origin();
  return {{{std::clamp(cell.x, first.x, first.x + layout_.width() - 1),
            std::clamp(cell.y, first.y, first.y + layout_.height() - 1)},
           1}};
}

std::pair<Cell, Cell> PixelGrid::centres_in(Bounds box) const {
  return {near_map(std::ceil(box.low.x), std::ceil(box.low.y), 0),
          near_map(std::ceil(box.high.x), std::ceil(box.high.y), 0)};
}

void PixelGrid::add_box(Bounds box, Runs& cells) {
  const auto [first, end] = centres_in(thickened(box));
  charge(1.0 * (end.x - first.x) * (end.y - first.y));
  for (int y = first.y; y < end.y && first.x < end.x; ++y)
    cells.push_back({{first.x, y}, end.x - first.x});
}

/// Calls `visit` for each piece that the polygon cuts from the centre line of a row, or a column.
void PixelGrid::scan(const std::vector<Point>& polygon, bool by_columns,
                     const std::function<void(Bounds)>& visit) {
  const auto turned = [&](Point point) { return by_columns ? swapped(point) : point; };
  std::vector<std::pair<int, double>> crossings;
  for (Point a = polygon.back(); const Point b : polygon) {
    const auto [first, end] = centres_in(bounds_of({a, b}));
    const auto [begin, stop] = by_columns ? std::pair(first.x, end.x) : std::pair(first.y, end.y);
    charge(4.0 * (stop - begin));
    for (int line = begin; line < stop; ++line)
      crossings.emplace_back(line, crossing(turned(a), turned(b), line));
    a = b;
  }
  std::ranges::sort(crossings);
  for (std::size_t at = 0; at + 1 < crossings.size(); at += 2) {
    const double line = crossings[at].first;
    visit({turned({crossings[at].second, line}), turned({crossings[at + 1].second, line + 1})});
  }
}

PixelGrid::Runs PixelGrid::round_area(const Outline& outline, Bounds box) {
  Runs cells;
  const auto [first, end] = centres_in(box);
  charge(1.0 * (end.x - first.x) * (end.y - first.y));
  for (int y = first.y; y < end.y; ++y) {
    bool open = false;
    for (int x = first.x; x < end.x; ++x) {
      const bool inside = outline.contains(corner_of({x, y}) + cell_size_ * kHalf + kNudge);
      if (inside && !open) cells.push_back({{x, y}, 0});
      if (inside) ++cells.back().length;
      open = inside;
    }
  }
  return cells;
}

/// Leaves no gap that a player could step through.
PixelGrid::Runs PixelGrid::along(const std::vector<Point>& line) {
  Runs cells;
  const auto add = [&](Bounds piece) { add_box(piece, cells); };
  for (std::size_t end = 1; end < line.size(); ++end) {
    const std::vector<Point> ends{line[end - 1], line[end]};
    if (const Bounds box = bounds_of(ends); is_too_thin(box)) {
      add(box);
    } else {
      for (const bool by_columns : {false, true}) scan(ends, by_columns, add);
    }
  }
  return without_overlaps(std::move(cells));
}

PixelGrid::Runs PixelGrid::area(const Outline& outline) {
  std::vector<Point> polygon = outline.corners();
  if (outline.shape == Shape::point || polygon.empty()) return cell_at(outline.centre());
  for (Point& corner : polygon) corner = in_cells(corner);
  const Bounds box = bounds_of(polygon);
  Runs cells;
  if (outline.shape == Shape::polyline) {
    cells = along(polygon);
  } else if (is_too_thin(box)) {
    add_box(box, cells);
  } else if (outline.is_round()) {
    cells = round_area(outline, box);
  } else {
    const bool is_strip = is_a_strip(polygon, outline.shape);
    const auto add = [&](Bounds piece) {
      if (is_strip || holds_a_centre(piece.low.x, piece.high.x)) add_box(piece, cells);
    };
    scan(polygon, false, add);
    if (is_strip) scan(polygon, true, add);
    cells = without_overlaps(std::move(cells));
  }
  return cells.empty() ? cell_at(outline.centre()) : cells;
}

PixelGrid::Runs PixelGrid::area(const Object& object, bool as_wall) {
  Runs cells;
  for (const Outline& outline : object.extent(as_wall))
    std::ranges::copy(area(outline), std::back_inserter(cells));
  return without_overlaps(std::move(cells));
}

std::map<Direction, PixelGrid::Runs> PixelGrid::cells_facing(const Object& object) const {
  const Cell first = layout_.origin();
  PixelGrid wider({layout_.width() + 2, layout_.height() + 2, {first.x - 1, first.y - 1}},
                  cell_size_, shift_);
  std::map<Direction, Runs> facing;
  for (const auto& [begin, length] : wider.area(object, false)) {
    for (Cell cell = begin; cell.x < begin.x + length; ++cell.x) {
      for (const Direction outward : kDirections) {
        const Cell inside = next_to(cell, opposite(outward));
        if (!layout_.contains(cell) && layout_.contains(inside))
          facing[outward].push_back({inside, 1});
      }
    }
  }
  return facing;
}

void PixelGrid::area(const TileLayer& layer, const TileRun& run, Runs& cells) {
  cells.clear();
  const Point low = layer.offset + Point{1.0 * run.x, 1.0 * run.y} * layer.cell_size;
  // Tiles smaller than a cell each take the cell under their own middle.
  const bool is_small = layer.cell_size.x < cell_size_.x;
  const int together = is_small ? 1 : run.length;
  for (int x = 0; x < run.length; x += together) {
    const Bounds box{in_cells(low + Point{x * layer.cell_size.x, 0}),
                     in_cells(low + Point{1.0 * (x + together), 1} * layer.cell_size)};
    add_box(is_small ? Bounds{box.middle(), box.middle()} : box, cells);
  }
}

void PixelGrid::for_each_piece(const Level& level, const std::function<bool(std::size_t)>& test,
                               const std::function<void(std::size_t, const Runs&)>& visit,
                               bool as_walls) {
  Runs cells;
  for (const TileLayer& layer : level.layers) {
    layer.runs.for_each([&](const TileRun& run) {
      if (!test(run.thing)) return;
      area(layer, run, cells);
      visit(run.thing, cells);
    });
  }
  for (const Object& object : level.objects) {
    if (test(object.thing)) visit(object.thing, area(object, as_walls));
  }
}

bool PixelGrid::is_on_lines(Point point) const {
  const Point at = (point - shift_) / cell_size_;
  return std::hypot(std::remainder(at.x, 1.0), std::remainder(at.y, 1.0)) < 0.01;
}

std::vector<std::pair<Cell, Direction>> PixelGrid::thin_walls(const Outline& line) {
  std::vector<std::pair<Cell, Direction>> walls;
  const auto add = [&](Cell cell, Direction side) {
    if (layout_.contains(cell)) walls.emplace_back(cell, side);
  };
  std::optional<Cell> last;
  for (const Point corner : line.corners()) {
    const Point point = in_cells(corner + kNudge + kNudge);
    const Cell to = near_map(std::floor(point.x + 1), std::floor(point.y + 1), 1);
    const Cell from = std::exchange(last, to).value_or(to);
    // A slanted line becomes a staircase, so that it leaves no gap.
    const double across = std::abs(to.x - from.x);
    const double down = std::abs(to.y - from.y);
    charge(across + down);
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
