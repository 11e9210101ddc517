// Finds the cells in a picture of a maze. A reading is taken only if every pixel agrees with it.

#include "read/image/png.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "read/ends.hpp"
#include "read/image/bitmap.hpp"
#include "read/sample.hpp"
#include "read/thin_walls.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// A rectangle of a bitmap.
struct View {
  const std::uint8_t* corner = nullptr;
  std::size_t pitch = 0;
  std::size_t width = 0;
  std::size_t height = 0;

  [[nodiscard]] std::uint8_t at(std::size_t x, std::size_t y) const {
    return corner[y * pitch + x];
  }
};

/// The smallest rectangle that holds all walls; empty if there are none.
View cropped(const View& all) {
  std::size_t left = all.width;
  std::size_t top = all.height;
  std::size_t right = 0;
  std::size_t bottom = 0;
  for (std::size_t y = 0; y < all.height; ++y) {
    const std::string_view row(reinterpret_cast<const char*>(all.corner + y * all.pitch),
                               all.width);
    if (row.find(1) == std::string_view::npos) continue;
    left = std::min(left, row.find(1));
    right = std::max(right, row.rfind(1) + 1);
    top = std::min(top, y);
    bottom = y + 1;
  }
  if (right == 0) return {};
  return {all.corner + top * all.pitch + left, all.pitch, right - left, bottom - top};
}

/// What the runs of equal pixels, across and down, say about the drawing.
struct Runs {
  std::array<std::size_t, 2> shortest{SIZE_MAX, SIZE_MAX};  ///< Of floor, and of wall.
  std::size_t divisor = 0;                                  ///< Of all lengths.

  void add(std::uint8_t pixel, std::size_t length) {
    shortest[pixel] = std::min(shortest[pixel], length);
    if (divisor != 1) divisor = std::gcd(divisor, length);
  }
};

Runs measure_runs(const View& view) {
  Runs runs;
  std::vector<std::size_t> run_tops(view.width);
  for (std::size_t y = 0; y < view.height; ++y) {
    for (std::size_t x = 0, run_left = 0; x < view.width; ++x) {
      const std::uint8_t pixel = view.at(x, y);
      if (x + 1 == view.width || view.at(x + 1, y) != pixel) {
        runs.add(pixel, x + 1 - std::exchange(run_left, x + 1));
      }
      if (y + 1 == view.height || view.at(x, y + 1) != pixel) {
        runs.add(pixel, y + 1 - std::exchange(run_tops[x], y + 1));
      }
    }
    if (runs.shortest[0] == 1 && runs.shortest[1] == 1) break;  // Nothing can change any more.
  }
  return runs;
}

/// Any picture is made of one-pixel blocks. In a maze drawn so, few lie inside a 3x3 patch.
bool is_drawn_in_single_pixels(const View& view) {
  std::array<std::size_t, 2> all{};
  std::array<std::size_t, 2> inside{};
  for (std::size_t y = 1; y + 1 < view.height; ++y) {
    for (std::size_t x = 1; x + 1 < view.width; ++x) {
      unsigned sum = 0;
      for (std::size_t row = y - 1; row <= y + 1; ++row) {
        sum += view.at(x - 1, row) + view.at(x, row) + 0U + view.at(x + 1, row);
      }
      ++all[view.at(x, y)];
      inside[view.at(x, y)] += sum % 9 == 0 ? 1 : 0;
    }
  }
  return inside[0] * 4 <= all[0] && inside[1] * 4 <= all[1];
}

/// Whether all cells are floor and each wall is all there or all absent. Posts may be anything,
/// since drawing programs end their lines in different ways.
bool fits_thin_walls(const View& view, std::size_t wall, std::size_t pitch) {
  const auto slot_start = [&](std::size_t at) {
    return at - at % pitch + (at % pitch < wall ? 0 : wall);
  };
  for (std::size_t y = 0; y < view.height; ++y) {
    const bool on_line = y % pitch < wall;
    const std::size_t top = slot_start(y);
    for (std::size_t x = 0; x < view.width; ++x) {
      const bool on_column = x % pitch < wall;
      if (on_line && on_column) continue;
      if (view.at(x, y) != (on_line || on_column ? view.at(slot_start(x), top) : 0)) return false;
    }
  }
  return true;
}

/// The largest distance from one wall to the next that fits, or 0.
std::size_t find_pitch(const View& view, std::size_t wall) {
  if (std::min(view.width, view.height) <= wall) return 0;
  const std::size_t common = std::gcd(view.width - wall, view.height - wall);
  for (std::size_t pitch = common; pitch > wall; --pitch) {
    if (common % pitch == 0 && pitch != 2 * wall && fits_thin_walls(view, wall, pitch))
      return pitch;
  }
  return 0;
}

