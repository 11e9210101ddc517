#pragma once

// What happens along a route.

#include <string_view>
#include <vector>

#include "mazelint/game.hpp"

namespace mazelint::detail {

/// A route for people: whole if it is short, else in runs such as `R12`, else only its ends.
Message readable_route(std::string_view route);

/// For a world: the moves that begin on each map in turn, as in "from town:0,1: RRD".
std::vector<Message> legs_of(const Game& game, Cell start, std::string_view route);

/// The route as the notes of a finding, and then the last few keys that were spent or lost on it,
/// and switches that were thrown.
std::vector<Message> story_of(const Game& game, Cell start, std::string_view route);

}  // namespace mazelint::detail
