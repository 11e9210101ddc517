#include "draw/overview.hpp"

#include <algorithm>

namespace mazelint::detail {
namespace {

constexpr std::int64_t kPreferredPixels = 2048;
constexpr std::int64_t kMostPixels = 4100;

}  // namespace

Overview::Overview(const Grid& grid, std::int64_t extent)
    : grid_(grid),
      slots_a_cell_(grid.legend->has_thin_walls() ? 2 : 1),
      pixels_a_slot_(std::max<std::int64_t>(1, kPreferredPixels / slots(extent))),
      slots_a_pixel_((slots(extent) + kMostPixels - 1) / kMostPixels) {}

double Overview::cell_side() const {
  return static_cast<double>(slots_a_cell_ * pixels_a_slot_) / static_cast<double>(slots_a_pixel_);
}

/// Nothing for a wall.
std::optional<Shade> Overview::shade_of_slot(const Layout& cells, std::int64_t x, std::int64_t y,
                                             const Shader& shader) const {
  const Cell origin = cells.origin();
  const std::int64_t shift = slots_a_cell_ - 1;
  const Cell cell{origin.x + static_cast<int>(x >> shift), origin.y + static_cast<int>(y >> shift)};
  if (slots_a_cell_ == 2) {
    const bool left =
        x % 2 == 0 &&
        (grid_.has_thin_wall(cell, Direction::left) ||
         (y % 2 == 0 && grid_.has_thin_wall(next_to(cell, Direction::up), Direction::left)));
    const bool up =
        y % 2 == 0 &&
        (grid_.has_thin_wall(cell, Direction::up) ||
         (x % 2 == 0 && grid_.has_thin_wall(next_to(cell, Direction::left), Direction::up)));
    if (left || up) return std::nullopt;
    if (!cells.contains(cell)) return Shade{};
  }
  if (grid_.tile(cell).wall) return std::nullopt;
  return shader(cell);
}

Color Overview::color_of_patch(const Layout& cells, std::int64_t left, std::int64_t top,
                               const Shader& shader) const {
  std::array<std::int64_t, 3> sums{};
  std::int64_t count = 0;
  for (std::int64_t y = top; y < std::min(top + slots_a_pixel_, slots(cells.height())); ++y) {
    for (std::int64_t x = left; x < std::min(left + slots_a_pixel_, slots(cells.width()));
         ++x, ++count) {
      const Shade shade = shade_of_slot(cells, x, y, shader)
                              .value_or(Shade{.color = mixed(kWallColor, kPaper, 0.25)});
      if (shade.is_urgent || slots_a_pixel_ == 1) return shade.color;
      sums = {sums[0] + shade.color.red, sums[1] + shade.color.green, sums[2] + shade.color.blue};
    }
  }
  const auto mean = [&](std::int64_t sum) {
    return static_cast<std::uint8_t>(sum / std::max<std::int64_t>(count, 1));
  };
  return {mean(sums[0]), mean(sums[1]), mean(sums[2])};
}

Image Overview::paint(const Layout& cells, const Shader& shader) const {
  const auto pixels_for = [&](std::int64_t slots) {
    return static_cast<int>((slots + slots_a_pixel_ - 1) / slots_a_pixel_ * pixels_a_slot_);
  };
  Image image{pixels_for(slots(cells.width())), pixels_for(slots(cells.height()))};
  image.pixels.reserve(static_cast<std::size_t>(image.width) *
                       static_cast<std::size_t>(image.height));
  std::vector<Color> row;
  for (std::int64_t y = 0; y < slots(cells.height()); y += slots_a_pixel_) {
    row.clear();
    for (std::int64_t x = 0; x < slots(cells.width()); x += slots_a_pixel_) {
      row.insert(row.end(), static_cast<std::size_t>(pixels_a_slot_),
                 color_of_patch(cells, x, y, shader));
    }
    for (std::int64_t copy = 0; copy < pixels_a_slot_; ++copy)
      image.pixels.insert(image.pixels.end(), row.begin(), row.end());
  }
  return image;
}

}  // namespace mazelint::detail
