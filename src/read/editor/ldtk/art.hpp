#pragma once

#include "read/editor/easel.hpp"
#include "read/editor/ldtk/definitions.hpp"

namespace mazelint::detail {

/// Draws a level's background, tiles and entities. `folder` is the project's.
void draw_level(const Node& level, const Definitions& definitions,
                const std::filesystem::path& folder, Easel easel);

}  // namespace mazelint::detail
