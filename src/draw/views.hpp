#pragma once

// `DrawOptions::show`: marks in the corners of cells, where they hide nothing else.

#include "draw/scene_builder.hpp"

namespace mazelint::detail {

/// The side that cells need, in pixels, for what is written in them.
int least_cell_side(const DrawOptions& options);

/// Where cells are too small for marks, the floods colour them.
Shade with_floods(Shade shade, Cell cell, const CheckResult& result, const DrawOptions& options);

void add_views(SceneBuilder& scene, const Maze& maze, const CheckResult& result,
               const DrawOptions& options);
void add_views(SceneBuilder& scene, const Maze& maze, const SolveResult& result,
               const DrawOptions& options);

}  // namespace mazelint::detail
