#pragma once

// What ledges and heights do to the steps of a grid.

#include <map>
#include <set>

#include "maze/grid.hpp"

namespace mazelint::detail {

/// The neighbours of cells, also where two maps meet.
class Terrain {
 public:
  struct Jump {
    Cell from;
    Direction direction;
    Cell ledge;
    std::optional<Cell> landing;  ///< None off the map.
  };

  explicit Terrain(const Grid& grid);

  [[nodiscard]] std::optional<Cell> beside(Cell cell, Direction side) const;
  /// Every step onto a ledge in its direction, legal or not.
  [[nodiscard]] const std::vector<Jump>& jumps() const { return jumps_; }
  /// The walls that a jump could land in.
  [[nodiscard]] const std::set<Cell>& landing_walls() const { return landing_walls_; }
  /// Whether a player on the cell may leave it that way.
  [[nodiscard]] bool lets_out(Cell cell, Direction direction) const;

 private:
  const Grid& grid_;
  std::map<std::pair<Cell, Direction>, Cell> seams_;
  std::vector<Jump> jumps_;
  std::set<Cell> landing_walls_;
};

}  // namespace mazelint::detail
