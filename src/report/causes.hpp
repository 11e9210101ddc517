#pragma once

// Why a trap is one, as far as the cells in and around it tell.

#include <string_view>
#include <vector>

#include "maze/move.hpp"
#include "mazelint/report.hpp"

namespace mazelint::detail {

/// Which things give the cells of the way in their traits, what blocks the nearest ways out, and
/// which of its maps have none. `last` is the route's last move, if it has one.
std::vector<Message> causes_of(const Game& game, const CheckResult& result, const Trap& trap,
                               const std::optional<Move>& last);

/// A height that keeps the player from getting nearer.
std::vector<Message> causes_of(const Game& game, const CheckResult& result,
                               const Approach& approach);

/// Its headline and cause.
Explanation outline_of(const Game& game, const CheckResult& result, const Breach& breach);

/// "a, b, c and 4 more"
Message list_maps(const Game& game, const std::vector<std::size_t>& numbers);

/// "the goal", "a start" and so on.
Message aim_of(const Game& game);

// What happens along a route.

/// A route for people: whole if it is short, else in runs such as `R12`, else only its ends.
Message readable_route(std::string_view route);

/// For a world: the moves that begin on each map in turn, as in "from town:0,1: RRD".
std::vector<Message> legs_of(const Game& game, Cell start, std::string_view route);

/// The route as the notes of a finding, and then what happened to the keys on it.
std::vector<Message> story_of(const Game& game, Cell start, std::string_view route, RouteKind kind);

}  // namespace mazelint::detail
