#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mazelint/message.hpp"

namespace mazelint::detail {

/// Traits as somebody wrote them, to be laid over what a cell already has.
struct Traits {
  Tile tile;
  bool clears = false;      ///< The word `floor`: what lies below is dropped first.
  bool ends_level = false;  ///< A goal that cannot be left, unless its cell turns out to be a warp.

  friend auto operator<=>(const Traits&, const Traits&) = default;
};

/// Splits at spaces, except within double quotes and after a comma. Throws `Error`.
std::vector<std::string> trait_words(std::string_view text);

/// Reads words such as `exit_to=up,down`. Throws `Error`. If they are not all that was
/// written, `warp_when` may lack its warp.
Traits parse_traits(const std::vector<std::string>& words, bool are_all = true);

/// The lower-case name before a word's `=`.
std::string trait_of(std::string_view word);

/// Whether the trait changes no move, and so does not say what a thing is.
bool is_a_mark(std::string_view trait);

/// Whether the trait's value is the name of a key, or a list of such names.
bool names_a_key(std::string_view trait);

/// The tile under traits that are listed from the bottom up. They add up: a wall wins, direction
/// lists intersect, and a later push, spin, height, teleporter or warp replaces an earlier one.
Tile stacked(std::span<const Traits* const> layers);

/// Those of its tile, with the word `floor`, for people.
Message described(const Traits& traits);

inline bool teleports(const Tile& tile) { return tile.respawn || !tile.teleport.empty(); }

inline bool leads_somewhere(const Tile& tile) {
  return !tile.warps.empty() || !tile.teleport.empty();
}

inline bool has_gate(const Tile& tile) {
  return !tile.doors.empty() || !tile.barriers.empty() || !tile.locks.empty();
}

inline bool changes_keys(const Tile& tile) {
  return !tile.keys.empty() || !tile.drops.empty() || !tile.toggles.empty();
}

inline bool carries(const Tile& tile) { return tile.ice || tile.push || tile.spin || tile.drift; }

inline bool asks_a_question(const Tile& tile) {
  return tile.visit || tile.off_limits || !tile.after.empty();
}

/// Whether a step onto the tile can be refused, be followed by more, or depend on keys. A wall
/// keeps its height and its water when `fix` opens it.
inline bool has_mechanics(const Tile& tile) {
  return !tile.jumps.empty() || tile.height || tile.water ||
         (!tile.wall && (carries(tile) || tile.bridge || teleports(tile) || has_gate(tile) ||
                         !tile.after.empty()));
}

inline bool can_exit(const Tile& tile, Direction direction) {
  return tile.exit_to.contains(direction) && tile.push.value_or(direction) == direction;
}

}  // namespace mazelint::detail
