#pragma once

#include <functional>

#include "mazelint/game.hpp"

namespace mazelint::detail {

/// Makes a game with a `world` from its maps, which have all but their names and corners. Throws
/// `Error`.
using Join = std::function<Game(std::vector<WorldMap>)>;

/// What `join` makes of the parts, with all that is said of each. Under another reading of their
/// doubts, it is called again.
Game joined(std::vector<Game> parts, const Join& join);

}  // namespace mazelint::detail
