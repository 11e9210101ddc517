#pragma once

#include "maze/atlas.hpp"
#include "mazelint/fix.hpp"

namespace mazelint::detail {

/// The tile after an edit of the whole cell.
Tile edited(Tile tile, EditKind kind);

/// Every way across the edge of a world's map, whatever the tiles on either side.
std::vector<Passage> all_seams(const Atlas& atlas);

}  // namespace mazelint::detail
