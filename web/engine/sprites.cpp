#include "sprites.hpp"

#include "draw/tile_marks.hpp"
#include "mazelint/read.hpp"

namespace mazelint::web {
namespace {

using namespace detail;

constexpr int kSide = 96;
constexpr Point kCentre{kSide / 2.0, kSide / 2.0};

std::string svg_of(const std::vector<TileMark>& marks, Scene scene = {}) {
  scene.width = scene.height = kSide;
  scene.is_clear = true;
  for (const TileMark& mark : marks)
    add_symbol(scene.figures, mark.symbol, kCentre + mark.offset * kSide, mark.scale * kSide,
               mark.look);
  return scene.figures.empty() ? "" : to_svg(scene);
}

Json line_style(LineKind kind) {
  const Stroke stroke = stroke_of(kind, kSide);
  return {{"color", hex(stroke.color)},
          {"width", stroke.width / kSide},
          {"dash", {stroke.dash / kSide, stroke.gap / kSide}}};
}

Json sprite_of(const Tile& tile, Caption& numbers) {
  Scene scene;
  // Pictures leave out what does nothing to the player, but one who paints must see it.
  if (!tile.names.empty())
    scene.figures.emplace_back(Stroke{{kCentre}, kTeleporterColor, 0.3 * kSide});
  if (tile.fixed) scene.figures.emplace_back(Stroke{{kCentre * 0.4}, kLeftColor, 0.16 * kSide});
  std::vector<TileMark> marks;
  if (tile.ice) marks.push_back({Symbol::ice, {.is_clear = true}});
  for (const auto& more : {movement_marks(tile, tile, false), key_marks(tile, numbers, false)})
    marks.insert(marks.end(), more.begin(), more.end());
  if (tile.respawn) marks.push_back({.symbol = Symbol::start, .scale = 0.55});
  if (tile.goal) marks.push_back({Symbol::goal});
  if (tile.start) marks.push_back({Symbol::start});
  const Color ground = tile.ice ? mixed(kPaper, kIceColor, 0.3) : kFloorColor;
  return {{"svg", svg_of(tile.wall ? std::vector<TileMark>() : marks, std::move(scene))},
          {"ground", hex(tile.wall ? kWallColor : ground)},
          {"isWall", tile.wall}};
}

}  // namespace

Json style() {
  const auto mark = [](Symbol symbol) { return svg_of({{symbol, {.is_clear = true}}}); };
  return {{"formats", format_names()},
          {"colors",
           {{"wall", hex(kWallColor)},
            {"trap", hex(kTrapColor)},
            {"outOfReach", hex(kOutOfReachColor)},
            {"trapGround", hex(mixed(kPaper, kTrapColor, 0.3))},
            {"allowedGround", hex(mixed(kPaper, kHintColor, 0.3))}}},
          {"lines",
           {{"shortest", line_style(LineKind::shortest)},
            {"left", line_style(LineKind::left)},
            {"right", line_style(LineKind::right)}}},
          {"marks",
           {{"start", mark(Symbol::start)},
            {"goal", mark(Symbol::goal)},
            {"trap", mark(Symbol::trap)},
            {"allowed", mark(Symbol::allowed)},
            {"outOfReach", mark(Symbol::out_of_reach)},
            {"noReturn", mark(Symbol::no_return)},
            {"nearest", mark(Symbol::nearest)},
            {"open", mark(Symbol::open)},
            {"close", mark(Symbol::close)}}}};
}

Json sprites(const std::vector<std::string>& traits) {
  Caption numbers;
  Json found = Json::array();
  for (const std::string& words : traits) found.push_back(sprite_of(parse_tile(words), numbers));
  return found;
}

}  // namespace mazelint::web
