#pragma once

// What a thing may be, where no rule or convention says. Each guess is a doubt with a rule for
// either reading.

#include <optional>
#include <string>

#include "mazelint/doubt.hpp"
#include "read/editor/level.hpp"

namespace mazelint::detail {

struct Guess {
  Doubt doubt;
  std::string traits{};  ///< Of the likelier reading.
};

/// If a name, a property or a collision shape suggests that the thing blocks the player. A wall is
/// the likelier reading only if the hint is plain, and `may_take_wall`.
std::optional<Guess> guess_wall(const Thing& thing, bool may_take_wall);

/// A value with a name such as `grass`, in a layer of walls.
bool is_floor_among_walls(const Thing& thing);

/// If an object is named almost like a goal.
std::optional<Guess> guess_goal(const Thing& thing);

/// Whether an object is named like a start, but is numbered or has another class.
bool is_almost_a_start(const Thing& thing);
Guess guess_start(const Thing& thing, bool is_likelier);
/// One of several spawns that look alike. `file` is as a config names it.
Guess guess_spawn(const Thing& thing, const std::string& file);

/// If the thing is named like a mechanic, such as "RedDoor" or "ladder_top".
std::optional<Doubt> unknown_mechanic(const Thing& thing, bool is_in_world);

/// Lines for a config: a rule with these conditions, which adds these traits or none.
std::string rule_lines(const std::string& conditions, const std::string& traits,
                       bool is_fallback = true);

}  // namespace mazelint::detail
