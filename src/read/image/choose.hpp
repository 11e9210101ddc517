#pragma once

// Step 6: which of the readings that the crops and lattices give is to be believed.

#include "read/image/cells.hpp"

namespace mazelint::detail {

/// None if no reading explains the pixels. `cell_size` is the user's, or 0.
std::optional<Cells> choose_reading(const Inks& inks, double cell_size);

}  // namespace mazelint::detail
