#pragma once

#include "game/editor/interpret.hpp"
#include "game/editor/pixel_grid.hpp"

namespace mazelint::detail {

/// The grid of the layers that hold walls, else the level's own. Throws `Error` if it has too many
/// cells, or those layers disagree.
PixelGrid choose_grid(const Level& level, const std::vector<Interpretation>& meanings,
                      std::uint64_t max_cells);

}  // namespace mazelint::detail
