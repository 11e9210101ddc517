#pragma once

// What the names of things are taken to mean where no rule says.

#include <string_view>

#include "read/editor/level.hpp"

namespace mazelint::detail {

bool has_wall_name(const Thing& thing);
bool is_in_wall_layer(const Thing& thing);
bool is_exit(const Thing& thing);

/// How surely an object's name means the player's start, the surest first.
enum class StartName : std::uint8_t { player, player_spawn, any_spawn, none };
StartName start_name_of(const Thing& thing);

/// Whether the name, such as "RedDoor" or "ladder_top", is that of a mechanic.
bool sounds_like_a_mechanic(std::string_view name);

}  // namespace mazelint::detail
