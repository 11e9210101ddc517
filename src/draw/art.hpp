#pragma once

#include "bits/layout.hpp"
#include "draw/scene.hpp"
#include "support/art.hpp"

namespace mazelint::detail {

/// These cells of a level, counted from its top left one, at a whole number of pixels each.
Image paint_art(const Art& art, const Layout& cells, int cell_side);

}  // namespace mazelint::detail
