#pragma once

#include "game/draft.hpp"

namespace mazelint::detail {

/// Paints the levels of one file, and joins or cuts the links between them.
void paint_levels(Drafts& drafts, const Setting& setting);

/// The cells of a painted level, after the warnings about it.
Builder cells_of_level(Draft& draft, const Setting& setting);

/// Gives a sentence about a tile that lies on a wall the code for what is lost with it.
Message buried(const Tile& tile, const Message& sentence);

}  // namespace mazelint::detail
