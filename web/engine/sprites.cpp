#include "replies.hpp"

#include <algorithm>

#include "mazelint/read.hpp"
#include "mazelint/symbols.hpp"

namespace mazelint::web {
namespace {

/// In cells.
Json line_style(LineKind kind) {
  constexpr double kSide = 96;
  const LineStyle line = style_of(kind, kSide);
  return {{"color", hex(line.color)},
          {"width", line.width / kSide},
          {"dash", {line.dash / kSide, line.gap / kSide}}};
}

}  // namespace

Json style() {
  const auto mark = [](Symbol symbol) { return icon_of(symbol).svg; };
  return {{"formats", format_names()},
          {"colors",
           {{"wall", hex(kWallColor)},
            {"trap", hex(kTrapColor)},
            {"outOfReach", hex(kOutOfReachColor)},
            {"trapGround", hex(icon_of(Symbol::trap).ground)},
            {"allowedGround", hex(icon_of(Symbol::allowed).ground)},
            {"unreachableGround", hex(icon_of(Symbol::unreachable).ground)},
            {"breachGround", hex(icon_of(Symbol::too_early).ground)}}},
          {"lines",
           {{"shortest", line_style(LineKind::shortest)},
            {"left", line_style(LineKind::left)},
            {"right", line_style(LineKind::right)}}},
          {"marks",
           {{"fault", mark(Symbol::fault)},
            {"trap", mark(Symbol::trap)},
            {"allowed", mark(Symbol::allowed)},
            {"outOfReach", mark(Symbol::out_of_reach)},
            {"noReturn", mark(Symbol::no_return)},
            {"nearest", mark(Symbol::nearest)},
            {"unreachable", mark(Symbol::unreachable)},
            {"outOfBounds", mark(Symbol::out_of_bounds)},
            {"tooEarly", mark(Symbol::too_early)},
            {"open", mark(Symbol::open)},
            {"close", mark(Symbol::close)}}}};
}

Json sprites(const std::vector<std::string>& traits, const std::string& letters) {
  std::vector<Tile> tiles(traits.size());
  std::ranges::transform(traits, tiles.begin(), parse_tile);
  Json found = Json::array();
  for (const Icon& icon : icons_of(tiles, {letters.at(0), letters.at(1)}))
    found.push_back(
        {{"svg", icon.svg}, {"ground", hex(icon.ground)}, {"isWall", icon.ground == kWallColor}});
  return found;
}

}  // namespace mazelint::web
