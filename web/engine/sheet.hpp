#pragma once

#include <span>

#include "json.hpp"
#include "mazelint/read.hpp"

namespace mazelint::web {

/// Any map as a glyph a cell, with a legend, for the page to draw and to paint on.
Json sheet_of(const Game& game);

/// The same for one maze of a POJ file, with the text of the others.
Json sheet_of(const Game& game, std::span<const Maze> all, std::size_t level);

}  // namespace mazelint::web
