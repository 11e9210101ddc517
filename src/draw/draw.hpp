#pragma once

#include <memory>
#include <vector>

#include "bits/layout.hpp"
#include "draw/scene/scene.hpp"
#include "mazelint/draw.hpp"
#include "mazelint/world.hpp"
#include "support/art.hpp"

namespace mazelint::detail {

/// The art of each map of a maze, or null. Empty if none is wanted.
using Arts = std::vector<std::shared_ptr<const Art>>;

std::string draw_over(const Arts& arts, const Maze& maze, AnyResult result,
                      const DrawOptions& options);

/// These cells of a level, counted from its top left one, at a whole number of pixels each.
Image paint_art(const Art& art, const Layout& cells, int cell_side);

/// A whole number that makes a backdrop's cells wide enough for routes, or less if it is large.
double zoom_for(const Art& backdrop);

/// All of it. Where it shrinks, each pixel is the mean of those that it stands for.
Image paint_backdrop(const Art& backdrop, double zoom);

/// A backdrop, or all cells of a level, at no more than its own size; and where the cells lie.
std::pair<Image, PixelFrame> paint_whole(const Art& art, const Layout& cells);

}  // namespace mazelint::detail
