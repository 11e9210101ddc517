#pragma once

#include "game/editor/painting.hpp"
#include "read/things.hpp"

namespace mazelint::detail {

/// What explains the cells of a map, once its things are gone.
struct Source {
  Writing writing{};
  std::shared_ptr<const Painting> painting{};  ///< Of a level from an editor.
  std::shared_ptr<const Art> art{};
  std::optional<PixelFrame> pixels{};
  Message about_traps{};  ///< To be said of each trap in the map.
  std::string file_from_config{};
};

/// A map that a program made by hand has a blank one.
const Source& source_of(const GameMap& map);

inline const GameMap& map_at(const Game& game, Cell cell) {
  return game.maps[game.locate(cell).map];
}

/// From the bottom up. None for a text or a picture.
std::vector<const Meaning*> meanings_at(const Game& game, Cell cell);

/// The topmost of those whose tile passes the test. Null if there is none.
template <class Test>
const Meaning* topmost_meaning(const Game& game, Cell cell, Test test) {
  const Location at = game.locate(cell);
  const Painting* painting = source_of(game.maps[at.map]).painting.get();
  return painting != nullptr ? painting->topmost(at.cell, test) : nullptr;
}

}  // namespace mazelint::detail
