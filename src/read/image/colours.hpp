#pragma once

// Step 7: whether each other colour marks an end, or is wall or floor.

#include "mazelint/read.hpp"
#include "read/image/cells.hpp"

namespace mazelint::detail {

struct ColourMark {
  Rgb rgb{};
  std::vector<Cell> cells{};
};

/// A picture, understood.
struct Drawing {
  Inks inks;
  Cells cells;
  std::vector<ColourMark> marks{};  ///< None, or two in reading order.
  bool has_other_marks = false;     ///< They were not understood.
};

/// None if no reading explains the pixels. `cell_size` is the user's, or 0.
std::optional<Drawing> read_drawing(Inks inks, double cell_size, const ReadOptions& options);

}  // namespace mazelint::detail
