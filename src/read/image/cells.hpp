#pragma once

// Step 5: what the pixels say of each cell and wall, and how well that explains them.

#include "mazelint/tile.hpp"
#include "read/image/lattice.hpp"
#include "read/things.hpp"

namespace mazelint::detail {

/// One reading of a picture.
struct Cells {
  Cells(const Lattice& found, bool thin)
      : lattice(found), is_thin(thin), kinds(width() * height()) {}

  [[nodiscard]] std::size_t width() const { return lattice.rulers[0].cells; }
  [[nodiscard]] std::size_t height() const { return lattice.rulers[1].cells; }
  [[nodiscard]] std::uint8_t at(std::size_t x, std::size_t y) const {
    return kinds[y * width() + x];
  }
  [[nodiscard]] bool is_open(Cell cell, Direction side) const;
  /// Whether few enough cells are at odds with their pixels.
  [[nodiscard]] bool is_credible() const { return misfits <= width() * height() / 25; }
  /// Of a block, or with a side of that thin wall.
  void doubt(std::size_t x, std::size_t y, bool is_misfit = true,
             std::optional<Direction> side = {});

  Lattice lattice;
  bool is_thin;
  Buffer<std::uint8_t> kinds;  ///< The bits of a cell's thin walls, or else 1 for a block.
  std::size_t doubts = 0;      ///< The misfits, and cells of an even tone between wall and floor.
  std::size_t misfits = 0;
  std::vector<Unclear> unclear{};  ///< Where those are.
  bool has_stray_ink = false;      ///< Something is drawn inside a cell between thin walls.
  double wall_share = 0;           ///< Of the places for thin walls between cells.
};

/// If the blocks are known to be even throughout, one pixel of each is enough.
Cells sample_blocks(const Inks& inks, const Lattice& lattice, bool are_even = false);
/// Ink inside the cells is no fault if they are known to hold a route.
Cells sample_thin_walls(const Inks& inks, const Lattice& lattice, bool has_route = false);

/// Thin walls may be two drawings that never meet, one on the even lines and one on the odd: a maze
/// of twice the pitch, and a route through its cells in the same tone. If so, that route's steps.
std::optional<std::size_t> steps_of_route(const Cells& thin);

/// Of the inner lines of the lattice, how many have a wall or the edge of a block somewhere. It is
/// that of the axis with less.
double share_of_lines_in_use(const Cells& cells);

struct Border {
  std::size_t openings = 0;
  bool is_walled = false;  ///< For the most part, on every side.
};
Border border_of(const Cells& cells);
/// Just inside the outer wall. There must be three cells each way.
bool has_corridor_all_around(const Cells& cells);

/// Any picture is made of blocks, if they are small enough. In a maze, many are one cell thick.
struct Thickness {
  double narrow = 0;  ///< The share of walls or of floor, whichever is less, that is one thick.
  double deep = 0;    ///< The share, whichever is more, that lies inside a 3 by 3 patch.
};
Thickness thickness_of(const Cells& blocks);

// Step 6: which of the readings that the crops and lattices give is to be believed.

/// None if no reading explains the pixels. `cell_size` is the user's, or 0.
std::optional<Cells> choose_reading(const Inks& inks, double cell_size);

}  // namespace mazelint::detail
