#pragma once

#include "mazelint/tile.hpp"
#include "read/porymap/folder.hpp"

namespace mazelint::detail::porymap {

/// What the engine does with a metatile behaviour.
struct Behaviour {
  std::string name{};
  Directions jumps{};
  Directions closed_sides{};
  Directions arrows{};  ///< Pressing that way fires a warp on it.
  Directions drifts{};
  Directions spins{};
  bool stops_spinning = false;
  bool is_slippery = false;
  bool is_water = false;
  bool is_deep = false;
  bool has_roof = false;  ///< A diver cannot surface there.
  bool is_waterfall = false;
  bool is_muddy = false;
  bool needs_acro_bike = false;
  bool warps_on_entry = false;
  bool is_door = false;     ///< It also fires on pressing north from below.
  bool is_doorway = false;  ///< A player who arrives there is walked one cell south.
  bool is_doorway_north = false;
  bool is_counter = false;
  bool is_intricate = false;  ///< It moves the player in a way that the model lacks.
  bool is_known = false;      ///< It is one of the above, or harmless.
};

/// By their numbers. Throws `Error` if the header cannot be understood.
std::map<std::uint32_t, Behaviour> read_behaviours(const ProjectFolder& folder);

}  // namespace mazelint::detail::porymap
