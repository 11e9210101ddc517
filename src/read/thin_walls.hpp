#pragma once

#include <vector>

#include "bits/direction.hpp"
#include "maze/legend.hpp"

namespace mazelint::detail {

/// In a thin-wall maze, a cell's kind is the sum of its walls' bits, plus this times its mark.
inline constexpr Kind kKindsAMark = 16;

/// Every mark with every set of walls. The default is plain floor alone.
inline SharedLegend thin_wall_legend(const std::vector<Legend::Item>& marks = {{}}) {
  std::vector<std::optional<Legend::Item>> items;
  for (const Legend::Item& mark : marks) {
    for (Kind walls = 0; walls < kKindsAMark; ++walls) {
      Legend::Item item = mark;
      for (const Direction side : kDirections) {
        if ((walls & side_bit(side)) != 0) item.tile.thin_walls.add(side);
      }
      items.emplace_back(std::move(item));
    }
  }
  return std::make_shared<const Legend>(std::move(items));
}

}  // namespace mazelint::detail
