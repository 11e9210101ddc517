#pragma once

// What a thing may be, where no rule or convention says. Each guess is a doubt with a rule for
// either reading.

#include <map>
#include <optional>
#include <string>

#include "config/config.hpp"
#include "mazelint/doubt.hpp"
#include "read/editor/level.hpp"

namespace mazelint::detail {

/// Something about a thing that a rule can ask for.
struct Clue {
  std::string key;  ///< Of the rule's condition, or else the name of a property.
  std::string value;
  bool is_property = false;

  /// A rule settles only the doubts that come from what it looks at.
  [[nodiscard]] bool is_seen_by(const Rule& rule) const;
};

struct Guess {
  Clue clue;
  Doubt doubt;
  std::string traits{};  ///< Of the likelier reading.
};

class Guesser {
 public:
  /// A wall is never the likelier reading unless `may_take_wall`.
  Guesser(bool may_take_wall, bool is_in_world)
      : may_take_wall_(may_take_wall), is_in_world_(is_in_world) {}

  /// One for each name, property or collision shape which suggests that it blocks the player.
  std::vector<Guess> walls(const Thing& thing);
  /// If it is named like a mechanic, such as "RedDoor" or "ladder_top".
  std::optional<Guess> mechanic(const Thing& thing);
  /// In a layer of walls: a value such as `grass`, or a tile with `walkable = true`.
  bool is_floor_among_walls(const Thing& thing);

 private:
  /// What a property says about its owner.
  struct Saying {
    enum Kind : std::uint8_t { blocks, may_block, is_open, is_mechanic };
    Kind kind;
    Clue clue;
  };
  static std::optional<Saying::Kind> kind_of(const std::string& name, const Property& property);
  std::vector<Saying> sayings_of(const Properties& properties);
  [[nodiscard]] Guess wall(const Clue& clue, const Message& message, bool is_plain) const;

  bool may_take_wall_;
  bool is_in_world_;
  std::map<const PropertyMap*, std::vector<Saying>> sayings_;  ///< Many things may share a map.
};

/// If it is named almost like a goal.
std::optional<Guess> guess_goal(const Thing& thing);

/// Whether an object is named like a start, but is numbered or has another class.
bool is_almost_a_start(const Thing& thing);
Guess guess_start(const Thing& thing, bool is_likelier);
/// One of several spawns that look alike. `file` is as a config names it.
Guess guess_spawn(const Thing& thing, const std::string& file);

/// Lines for a config, which make a layer's tiles walls.
std::string rule_for_walls(const std::string& layer);

}  // namespace mazelint::detail
