#include "maze/glyphs.hpp"

#include "catalogue/files.hpp"
#include "support/unicode.hpp"

namespace mazelint::detail {

Glyphs with_tiles(Glyphs glyphs, const std::map<std::string, std::string>& tiles) {
  for (const auto& [written, traits] : tiles) {
    const std::size_t length = written.empty() ? 0 : character_length(written);
    const std::string glyph =
        is_selector(written.substr(length)) ? written.substr(0, length) : written;
    const bool one_character = !glyph.empty() && character_length(glyph) == glyph.size();
    if (!one_character || !is_utf8(glyph) || static_cast<std::uint8_t>(glyph[0]) < ' ') {
      throw Error(say::no_glyph(glyph));
    }
    glyphs[glyph] = parse_tile(traits);
  }
  return glyphs;
}

}  // namespace mazelint::detail
