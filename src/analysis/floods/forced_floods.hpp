#pragma once

#include "analysis/search.hpp"

namespace mazelint::detail {

/// Both floods of a map with mechanics but no keys, into empty planes of its size. `winning` is
/// complete only among the reached cells.
void flood_with_mechanics(Search& search, unsigned threads, Plane& reached, Plane& winning);

}  // namespace mazelint::detail
