#pragma once

#include <string>
#include <vector>

#include "maze/grid.hpp"
#include "support/geometry.hpp"

namespace mazelint::detail {

/// A rectangle of the grid in a picture: a map, or a crop of one.
struct Panel {
  Layout cells;
  Cell numbered_from;  ///< The coordinates of its top left cell in its own map.
  std::string title{};
  Point corner{};         ///< In the picture.
  bool is_aside = false;  ///< No link leads to it from the start, so its own links are not drawn.
};

inline constexpr double kTitleSize = 13;
inline constexpr double kRulerSize = 10;

/// One for each map.
std::vector<Panel> whole_maps(const Grid& grid);

/// Rectangles by their first and last cells. None crosses maps.
using Subjects = std::vector<std::pair<Cell, Cell>>;

/// Their surroundings. Crops that overlap are joined.
std::vector<Panel> crops(const Grid& grid, const Subjects& subjects);

/// Sets the corners, with `margin` and room for titles and rulers around each panel. A world's maps
/// lie beside those that lead to them. Returns the size of it all.
Point arrange(const Grid& grid, std::vector<Panel>& panels, double cell_side, double margin);

}  // namespace mazelint::detail
