#include "mazelint/report.hpp"

#include "draw/draw.hpp"
#include "game/source.hpp"

namespace mazelint {

std::string draw(const Game& game, AnyResult result, const DrawOptions& options) {
  detail::Arts arts;
  for (const GameMap& map : game.maps) arts.push_back(detail::source_of(map).art);
  if (!options.art || std::ranges::count(arts, nullptr) == std::ssize(arts)) arts.clear();
  return detail::draw_over(arts, game.maze, result, options);
}

std::optional<Artwork> artwork_of(const Game& game, std::size_t map) {
  const detail::Art* art = detail::source_of(game.maps.at(map)).art.get();
  if (art == nullptr) return std::nullopt;
  const auto [image, frame] = detail::paint_whole(*art, detail::grid_of(game.own_maze(map)).layout);
  Artwork artwork{image.width, image.height, {}, frame};
  artwork.rgba.reserve(4 * image.pixels.size());
  for (const auto [red, green, blue] : image.pixels)
    artwork.rgba.insert(artwork.rgba.end(), {red, green, blue, 255});
  return artwork;
}

std::optional<std::string> draw(const Report& report, const DrawOptions& options) {
  if (report.fixed() != nullptr) return draw(*report.map(), *report.fixed(), options);
  if (report.checked() != nullptr) {
    DrawOptions marked = options;
    for (const Finding& finding : report.findings()) {
      if (finding.cell && std::holds_alternative<Message>(finding.data))
        marked.faults.push_back(*finding.cell);
    }
    return draw(*report.map(), *report.checked(), marked);
  }
  if (report.solved() != nullptr) return draw(*report.map(), *report.solved(), options);
  return std::nullopt;
}

}  // namespace mazelint
