#pragma once

#include "bits/layout.hpp"
#include "draw/scene/scene.hpp"
#include "support/art.hpp"

namespace mazelint::detail {

/// These cells of a level, counted from its top left one, at a whole number of pixels each.
Image paint_art(const Art& art, const Layout& cells, int cell_side);

/// A whole number that makes a backdrop's cells wide enough for routes, or less if it is large.
double zoom_for(const Art& backdrop);

/// All of it. Where it shrinks, each pixel is the mean of those that it stands for.
Image paint_backdrop(const Art& backdrop, double zoom);

}  // namespace mazelint::detail
