#pragma once

// What the names of things are taken to mean where no rule says.

#include <cstdint>
#include <string_view>

#include "read/editor/level.hpp"

namespace mazelint::detail {

bool is_wall_name(const std::string& name);
bool has_wall_name(const Thing& thing);
bool is_in_wall_layer(const Thing& thing);
bool is_exit(const Thing& thing);

/// How surely an object's name means the player's start, the surest first.
enum class StartName : std::uint8_t { player, player_spawn, any_spawn, none };
StartName start_name_of(const Thing& thing);
/// For an object with a start's name: whether its other name makes it somebody else's.
bool is_of_another_class(const Thing& thing);

/// Whether it is called a spawn, and nothing says that it is the player's.
bool is_a_spawn(const Thing& thing);

/// How much a name suggests something. A plain hint has no other words, as in "Walls 2".
enum class Hint : std::uint8_t { none, faint, plain };
Hint wall_hint(std::string_view name);
Hint goal_hint(std::string_view name);

/// Of a property that is false on a wall, such as "walkable" or "noCollision".
bool says_walkable(std::string_view name);
/// Such as a rock, which most games let nobody walk through.
bool sounds_like_an_obstacle(std::string_view name);
bool sounds_like_floor(std::string_view name);
bool sounds_like_a_start(std::string_view name);
bool names_the_player(std::string_view name);
bool sounds_like_a_door(std::string_view name);
/// Of a property that says where a door leads, or where the player comes from.
bool sounds_like_a_target(std::string_view name);
bool sounds_like_an_origin(std::string_view name);
/// Like a chest or a person. Free text says so only if it says little else.
bool sounds_worth_a_visit(std::string_view name, bool is_free_text);
/// The word that makes it sound like one, such as "door" for "RedDoors". Empty if there is none.
std::string mechanic_in(std::string_view name);

}  // namespace mazelint::detail
