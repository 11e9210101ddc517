#pragma once

// Why a trap is one, as far as the cells in and around it tell.

#include <string>
#include <vector>

#include "maze/move.hpp"
#include "mazelint/game.hpp"

namespace mazelint::detail {

/// Which things give the cells of the way in their traits, what blocks the nearest ways out, and
/// which of its maps have none. `last` is the route's last move, if it has one.
std::vector<Message> causes_of(const Game& game, const CheckResult& result, const Trap& trap,
                               const std::optional<Move>& last);

/// "a, b, c and 4 more"
Message list_maps(const Game& game, const std::vector<std::size_t>& numbers);

/// "the goal", "a start" and so on.
Message aim_of(const Game& game);

}  // namespace mazelint::detail
