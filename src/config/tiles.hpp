#pragma once

#include <map>
#include <string>

#include "maze/glyphs.hpp"

namespace mazelint::detail {

/// Lays `glyph = traits` settings over a format's own glyphs. Throws `Error`.
Glyphs with_tiles(Glyphs glyphs, const std::map<std::string, std::string>& tiles);

}  // namespace mazelint::detail
