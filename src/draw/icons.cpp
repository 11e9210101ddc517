#include "draw/symbols.hpp"

namespace mazelint {
namespace {

constexpr int kIconSide = 96;
constexpr detail::Point kIconCentre{kIconSide / 2.0, kIconSide / 2.0};

std::string svg_of(const std::vector<detail::TileMark>& marks,
                   std::vector<detail::Figure> figures = {}) {
  for (const detail::TileMark& mark : marks)
    add_symbol(figures, mark.symbol, kIconCentre + mark.offset * kIconSide, mark.scale * kIconSide,
               mark.look);
  if (figures.empty()) return "";
  return detail::to_svg(
      {.width = kIconSide, .height = kIconSide, .figures = std::move(figures), .is_clear = true});
}

Icon tile_icon(const Tile& tile, detail::Caption& numbers, EndLetters letters) {
  using namespace detail;
  // Pictures leave out what does nothing to the player, but one who paints must see it.
  std::vector<Figure> dots;
  if (!tile.names.empty())
    dots.emplace_back(Stroke{{kIconCentre}, {kTeleporterColor, 0.3 * kIconSide}});
  if (tile.fixed) dots.emplace_back(Stroke{{kIconCentre * 0.4}, {kLeftColor, 0.16 * kIconSide}});
  if (tile.wall) return {svg_of(movement_marks(tile, tile, false), dots), kWallColor};
  std::vector<TileMark> marks = movement_marks(tile, tile, false);
  if (tile.ice) marks.insert(marks.begin(), {Symbol::ice, {.is_clear = true}});
  for (const TileMark& mark : key_marks(tile, numbers, false)) marks.push_back(mark);
  if (tile.respawn) marks.push_back({Symbol::start, {.letters = letters}, 0.55});
  if (tile.goal) marks.push_back({Symbol::goal, {.letters = letters}});
  if (tile.start) marks.push_back({Symbol::start, {.letters = letters}});
  return {svg_of(marks, dots), tile.ice ? ground_of(Symbol::ice).value_or(kPaper) : kFloorColor};
}

}  // namespace

EndLetters detail::end_letters(const Grid& grid) {
  EndLetters letters;
  const auto take = [&](const std::vector<Cell>& ends, bool Tile::* role, char& letter) {
    if (ends.empty() || grid.joined || !grid.kinds) return;
    const Kind kind = grid.kind(ends.front());
    const std::string& glyph = grid.legend->glyph(kind);
    if (grid.legend->tile(kind).*role && glyph.size() == 1 && glyph[0] >= 'A' && glyph[0] <= 'Z')
      letter = glyph[0];
  };
  take(grid.starts, &Tile::start, letters.start);
  take(grid.goals, &Tile::goal, letters.goal);
  return letters;
}

EndLetters end_letters(const Maze& maze) { return detail::end_letters(detail::grid_of(maze)); }

Icon icon_of(Symbol symbol) {
  return {svg_of({{symbol, {.is_clear = true}}}), detail::ground_of(symbol).value_or(kFloorColor)};
}

std::vector<Icon> icons_of(const std::vector<Tile>& tiles, EndLetters letters) {
  detail::Caption numbers;
  std::vector<Icon> icons;
  icons.reserve(tiles.size());
  for (const Tile& tile : tiles) icons.push_back(tile_icon(tile, numbers, letters));
  return icons;
}

}  // namespace mazelint
