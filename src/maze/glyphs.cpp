#include "maze/glyphs.hpp"

#include "catalogue/core.hpp"

namespace mazelint {
namespace detail {

Glyphs glyphs_from(std::initializer_list<std::pair<std::string_view, std::string_view>> groups) {
  Glyphs glyphs;
  for (const auto& [letters, traits] : groups) {
    for (const char letter : letters) glyphs[std::string(1, letter)] = parse_tile(traits);
  }
  return glyphs;
}

SharedLegend legend_of(const Glyphs& glyphs) {
  std::vector<std::optional<Legend::Item>> items(128);
  for (const auto& [glyph, tile] : glyphs) {
    Legend::Item item{tile, glyph};
    item.tile.names.push_back(glyph);
    if (const auto code = static_cast<std::uint8_t>(glyph.front()); code < 128) {
      items[code] = std::move(item);
    } else {
      items.emplace_back(std::move(item));
    }
  }
  if (items.size() > kForeignKind) throw Error(say::too_many_glyphs());
  return std::make_shared<const Legend>(std::move(items));
}

}  // namespace detail

using detail::glyphs_from;

Glyphs csp_glyphs() {
  return glyphs_from({{"#", "wall"},
                      {"+", "floor"},
                      {"-", "exit_to=left,right"},
                      {"|", "exit_to=up,down"},
                      {".", "exit_to=down"},
                      {"S", "start"},
                      {"T", "goal"}});
}

Glyphs poj_glyphs() {
  return glyphs_from({{"#", "wall"}, {".", "floor"}, {"S", "start"}, {"E", "goal"}});
}

Glyphs text_glyphs() {
  Glyphs glyphs = glyphs_from({{"#%1", "wall"},
                               {" .0", "floor"},
                               {"SAP", "start"},
                               {"ETGB", "goal"},
                               {"^", "exit_to=up"},
                               {"v", "exit_to=down"},
                               {"<", "exit_to=left"},
                               {">", "exit_to=right"}});
  glyphs["█"].wall = true;
  return glyphs;
}

}  // namespace mazelint