template <class KindAt>
void emit_cells(Reading& reading, std::size_t width, std::size_t height, const SharedLegend& legend,
                const std::string& how, KindAt kind_at) {
  Builder builder({static_cast<int>(width), static_cast<int>(height), {}}, legend);
  std::vector<std::uint8_t> row(width);
  for (std::size_t y = 0; y < height; ++y) {
    for (std::size_t x = 0; x < width; ++x) row[x] = kind_at(x, y);
    builder.add_row(row);
  }
  reading.assume("picture-reading",
                 fmt::format("read the picture as {} by {} cells, {}, with {} as wall", width,
                             height, how, reading.options.invert ? "light" : "dark"),
                 {{.option = Option::cell_size}, {"or", Option::invert}});
  reading.emit(finish_with_ends(reading, std::move(builder),
                                {.openings = true, .micromouse = legend->has_thin_walls()}));
}

void emit_blocks(Reading& reading, const View& view, std::size_t side) {
  if (view.width % side != 0 || view.height % side != 0) {
    reading.fail("no-lattice",
                 fmt::format("the maze is {} by {} pixels, which cells of {} do not divide",
                             view.width, view.height, side),
                 0, 0, {{"choose another", Option::cell_size}});
  }
  Palette palette;
  palette.kind_of({});
  palette.kind_of({.wall = true});
  emit_cells(reading, view.width / side, view.height / side, palette.legend(),
             "each a block of " + counted(side, "pixel") + " a side",
             [&](std::size_t x, std::size_t y) {
               return view.at(x * side + side / 2, y * side + side / 2);
             });
}

void emit_thin_walls(Reading& reading, const View& view, std::size_t wall, std::size_t pitch) {
  emit_cells(reading, view.width / pitch, view.height / pitch, thin_wall_legend(),
             fmt::format("between thin walls {} pixels apart", pitch),
             [&](std::size_t x, std::size_t y) {
               const std::size_t left = x * pitch;
               const std::size_t top = y * pitch;
               return static_cast<std::uint8_t>(
                   view.at(left + wall, top) * wall_bit(Direction::up) +
                   view.at(left + pitch, top + wall) * wall_bit(Direction::right) +
                   view.at(left + wall, top + pitch) * wall_bit(Direction::down) +
                   view.at(left, top + wall) * wall_bit(Direction::left));
             });
}

}  // namespace

bool is_png(Sample& sample) { return sample.head().starts_with("\x89PNG"); }

void read_png(Reading& reading) {
  const Bitmap bitmap = decode_png(reading);
  const View all{bitmap.pixels.data(), bitmap.width, bitmap.width, bitmap.height};
  const auto cell_size = static_cast<std::size_t>(std::max(reading.options.cell_size, 0));
  if (cell_size == 1) return emit_blocks(reading, all, 1);
  const View view = cropped(all);
  if (view.width == 0)
    reading.fail("no-lattice", "the picture has no walls", 0, 0,
                 {{"to swap dark and light, use", Option::invert}});

  const Runs runs = measure_runs(view);
  const auto [corridor, wall] = runs.shortest;
  if (cell_size > 1) {
    const bool is_pitch = wall < cell_size && view.width % cell_size == wall &&
                          view.height % cell_size == wall &&
                          std::min(view.width, view.height) > cell_size;
    return is_pitch ? emit_thin_walls(reading, view, wall, cell_size)
                    : emit_blocks(reading, view, cell_size);
  }
  if (corridor == wall && wall == runs.divisor) {
    if (wall > 1 || (!bitmap.is_shaded && is_drawn_in_single_pixels(view)))
      return emit_blocks(reading, view, wall);
  }
  if (const std::size_t pitch = find_pitch(view, wall))
    return emit_thin_walls(reading, view, wall, pitch);
  std::vector<Advice> advice{{"for a pixel a cell, use", Option::cell_size, {"1"}},
                             {"for light walls, use", Option::invert}};
  if (runs.divisor > 1)
    advice.insert(advice.begin(),
                  {"for blocks, use", Option::cell_size, {std::to_string(runs.divisor)}});
  reading.fail("no-lattice",
               "no lattice of walls and corridors fits this picture, which may be a photo, "
               "blurred, resized or round",
               0, 0, advice);
}

}  // namespace mazelint::detail
