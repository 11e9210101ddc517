#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bits/layout.hpp"

namespace mazelint::detail {

/// Where a map lies along one axis, in a unit that it shares with its neighbours.
struct Extent {
  double begin = 0;
  double end = 0;
  double grid = 0;  ///< Where its first cell begins.
  double cell = 1;
  int first = 0;  ///< That cell's coordinate.
  int count = 0;

  void shift(double by) {
    begin += by;
    end += by;
    grid += by;
  }
};

struct Placement {
  std::string plane;  ///< Only maps on the same plane can touch.
  Extent x;
  Extent y;
};

/// A cell on one map's border, and the cell of another map that a step outwards would end on.
struct Seam {
  std::size_t map = 0;
  Cell cell;
  Direction side = Direction::up;
  std::size_t other_map = 0;
  Cell other_cell;
};

/// Two maps that lie partly on one another, if there are any.
std::optional<std::pair<std::size_t, std::size_t>> find_overlap(
    const std::vector<std::optional<Placement>>& maps);

/// Wherever the maps lie edge to edge, whatever their tiles. Time is O(border * log(maps)).
std::vector<Seam> find_seams(const std::vector<std::optional<Placement>>& maps);

}  // namespace mazelint::detail
