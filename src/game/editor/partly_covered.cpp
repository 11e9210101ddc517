// The open cells that walls off the grid's lines reach into.

#include "game/editor/painted_level.hpp"

#include <algorithm>

namespace mazelint::detail {

/// For each thing, whether it is a wall that does not lie on the grid's lines.
std::vector<bool> PaintedLevel::askew_walls(const std::vector<Interpretation>& meanings) const {
  std::vector<bool> is_askew(meanings.size());
  const auto note = [&](std::size_t thing, bool is_on_lines) {
    if (meanings[thing].traits.tile.wall && !is_on_lines) is_askew[thing] = true;
  };
  for (const TileLayer& layer : level_.layers) {
    if (!pixels_.is_on_lines(layer.offset))
      layer.runs.for_each([&](const TileRun& run) { note(run.thing, false); });
  }
  for (const Object& object : level_.objects) {
    for (const Outline& outline : object.extent(true)) {
      if (!outline.has_area()) continue;
      note(object.thing, outline.shape == Shape::rectangle &&
                             std::ranges::all_of(outline.corners(), [&](Point corner) {
                               return pixels_.is_on_lines(corner);
                             }));
    }
  }
  return is_askew;
}

/// Method: the walls that do not lie on the grid's lines are drawn again on a grid eight times as
/// fine, which gives each cell a bit for each of its parts.
std::vector<Cell> PaintedLevel::partly_covered(const std::vector<Interpretation>& meanings) {
  constexpr int kParts = 8;
  const Cell first = layout().origin();
  const std::vector<bool> is_askew = askew_walls(meanings);
  if (std::ranges::count(is_askew, true) == 0 ||
      std::max(layout().width(), layout().height()) > kMaxSide / kParts)
    return {};
  std::map<Cell, Bits> parts;
  PixelGrid fine({kParts * layout().width(), kParts * layout().height(), {}},
                 pixels_.cell_size() * (1.0 / kParts), pixels_.corner_of(first));
  fine.for_each_piece(
      level_, [&](std::size_t thing) { return is_askew[thing]; },
      [&](std::size_t, const std::vector<CellRun>& runs) {
        for (const auto& [begin, length] : runs) {
          for (int x = begin.x, count = 0; x < begin.x + length; x += count) {
            count = std::min(kParts - x % kParts, begin.x + length - x);
            const Cell cell{first.x + x / kParts, first.y + begin.y / kParts};
            if (!tile(cell).wall)
              parts[cell] |= ((Bits{1} << count) - 1) << (begin.y % kParts * kParts + x % kParts);
          }
        }
      },
      true);
  std::vector<Cell> cells;
  for (const auto& [cell, covered] : parts) {
    if (3 * count_bits(covered) > Bits{kParts} * kParts) cells.push_back(cell);
  }
  return cells;
}

}  // namespace mazelint::detail
