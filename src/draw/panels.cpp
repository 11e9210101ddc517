// Method: going out from the start, each map takes the free place nearest to the side of the map by
// which it is entered. Maps that nothing leads to go on shelves underneath.

#include "draw/panels.hpp"

#include <numeric>

#include "draw/scene/scene.hpp"
#include "maze/grid.hpp"

namespace mazelint::detail {
namespace {

constexpr std::size_t kMostPlacedByLinks = 400;
constexpr double kWidest = 3600;

Panel panel_of(const Grid& grid, Cell first, Cell last) {
  const Address address = grid.address(first);
  return {{last.x - first.x + 1, last.y - first.y + 1, first},
          address.cell,
          shortened(address.map, 34)};
}

Direction nearest_side(const Layout& map, Cell cell) {
  const std::array gaps{cell.y - map.origin().y, map.last().x - cell.x, map.last().y - cell.y,
                        cell.x - map.origin().x};
  return kDirections[static_cast<std::size_t>(std::ranges::min_element(gaps) - gaps.begin())];
}

class Arranger {
 public:
  Arranger(std::vector<Panel>& panels, double cell_side, double margin)
      : panels_(panels), cell_side_(cell_side), margin_(margin), boxes_(panels.size()) {}

  void place_by_links(const Grid& grid) {
    std::vector<std::vector<const Passage*>> exits(panels_.size());
    for (const Passage& passage : grid.passages()) {
      if (grid.is_open(passage)) exits[grid.layout.map_at(passage.from)].push_back(&passage);
    }
    // Maps that really lie edge to edge have the first claim to a place.
    for (std::vector<const Passage*>& each : exits)
      std::ranges::stable_partition(each, &Passage::is_seam);
    put(grid.layout.map_at(grid.first_start), {});
    for (std::size_t next = 0; next < placed_.size();) {
      const std::size_t parent = placed_[next++];
      for (const Passage* exit : exits[parent]) {
        const std::size_t child = grid.layout.map_at(exit->to);
        if (!boxes_[child] && placed_.size() < kMostPlacedByLinks)
          put_near(child, beside(parent, child, *exit));
      }
    }
    for (std::size_t index = 0; index < panels_.size(); ++index)
      panels_[index].is_aside = !boxes_[index];
  }

  Point finish() {
    double area = 0;
    for (std::size_t index = 0; index < panels_.size(); ++index)
      area += size_of(index).x * size_of(index).y;
    const double right =
        all_.low.x + std::max({all_.high.x - all_.low.x, 1.2 * std::sqrt(area), 1400.0});
    Point pen{all_.low.x, all_.high.y};
    std::vector<std::size_t> order(panels_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
      return panels_[index].is_aside ? -size_of(index).y : 0;
    });
    for (const std::size_t index : order) {
      if (boxes_[index]) continue;
      if (pen.x > all_.low.x && pen.x + size_of(index).x > right) pen = {all_.low.x, all_.high.y};
      put(index, pen);
      pen.x += size_of(index).x;
    }
    for (std::size_t index = 0; index < panels_.size(); ++index)
      panels_[index].corner = box(index).low - all_.low + inset_of(index);
    return all_.high - all_.low;
  }

 private:
  [[nodiscard]] Bounds box(std::size_t index) const { return boxes_[index].value_or(Bounds{}); }

  /// From the corner of its box to that of its cells.
  [[nodiscard]] Point inset_of(std::size_t index) const {
    const Panel& panel = panels_[index];
    const double numbers = std::max(
        text_width(std::to_string(panel.numbered_from.y), kRulerSize),
        text_width(std::to_string(panel.numbered_from.y + panel.cells.height()), kRulerSize));
    return {std::ceil(std::max(margin_, numbers + 10)),
            std::max(margin_, 20.0) + (panel.title.empty() ? 0 : kTitleSize + 3)};
  }

  [[nodiscard]] Point size_of(std::size_t index) const {
    const Panel& panel = panels_[index];
    const double width =
        std::max(panel.cells.width() * cell_side_, text_width(panel.title, kTitleSize));
    return inset_of(index) + Point{std::ceil(width + margin_),
                                   std::ceil(panel.cells.height() * cell_side_ + margin_)};
  }

