#pragma once

// Step 4: the evenly spaced lines that the edges lie on.

#include <algorithm>
#include <optional>

#include "read/image/edges.hpp"

namespace mazelint::detail {

/// The cells along one axis, in pixels.
struct Ruler {
  double origin = 0;
  double pitch = 1;
  std::size_t cells = 0;
  double line = 0;  ///< How thick the lines between the cells are.

  [[nodiscard]] double corridor() const { return pitch - line; }
  /// Whole numbers are the boundaries of cells.
  [[nodiscard]] double at(double cell) const { return origin + cell * pitch; }
  [[nodiscard]] double cell_of(double pixel) const { return (pixel - origin) / pitch; }
};

struct Lattice {
  std::array<Ruler, 2> rulers{};  ///< Across, then down.
  bool is_exact = false;          ///< No edge is off its place.
  bool has_every_edge = false;    ///< None was left out as too weak.

  // Means of the two axes.
  [[nodiscard]] double pitch() const { return (rulers[0].pitch + rulers[1].pitch) / 2; }
  [[nodiscard]] double line() const { return (rulers[0].line + rulers[1].line) / 2; }

  [[nodiscard]] double least_pitch() const { return std::min(rulers[0].pitch, rulers[1].pitch); }
  [[nodiscard]] double least_corridor() const {
    return std::min(rulers[0].corridor(), rulers[1].corridor());
  }
  [[nodiscard]] bool is_oblong() const { return least_pitch() < 0.975 * pitch(); }
};

struct Fitting {
  double least_share = 0;  ///< Weaker edges are left out.
  double pitch = 0;        ///< The user's, or 0.
  double rule = 0;         ///< Edges of blocks that are nearer than this are one.
  bool is_oblong = false;  ///< Each axis is measured alone, and their pitches must differ.
};

/// Ink begins on one side of each line and ends on the other: thin walls, ruled cells, or blocks of
/// which every second row and column holds the walls.
std::optional<Lattice> fit_lines(const std::array<Profile, 2>& profiles, const Fitting& fitting);

/// Ink may begin or end on any boundary between cells.
std::optional<Lattice> fit_blocks(const std::array<Profile, 2>& profiles, const Fitting& fitting);

/// Blocks of this side, from the area's top left corner.
Lattice blocks_of(const Area& area, double side);

/// The same lattice with as many cells as best fill the area. A part of a cell counts from a half.
Lattice filling(Lattice lattice, const Area& area);

}  // namespace mazelint::detail
