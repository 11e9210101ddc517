#pragma once

// Which symbols a tile has.

#include <vector>

#include "draw/caption.hpp"

namespace mazelint::detail {

/// `scale` and `offset` are in cells, from the cell's middle.
struct TileMark {
  Symbol symbol;
  Look look{};
  double scale = 1;
  Point offset{};
};

/// Links and limits on movement. A world's tiles have lost their links, so those come from `own`.
std::vector<TileMark> movement_marks(const Tile& tile, const Tile& own, bool is_over_art);

/// Up to four share a cell, each in a quarter. Over art, even one takes only a quarter.
std::vector<TileMark> key_marks(const Tile& tile, Caption& numbers, bool is_over_art);

}  // namespace mazelint::detail
