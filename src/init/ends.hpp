#pragma once

// Where a game begins, and what the player must be able to get back to.

#include "init/doors.hpp"

namespace mazelint::detail::init {

/// Somewhere to begin. The lower its rank, the more it looks like the start of a new game.
struct Beginning {
  int rank;
  std::string address;
};

/// The likeliest first. There is always one.
std::vector<Beginning> beginnings_in(const Survey& survey, const std::vector<Doors>& namings,
                                     const std::set<const Marker*>& doors);

struct ChosenEnds {
  Stanza stanza{};  ///< Empty if the game's own ends will do.
  std::size_t start_map = 0;
};

ChosenEnds choose_ends(const Survey& survey, const Game& game, const World& world,
                       const std::vector<Beginning>& places);

}  // namespace mazelint::detail::init
