// What a finished reading looks like as a maze.

#include "read/image/cells.hpp"

#include <algorithm>
#include <array>

#include "read/thin_walls.hpp"

namespace mazelint::detail {

std::optional<std::size_t> steps_of_route(const Cells& thin) {
  if (thin.width() % 2 != 0 || thin.height() % 2 != 0) return std::nullopt;
  std::size_t steps = 0;
  for (int y = 1; y < static_cast<int>(thin.height()); ++y) {
    for (int x = 1 + y % 2; x < static_cast<int>(thin.width()); x += 2) {
      // This post is halfway along a side of the coarse lattice, and along a step of the route.
      const bool is_upright = !thin.is_open({x, y}, Direction::left);
      const bool is_level = !thin.is_open({x, y}, Direction::up);
      if ((is_upright && is_level) || is_upright == thin.is_open({x, y - 1}, Direction::left) ||
          is_level == thin.is_open({x - 1, y}, Direction::up)) {
        return std::nullopt;
      }
      steps += (x % 2 == 1 ? is_upright : is_level) ? 1 : 0;
    }
  }
  return steps;
}

double share_of_lines_in_use(const Cells& cells) {
  std::array used{std::vector<bool>(cells.width()), std::vector<bool>(cells.height())};
  for (std::size_t y = 0; y < cells.height(); ++y) {
    for (std::size_t x = 0; x < cells.width(); ++x) {
      const std::uint8_t kind = cells.at(x, y);
      if (x > 0 &&
          (cells.is_thin ? kind & side_bit(Direction::left) : kind ^ cells.at(x - 1, y)) != 0)
        used[0][x] = true;
      if (y > 0 &&
          (cells.is_thin ? kind & side_bit(Direction::up) : kind ^ cells.at(x, y - 1)) != 0)
        used[1][y] = true;
    }
  }
  const auto share = [](const std::vector<bool>& lines) {
    return static_cast<double>(std::ranges::count(lines, true)) /
           std::max(1.0, static_cast<double>(lines.size()) - 1);
  };
  return std::min(share(used[0]), share(used[1]));
}

Border border_of(const Cells& cells) {
  const auto right = static_cast<int>(cells.width()) - 1;
  const auto bottom = static_cast<int>(cells.height()) - 1;
  Border border{.is_walled = true};
  Cell cell;
  bool was_open = cells.is_open(cell, Direction::left);
  for (const Direction side : kDirections) {
    const int length = (is_vertical(side) ? right : bottom) + 1;
    int open = 0;
    for (int step = 0; step < length; ++step) {
      if (step > 0) cell = next_to(cell, turned(side, 1));
      const bool is_open = cells.is_open(cell, side);
      border.openings += is_open && !was_open ? 1 : 0;
      open += is_open ? 1 : 0;
      was_open = is_open;
    }
    border.is_walled = border.is_walled && open <= std::max(2, length / 6) && open < length;
  }
  return border;
}

bool has_corridor_all_around(const Cells& cells) {
  const int inset = cells.is_thin ? 0 : 1;
  Cell cell{inset, inset};
  for (const Direction side : kDirections) {
    const auto length = static_cast<int>(is_vertical(side) ? cells.width() : cells.height());
    for (int step = 1 + 2 * inset; step < length; ++step) {
      if (!cells.is_open(cell, turned(side, 1))) return false;
      cell = next_to(cell, turned(side, 1));
    }
  }
  return true;
}

Thickness thickness_of(const Cells& blocks) {
  std::array<double, 2> all{1e-9, 1e-9};
  std::array<double, 2> narrow{};
  std::array<double, 2> deep{};
  const std::size_t width = blocks.width();
  const std::size_t height = blocks.height();
  // A sample of the rows tells enough of a large picture.
  for (std::size_t y = 0; y < height; y += 1 + 2 * (width * height >> 22U)) {
    for (std::size_t x = 0; x < width; ++x) {
      const std::uint8_t kind = blocks.at(x, y);
      const auto is_alike = [&](int right, int down) {
        const std::size_t column = x + static_cast<std::size_t>(right);
        const std::size_t row = y + static_cast<std::size_t>(down);
        return column < width && row < height && blocks.at(column, row) == kind;
      };
      const int across = is_alike(-1, 0) + is_alike(1, 0);
      const int down = is_alike(0, -1) + is_alike(0, 1);
      ++all[kind];
      narrow[kind] += across == 0 || down == 0;
      deep[kind] += across + down == 4 && is_alike(-1, -1) && is_alike(1, -1) && is_alike(-1, 1) &&
                    is_alike(1, 1);
    }
  }
  return {std::min(narrow[0] / all[0], narrow[1] / all[1]),
          std::max(deep[0] / all[0], deep[1] / all[1])};
}

}  // namespace mazelint::detail
