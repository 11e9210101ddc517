#pragma once

#include <string_view>
#include <vector>

#include "config/config.hpp"
#include "read/editor/level.hpp"

namespace mazelint::detail {

// What the names of things are taken to mean where no rule says.

bool has_wall_name(const Thing& thing);
bool is_in_wall_layer(const Thing& thing);
bool is_exit(const Thing& thing);

/// How surely an object's name means the player's start, the surest first.
enum class StartName : std::uint8_t { player, player_spawn, any_spawn, none };
StartName start_name_of(const Thing& thing);

/// Whether the name, such as "RedDoor" or "ladder_top", is that of a mechanic.
bool sounds_like_a_mechanic(std::string_view name);

struct Draft;
struct Setting;

/// What one thing does to the cells under it.
struct Interpretation {
  Traits traits{};
  Message origin{};  ///< The rule or conventions behind it. Empty if nothing matched.
  const Rule* rule = nullptr;
};

/// For each thing of the level: the first rule that matches it, else the conventions. Adds a
/// warning for what looks meaningful and is ignored. Throws `Error` for traits that cannot be read.
std::vector<Interpretation> interpret(const Level& level, Draft& draft, const Setting& setting);

}  // namespace mazelint::detail
