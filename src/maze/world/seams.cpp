#include "maze/world/seams.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace mazelint::detail {
namespace {

/// One side of a map.
struct Border {
  Border(const Placement& map, Direction facing)
      : plane(map.plane),
        side(facing),
        along(is_vertical(facing) ? map.x : map.y),
        across(is_vertical(facing) ? map.y : map.x) {}

  [[nodiscard]] bool is_far() const { return side == Direction::right || side == Direction::down; }
  /// Alike for all borders that face this way on one line.
  [[nodiscard]] auto line(Direction facing) const {
    return std::tuple(plane, facing, is_far() ? across.end : across.begin);
  }
  [[nodiscard]] Cell cell(int index) const {
    const int row = across.first + (is_far() ? across.count - 1 : 0);
    return is_vertical(side) ? Cell{along.first + index, row} : Cell{row, along.first + index};
  }
  [[nodiscard]] Cell cell_at(double position) const {
    return cell(static_cast<int>(
        std::clamp(std::floor((position - along.grid) / along.cell), 0.0, along.count - 1.0)));
  }

  std::string_view plane;
  Direction side;
  Extent along;
  Extent across;
};

}  // namespace

std::optional<std::pair<std::size_t, std::size_t>> find_overlap(
    const std::vector<std::optional<Placement>>& maps) {
  std::vector<std::pair<const Placement*, std::size_t>> placed;
  for (std::size_t number = 0; const std::optional<Placement>& map : maps) {
    if (map) placed.emplace_back(&*map, number);
    ++number;
  }
  std::ranges::stable_sort(placed, {}, [](const auto& each) {
    return std::tie(each.first->plane, each.first->x.begin);
  });
  for (auto one = placed.begin(); one != placed.end(); ++one) {
    const Placement& left = *one->first;
    for (auto other = one + 1; other != placed.end() && other->first->plane == left.plane &&
                               other->first->x.begin < left.x.end;
         ++other) {
      if (other->first->y.begin < left.y.end && left.y.begin < other->first->y.end)
        return std::pair(one->second, other->second);
    }
  }
  return std::nullopt;
}

std::vector<Seam> find_seams(const std::vector<std::optional<Placement>>& maps) {
  std::vector<std::pair<std::size_t, Border>> borders;
  std::map<std::tuple<std::string_view, Direction, double>, std::map<double, std::size_t>> lines;
  for (std::size_t map = 0; const std::optional<Placement>& placement : maps) {
    for (const Direction side : kDirections) {
      if (!placement) break;
      const Border& border = borders.emplace_back(map, Border(*placement, side)).second;
      lines[border.line(side)].emplace(border.along.begin, borders.size() - 1);
    }
    ++map;
  }
  std::vector<Seam> seams;
  for (const auto& [map, border] : borders) {
    const auto line = lines.find(border.line(opposite(border.side)));
    for (int index = 0; line != lines.end() && index < border.along.count; ++index) {
      const double centre = border.along.grid + (index + 0.5) * border.along.cell;
      const auto after = line->second.upper_bound(centre);
      if (after == line->second.begin()) continue;
      const auto& [other_map, other] = borders[std::prev(after)->second];
      if (centre < other.along.end)
        seams.push_back({map, border.cell(index), border.side, other_map, other.cell_at(centre)});
    }
  }
  return seams;
}

}  // namespace mazelint::detail
