#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mazelint/tile.hpp"

namespace mazelint::detail {

/// Traits as somebody wrote them, to be laid over what a cell already has.
struct Traits {
  Tile tile;
  bool clears = false;  ///< The word `floor`: what lies below is dropped first.

  friend auto operator<=>(const Traits&, const Traits&) = default;
};

/// Splits at spaces, except within double quotes and after a comma.
std::vector<std::string> trait_words(std::string_view text);

/// Adds one word, such as `exit_to=up,down`. Throws `Error`.
void add_trait(Traits& traits, std::string_view word);

/// Traits add up: a wall wins, and direction lists intersect.
void lay_over(Tile& below, const Traits& above);

/// The words that `parse_tile` would read as this tile, without its thin walls.
std::string to_string(const Tile& tile);

/// The same with the word `floor`, for people.
std::string to_string(const Traits& traits);

inline bool teleports(const Tile& tile) { return tile.respawn || !tile.teleport.empty(); }

/// Whether entering the tile can do more than put the player on it.
inline bool has_mechanics(const Tile& tile) {
  return !tile.wall && (tile.ice || teleports(tile) || !tile.keys.empty() || !tile.doors.empty());
}

}  // namespace mazelint::detail
