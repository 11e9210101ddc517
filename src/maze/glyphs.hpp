#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "maze/legend.hpp"
#include "mazelint/legend.hpp"

namespace mazelint::detail {

/// Pairs of ASCII glyphs and the traits that they share.
Glyphs glyphs_from(std::initializer_list<std::pair<std::string_view, std::string_view>> groups);

/// Glyphs outside ASCII get the kinds from 128 up to, but without, this one, which means nothing.
inline constexpr std::uint8_t kForeignKind = 255;

/// Each glyph also becomes its own name. Throws `Error` if too many lie outside ASCII.
SharedLegend legend_of(const Glyphs& glyphs);

/// Lays `glyph = traits` settings over a format's own glyphs. Throws `Error`.
Glyphs with_tiles(Glyphs glyphs, const std::map<std::string, std::string>& tiles);

}  // namespace mazelint::detail
