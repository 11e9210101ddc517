#pragma once

// Step 7: whether each other colour marks an end, or is wall or floor.

#include <set>

#include "mazelint/read.hpp"
#include "read/image/cells.hpp"
#include "read/image/crop.hpp"
#include "support/geometry.hpp"

namespace mazelint::detail {

/// Pixels of one other colour that touch.
struct Patch {
  std::size_t colour = 0;
  std::size_t pixels = 0;
  Area box{};
  Point middle{};
};

/// The largest first.
std::vector<Patch> patches_of(const Inks& inks);

struct ColourMark {
  Rgb rgb{};
  std::vector<Cell> cells{};
};

/// A picture, understood.
struct Drawing {
  Inks inks;
  Cells cells;
  std::vector<ColourMark> marks{};  ///< Two in reading order, or one with one opening, or none.
  bool has_other_marks = false;     ///< They were not understood.
};

/// None if no reading explains the pixels. `cell_size` is the user's, or 0.
std::optional<Drawing> read_drawing(Inks inks, double cell_size, const ReadOptions& options);

/// Sets the drawing's marks, and returns their colours. An open field of blocks may grow to the
/// picture's edges, since its marks show that the floor there is no margin.
std::set<std::size_t> find_marks(const std::vector<Patch>& patches, const ReadOptions& options,
                                 Drawing& drawing);

}  // namespace mazelint::detail