  [[nodiscard]] Point offset_of(std::size_t index, Cell cell) const {
    const Cell first = panels_[index].cells.origin();
    return inset_of(index) + Point{1.0 * (cell.x - first.x), 1.0 * (cell.y - first.y)} * cell_side_;
  }

  /// Against that side of the parent, with the two ends of the passage in line.
  [[nodiscard]] Point beside(std::size_t parent, std::size_t child, const Passage& exit) const {
    const Direction side = exit.is_seam ? exit.direction.value_or(Direction::up)
                                        : nearest_side(panels_[parent].cells, exit.from);
    return against(box(parent), side, size_of(child),
                   box(parent).low + offset_of(parent, exit.from) - offset_of(child, exit.to));
  }

  static Point against(Bounds other, Direction side, Point size, Point wish) {
    Point at{std::clamp(std::round(wish.x), other.low.x - size.x, other.high.x),
             std::clamp(std::round(wish.y), other.low.y - size.y, other.high.y)};
    const std::array edges{other.low.y - size.y, other.high.x, other.high.y, other.low.x - size.x};
    (is_vertical(side) ? at.y : at.x) = edges[index_of(side)];
    return at;
  }

  void put_near(std::size_t index, Point wish) {
    const Point size = size_of(index);
    std::vector<Point> places;
    for (const std::size_t other : placed_) {
      for (const Direction side : kDirections)
        places.push_back(against(box(other), side, size, wish));
    }
    std::ranges::stable_sort(places, {},
                             [&](Point at) { return std::hypot(at.x - wish.x, at.y - wish.y); });
    const auto is_free = [&](Point at) {
      const Bounds grown = bounds_of({all_.low, all_.high, at, at + size});
      return grown.high.x - grown.low.x <= kWidest && grown.high.y - grown.low.y <= kWidest &&
             std::ranges::none_of(placed_, [&](std::size_t other) {
               return at.x < box(other).high.x && at.y < box(other).high.y &&
                      box(other).low.x < at.x + size.x && box(other).low.y < at.y + size.y;
             });
    };
    if (const auto place = std::ranges::find_if(places, is_free); place != places.end())
      put(index, *place);
  }

  void put(std::size_t index, Point at) {
    boxes_[index] = {at, at + size_of(index)};
    placed_.push_back(index);
    all_ = bounds_of({all_.low, all_.high, at, at + size_of(index)});
  }

  std::vector<Panel>& panels_;
  double cell_side_;
  double margin_;
  std::vector<std::optional<Bounds>> boxes_;
  std::vector<std::size_t> placed_;
  Bounds all_;
};

}  // namespace

std::vector<Panel> whole_maps(const Grid& grid) {
  std::vector<Panel> panels;
  for (const Layout& map : grid.layout.maps())
    panels.push_back(panel_of(grid, map.origin(), map.last()));
  return panels;
}

std::vector<Panel> crops(const Grid& grid, const Subjects& subjects) {
  constexpr Cell kAround{7, 5};
  std::vector<Panel> panels;
  for (auto [first, last] : subjects) {
    const Layout& map = grid.layout.around(first);
    first = {std::max(first.x - kAround.x, map.origin().x),
             std::max(first.y - kAround.y, map.origin().y)};
    last = {std::min(last.x + kAround.x, map.last().x), std::min(last.y + kAround.y, map.last().y)};
    for (auto other = panels.begin(); other != panels.end();) {
      const Cell low = other->cells.origin();
      const Cell high = other->cells.last();
      if (low.x > last.x || low.y > last.y || high.x < first.x || high.y < first.y) {
        ++other;
        continue;
      }
      first = {std::min(first.x, low.x), std::min(first.y, low.y)};
      last = {std::max(last.x, high.x), std::max(last.y, high.y)};
      panels.erase(other);
      other = panels.begin();
    }
    panels.push_back(panel_of(grid, first, last));
  }
  return panels;
}

Point arrange(const Grid& grid, std::vector<Panel>& panels, double cell_side, double margin) {
  Arranger arranger(panels, cell_side, margin);
  const auto is_its_map = [&](const Panel& panel) {
    return grid.layout.map_at(panel.cells.origin()) ==
           static_cast<std::size_t>(&panel - panels.data());
  };
  if (grid.joined && panels.size() == grid.layout.maps().size() &&
      std::ranges::all_of(panels, is_its_map))
    arranger.place_by_links(grid);
  return arranger.finish();
}

}  // namespace mazelint::detail
