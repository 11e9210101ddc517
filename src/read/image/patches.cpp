#include "read/image/colours.hpp"

#include <algorithm>
#include <queue>

namespace mazelint::detail {
namespace {

Patch flood(const Inks& inks, std::size_t first_x, std::size_t first_y, std::vector<bool>& seen) {
  const Bitmap& bitmap = *inks.bitmap;
  Patch patch{inks.colour_at(first_x, first_y), 0, {{{first_x, first_x}, {first_y, first_y}}}};
  std::queue<std::array<std::size_t, 2>> work;
  const auto visit = [&](std::size_t x, std::size_t y) {
    if (x >= bitmap.width || y >= bitmap.height || seen[y * bitmap.width + x] ||
        inks.colour_at(x, y) != patch.colour) {
      return;
    }
    seen[y * bitmap.width + x] = true;
    work.push({x, y});
  };
  for (visit(first_x, first_y); !work.empty(); work.pop()) {
    const auto [x, y] = work.front();
    ++patch.pixels;
    patch.middle = patch.middle + Point{static_cast<double>(x) + 0.5, static_cast<double>(y) + 0.5};
    patch.box = {{{std::min(patch.box[0].begin, x), std::max(patch.box[0].end, x + 1)},
                  {first_y, std::max(patch.box[1].end, y + 1)}}};
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  patch.middle = patch.middle * (1 / static_cast<double>(patch.pixels));
  return patch;
}

}  // namespace

std::vector<Patch> patches_of(const Inks& inks) {
  std::vector<Patch> patches;
  const Bitmap& bitmap = *inks.bitmap;
  std::vector<bool> seen(bitmap.width * bitmap.height);
  for (std::size_t y = 0; y < bitmap.height; ++y) {
    for (std::size_t x = 0; x < bitmap.width; ++x) {
      if (inks.colour_at(x, y) != Inks::kNoColour && !seen[y * bitmap.width + x])
        patches.push_back(flood(inks, x, y, seen));
    }
  }
  std::ranges::stable_sort(patches, std::greater(), &Patch::pixels);
  return patches;
}

}  // namespace mazelint::detail
