#include "read/image/colours.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include "bits/direction.hpp"

namespace mazelint::detail {
namespace {

/// A patch, measured in cells.
struct Blot {
  Blot(const Patch& of, const Lattice& lattice) : patch(&of) {
    const auto in_cells = [&](auto x, auto y) {
      return Point{lattice.rulers[0].cell_of(static_cast<double>(x)),
                   lattice.rulers[1].cell_of(static_cast<double>(y))};
    };
    middle = in_cells(of.middle.x, of.middle.y);
    box = {in_cells(of.box[0].begin, of.box[1].begin), in_cells(of.box[0].end, of.box[1].end)};
    const Point size = box.high - box.low;
    length = std::max(size.x, size.y);
    const Point end{static_cast<double>(lattice.rulers[0].cells),
                    static_cast<double>(lattice.rulers[1].cells)};
    outside = std::max({-middle.x, -middle.y, middle.x - end.x, middle.y - end.y});
    cell = {static_cast<int>(std::clamp(middle.x, 0.0, end.x - 1)),
            static_cast<int>(std::clamp(middle.y, 0.0, end.y - 1))};
  }

  const Patch* patch;
  Point middle;
  Bounds box;
  double length;
  double outside;  ///< How far from the maze its middle is; negative inside.
  Cell cell;       ///< The nearest.
};

bool is_small(const Blot& blot, const Cells& cells) {
  return blot.length <= (cells.is_thin ? 2.2 : 3.2) || blot.outside > 0;
}

/// A post or an inner wall in a colour of its own.
bool is_on_a_line(const Blot& blot, const Cells& cells) {
  const auto off_line = [](double at) { return std::abs(std::remainder(at, 1.0)); };
  const auto is_as_thin = [&](std::size_t axis) {
    return static_cast<double>(blot.patch->box[axis].size()) <= cells.lattice.rulers[axis].line + 2;
  };
  return cells.is_thin && blot.outside < -0.3 && (is_as_thin(0) || is_as_thin(1)) &&
         std::min(off_line(blot.middle.x), off_line(blot.middle.y)) < 0.1;
}

/// JPEG gives a mark a rim of another hue, which in small cells reaches into the next.
bool is_rim_of(const Blot& mark, const Blot& blot, const Inks& inks) {
  constexpr std::size_t kBleed = 2;
  const auto is_near = [&](std::size_t axis) {
    const Span own = blot.patch->box[axis];
    const Span other = mark.patch->box[axis];
    return own.begin <= other.end + kBleed && other.begin <= own.end + kBleed;
  };
  return std::hypot(mark.middle.x - blot.middle.x, mark.middle.y - blot.middle.y) < 0.7 ||
         (!inks.is_flat() && is_near(0) && is_near(1) &&
          3 * blot.patch->pixels < 2 * mark.patch->pixels);
}

/// Those that have three or more patches of a size, such as a route in ruled cells.
std::set<std::size_t> repeated_colours(const std::vector<Patch>& patches) {
  std::map<std::size_t, std::pair<std::size_t, int>> largest_and_count;
  std::set<std::size_t> colours;
  for (const Patch& patch : patches) {
    auto& [largest, count] =
        largest_and_count.try_emplace(patch.colour, patch.pixels, 0).first->second;
    if (2 * patch.pixels > largest && ++count > 2) colours.insert(patch.colour);
  }
  return colours;
}

/// The small patches that could be ends, the largest first, and at most three.
std::vector<Blot> candidates(const std::vector<Patch>& patches, Drawing& drawing) {
  const Cells& cells = drawing.cells;
  std::vector<Blot> inside;
  std::vector<Blot> outside;
  std::set<std::size_t> large = repeated_colours(patches);
  for (const Patch& patch : patches) {
    const Blot blot(patch, cells.lattice);
    if (drawing.inks.colours[patch.colour].is_wall || blot.length < 0.15 ||
        is_on_a_line(blot, cells)) {
      continue;
    }
    if (!is_small(blot, cells)) large.insert(patch.colour);
    drawing.has_other_marks |= blot.outside < 2;
    std::vector<Blot>& list = blot.outside > 0.3 ? outside : inside;
    const bool is_rim = std::ranges::any_of(
        list, [&](const Blot& mark) { return is_rim_of(mark, blot, drawing.inks); });
    const bool is_speck = list.size() > 1 && 3 * patch.pixels < list[1].patch->pixels;
    if (!large.contains(patch.colour) && !is_rim && !is_speck && list.size() < 3)
      list.push_back(blot);
  }
  // Two marks may differ in size, but a few pixels beside a lone mark are noise.
  if (inside.size() == 2 && !drawing.inks.is_flat() && inside[1].patch->pixels < 5 &&
      3 * inside[1].patch->pixels < inside[0].patch->pixels) {
    inside.pop_back();
  }
  if (inside.size() < 2) inside.insert(inside.end(), outside.begin(), outside.end());
  return inside;
}

bool is_at_an_opening(const Blot& blot, const Cells& cells) {
  const Point way = blot.middle - Point{blot.cell.x + 0.5, blot.cell.y + 0.5};
  const Direction upright = way.y < 0 ? Direction::up : Direction::down;
  const Direction level = way.x < 0 ? Direction::left : Direction::right;
  return blot.outside < 2 + blot.length / 2 &&
         cells.is_open(blot.cell, std::abs(way.y) > std::abs(way.x) ? upright : level);
}

/// One mark is an end if the border's only opening is the other, and nothing else that is drawn
/// could be that.
bool pairs_with_the_opening(const Blot& mark, const std::vector<Patch>& patches,
                            const Drawing& drawing) {
  const Cells& cells = drawing.cells;
  const auto is_rival = [&](const Patch& patch) {
    const Blot other(patch, cells.lattice);
    return !is_small(other, cells) && !drawing.inks.colours[patch.colour].is_wall &&
           !is_on_a_line(other, cells);
  };
  const Border border = border_of(cells);
  return border.is_walled && border.openings == 1 && mark.outside < 0 && !cells.has_stray_ink &&
         std::ranges::none_of(patches, is_rival);
}

/// To the picture's edges if whole cells fill it. Otherwise nothing shows where the field ends, so
/// it grows just enough to hold the marks.
void grow(Drawing& drawing, const std::vector<Blot>& blots) {
  const Area all = whole_area(drawing.inks);
  Lattice grown = filling(drawing.cells.lattice, all);
  bool fills = true;
  for (const std::size_t axis : {0U, 1U}) {
    const Ruler& ruler = grown.rulers[axis];
    const double last = ruler.cell_of(static_cast<double>(all[axis].end));
    fills =
        fills && std::abs(ruler.cell_of(0)) <= 0.2 && std::abs(std::remainder(last, 1.0)) <= 0.2;
  }
  if (!fills && border_of(drawing.cells).is_walled) return;
  for (std::size_t axis = 0; axis < 2 && !fills; ++axis) {
    const Ruler& ruler = drawing.cells.lattice.rulers[axis];
    const auto [low, high] = std::minmax({axis == 0 ? blots[0].middle.x : blots[0].middle.y,
                                          axis == 0 ? blots[1].middle.x : blots[1].middle.y, 0.5,
                                          static_cast<double>(ruler.cells) - 0.5});
    grown.rulers[axis] = {ruler.at(std::floor(low)), ruler.pitch,
                          static_cast<std::size_t>(std::ceil(high) - std::floor(low)), ruler.line};
  }
  drawing.cells = sample_blocks(drawing.inks, grown);
}

/// Between thin walls, a mark may fill several cells, such as the centre of a micromouse maze.
std::vector<Cell> cells_under(const Blot& blot, const Cells& cells) {
  std::vector<Cell> under;
  const auto area = static_cast<double>(blot.patch->box[0].size() * blot.patch->box[1].size());
  const auto whole = [](double low, double high, std::size_t limit) {
    return std::pair(static_cast<int>(std::max(0.0, std::ceil(low - 0.25))),
                     static_cast<int>(std::min(static_cast<double>(limit), high + 0.25)));
  };
  if (cells.is_thin && static_cast<double>(blot.patch->pixels) > 0.9 * area) {
    const auto [left, right] = whole(blot.box.low.x, blot.box.high.x, cells.width());
    const auto [top, bottom] = whole(blot.box.low.y, blot.box.high.y, cells.height());
    for (int y = top; y < bottom; ++y) {
      for (int x = left; x < right; ++x) under.push_back({x, y});
    }
  }
  return under.empty() ? std::vector{blot.cell} : under;
}

/// A mark that reaches over a side of its cell may hide a wall there.
void doubt_what_is_hidden(const Blot& blot, Cells& cells) {
  const Point corner{1.0 * blot.cell.x, 1.0 * blot.cell.y};
  const std::array beyond{corner.y - blot.box.low.y, blot.box.high.x - corner.x - 1,
                          blot.box.high.y - corner.y - 1, corner.x - blot.box.low.x};
  if (blot.outside >= (cells.is_thin ? -0.4 : 0) || (!cells.is_thin && blot.length <= 1.7)) return;
  for (const Direction side : kDirections) {
    const Ruler& ruler = cells.lattice.rulers[is_vertical(side) ? 1 : 0];
    const double least = cells.is_thin ? (ruler.line / 2 - 0.5) / ruler.pitch : 0.35;
    const Cell cell = cells.is_thin ? blot.cell : next_to(blot.cell, side);
    const auto x = static_cast<std::size_t>(cell.x);
    const auto y = static_cast<std::size_t>(cell.y);
    if (beyond[index_of(side)] > least && x < cells.width() && y < cells.height() &&
        cells.is_open(cell, side))
      cells.doubt(x, y, true, cells.is_thin ? std::optional(side) : std::nullopt);
  }
}

}  // namespace

std::set<std::size_t> find_marks(const std::vector<Patch>& patches, const ReadOptions& options,
                                 Drawing& drawing) {
  drawing.marks.clear();
  drawing.has_other_marks = false;
  std::vector<Blot> blots = candidates(patches, drawing);
  const bool is_lone_end = blots.size() == 1 && (options.starts.empty() || options.goals.empty()) &&
                           pairs_with_the_opening(blots[0], patches, drawing);
  if (blots.size() != 2 && !is_lone_end) return {};
  const auto is_astray = [&](const Blot& blot) {
    return blot.outside > 0.3 && !is_at_an_opening(blot, drawing.cells);
  };
  if (!drawing.cells.is_thin &&
      (!border_of(drawing.cells).is_walled || std::ranges::any_of(blots, is_astray))) {
    grow(drawing, blots);
    for (Blot& blot : blots) blot = Blot(*blot.patch, drawing.cells.lattice);
  }
  if (std::ranges::any_of(blots, is_astray) || (!is_lone_end && blots[0].cell == blots[1].cell))
    return {};

  std::ranges::sort(blots, {}, &Blot::cell);
  std::set<std::size_t> colours;
  for (const Blot& blot : blots) {
    colours.insert(blot.patch->colour);
    drawing.marks.push_back(
        {drawing.inks.colours[blot.patch->colour].rgb, cells_under(blot, drawing.cells)});
    const auto x = static_cast<std::size_t>(blot.cell.x);
    const auto y = static_cast<std::size_t>(blot.cell.y);
    if (drawing.marks.back().cells.size() == 1) doubt_what_is_hidden(blot, drawing.cells);
    if (!drawing.cells.is_thin) drawing.cells.kinds[y * drawing.cells.width() + x] = 0;
  }
  return colours;
}

}  // namespace mazelint::detail
