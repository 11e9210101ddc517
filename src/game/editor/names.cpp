#include "game/editor/names.hpp"

#include <algorithm>

#include "support/words.hpp"

namespace mazelint::detail {
namespace {

using Spellings = std::initializer_list<std::string_view>;

bool is_one_of(std::string_view name, Spellings names) {
  return std::ranges::find(names, lowered(name)) != names.end();
}

template <class Test>
bool is_called(const Thing& thing, Test test) {
  return test(thing.name) || std::ranges::any_of(thing.classes, test);
}

/// In lower case. Capitals and all that is no letter part them.
std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  char before = ' ';
  const auto is_upper = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  const auto is_lower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  for (const char letter : name) {
    if (is_upper(letter) || is_lower(letter)) {
      if (is_lower(before) ? is_upper(letter) : !is_upper(before)) words.emplace_back();
      words.back() += lowered({&letter, 1});
    }
    before = letter;
  }
  return words;
}

bool has_word(std::string_view name, Spellings some) {
  return std::ranges::any_of(words_of(name),
                             [&](const std::string& word) { return is_one_of(word, some); });
}

bool is_blocking_word(const std::string& word) {
  const auto has = [&](std::string_view stem) { return word.find(stem) != std::string::npos; };
  return word.starts_with("wall") || word.ends_with("wall") || word.ends_with("walls") ||
         std::ranges::any_of(Spellings{"solid", "colli", "colis", "obstac", "block", "barrier",
                                       "impass", "unpass", "unwalk", "boundar", "hitbox"},
                             has);
}

/// Such a word cannot well mean anything else, as "wallpaper" and "block" can.
bool is_plainly_blocking(std::string_view word) {
  // The names of properties have lost their capitals, and so the ends of their words.
  for (const std::string_view verb : {"is", "has", "can"}) {
    if (word.starts_with(verb)) word.remove_prefix(verb.size());
  }
  return is_one_of(word, {"notwalkable", "nopass",        "nogo",       "wall",        "walls",
                          "solid",       "solids",        "collision",  "collisions",  "collider",
                          "colliders",   "collide",       "collides",   "collidable",  "obstacle",
                          "obstacles",   "blocked",       "blocking",   "blocker",     "blockers",
                          "impassable",  "unpassable",    "unwalkable", "nonwalkable", "nowalk",
                          "walllayer",   "collisionlayer"});
}

/// `is_telling` finds the words that give the hint. Fillers, such as "layer", leave it plain.
template <class Test>
Hint hint_in(const std::vector<std::string>& words, Test is_telling) {
  const auto says_no_more = [&](const std::string& word) {
    return is_telling(word) || word.size() == 1 ||
           is_one_of(word, {"layer", "tile", "tiles", "map", "level", "object", "objects", "is",
                            "has", "copy", "of", "the", "point", "zone", "area"});
  };
  if (std::ranges::none_of(words, is_telling)) return Hint::none;
  return std::ranges::all_of(words, says_no_more) ? Hint::plain : Hint::faint;
}

}  // namespace

bool is_wall_name(const std::string& name) {
  return is_one_of(name, {"wall", "walls", "solid", "collision", "collisions"});
}

Hint wall_hint(std::string_view name) {
  for (const std::string_view word : {"墙", "碰撞", "障碍", "阻挡"}) {
    if (name.find(word) != std::string_view::npos) return Hint::faint;
  }
  std::vector<std::string> words = words_of(name);
  const auto denial = std::ranges::find_if(
      words, [](const std::string& word) { return is_one_of(word, {"no", "non", "not"}); });
  if (words.end() - denial > 1) {
    if (is_one_of(denial[1], {"walk", "walkable", "passable", "go"})) return Hint::plain;
    denial[1] = "no";
  }
  return std::max(hint_in(words, is_plainly_blocking),
                  std::min(Hint::faint, hint_in(words, is_blocking_word)));
}

Hint goal_hint(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  const Hint whole = hint_in(
      words, [](const std::string& word) { return is_one_of(word, {"goal", "exit", "finish"}); });
  const std::string bare = joined(words, "");
  const auto is_at_an_end = [&](std::string_view stem) {
    return bare.starts_with(stem) || bare.ends_with(stem);
  };
  const bool is_near =
      hint_in(words, [](const std::string& word) { return word == "end"; }) == Hint::plain ||
      std::ranges::any_of(Spellings{"goal", "exit", "finish", "endpoint", "levelend", "nextlevel"},
                          is_at_an_end);
  return std::max(whole, is_near ? Hint::faint : Hint::none);
}

bool says_walkable(std::string_view name) {
  const std::string bare = joined(words_of(name), "");
  const auto begins = [&](std::string_view stem) { return bare.starts_with(stem); };
  return bare == "walk" || std::ranges::any_of(Spellings{"walkable", "iswalkable", "canwalk",
                                                         "passable", "ispassable", "canpass",
                                                         "traversable", "nocolli", "nonsolid"},
                                               begins);
}

bool sounds_like_an_obstacle(std::string_view name) {
  std::vector<std::string> words = words_of(name);
  std::erase_if(words, [](const std::string& word) { return word.size() == 1; });
  if (words.empty()) return false;
  if (words.back().ends_with('s')) words.back().pop_back();
  return is_one_of(words.back(), {"water", "river", "lake", "rock", "boulder", "tree", "fence",
                                  "hedge", "cliff", "pillar", "statue", "crate", "barrel",
                                  "destructible", "destructable", "breakable"});
}

bool sounds_like_floor(std::string_view name) {
  return wall_hint(name) == Hint::none &&
         (has_word(name, {"floor", "ground", "grass", "path", "road", "empty", "walkable", "open",
                          "bridge", "exit"}) ||
          !mechanic_in(name).empty());
}

bool sounds_like_a_start(std::string_view name) {
  const auto is_telling = [](const std::string& word) {
    return is_one_of(word, {"start", "player", "spawn", "playerstart", "playerspawn"});
  };
  return hint_in(words_of(name), is_telling) == Hint::plain;
}

bool names_the_player(std::string_view name) {
  return has_word(name, {"player", "hero", "playerstart", "playerspawn"});
}

bool sounds_like_a_door(std::string_view name) {
  return has_word(name, {"exit", "exits", "enter", "entrance", "transition", "transitions",
                         "mapchange"}) ||
         is_one_of(mechanic_in(name),
                   {"door", "gate", "teleport", "teleporter", "portal", "warp", "ladder", "stair"});
}

bool sounds_like_a_target(std::string_view name) {
  const auto has = [&](std::string_view stem) { return name.find(stem) != std::string_view::npos; };
  return has_word(name, {"to", "goto"}) ||
         std::ranges::any_of(Spellings{"map", "dest", "target", "level", "room", "scene", "warp",
                                       "next", "connect", "link"},
                             has);
}

bool sounds_like_an_origin(std::string_view name) {
  return name.starts_with("from") || has_word(name, {"from", "start", "spawn", "source", "origin",
                                                     "previous", "respawn", "arrival"});
}

bool sounds_worth_a_visit(std::string_view name, bool is_free_text) {
  const auto is_telling = [](const std::string& word) {
    return is_one_of(word, {"chest", "treasure", "treasurechest", "container", "npc", "person",
                            "villager", "merchant", "shopkeeper"});
  };
  return hint_in(words_of(name), is_telling) >= (is_free_text ? Hint::plain : Hint::faint) &&
         !has_word(name, {"path", "waypoint", "area", "zone", "route", "blocker", "spawner"});
}

bool is_of_another_class(const Thing& thing) {
  const auto is_anothers = [](const std::string& name) {
    return has_word(name, {"enemy", "enemies", "monster", "mob", "npc", "boss", "item"});
  };
  const auto is_players = [](const std::string& name) {
    return has_word(name, {"player", "start", "spawn", "hero", "spawnpoint"}) ||
           sounds_like_a_start(name);
  };
  const auto is_neutral = [&](const std::string& name) {
    return is_players(name) || has_word(name, {"marker", "point", "position", "location",
                                               "waypoint", "trigger", "entity", "object"});
  };
  if (is_called(thing, is_anothers)) return true;
  if (start_name_of(thing) == StartName::any_spawn &&
      std::ranges::any_of(thing.layers, is_anothers))
    return true;
  return !is_called(thing, [](const std::string& name) {
    return lowered(name).find("player") != std::string::npos;
  }) && !std::ranges::all_of(thing.classes, is_neutral);
}

bool is_a_spawn(const Thing& thing) {
  return !is_called(thing, [](const std::string& name) {
    return has_word(name, {"player", "start", "playerstart", "playerspawn"});
  });
}

bool has_wall_name(const Thing& thing) { return is_called(thing, is_wall_name); }

bool is_in_wall_layer(const Thing& thing) {
  return std::ranges::any_of(thing.layers, is_wall_name);
}

bool is_exit(const Thing& thing) {
  return thing.shape && is_called(thing, [](const std::string& name) {
           return is_one_of(name, {"goal", "exit", "finish"});
         });
}

StartName start_name_of(const Thing& thing) {
  if (!thing.shape) return StartName::none;
  if (is_called(thing, [](const std::string& name) {
        return is_one_of(name, {"start", "player", "playerstart"});
      }))
    return StartName::player;
  const auto is_made_of = [&](Spellings names) {
    return is_called(thing, [&](std::string name) {
      std::erase_if(name,
                    [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
      for (const std::string_view ending : {"point", "position", "pos", "location"}) {
        if (lowered(name).ends_with(ending)) name.erase(name.size() - ending.size());
      }
      return is_one_of(name, names);
    });
  };
  if (is_made_of({"start", "starting", "player", "playerstart", "playerspawn", "spawnplayer"}))
    return StartName::player_spawn;
  return is_made_of({"spawn"}) ? StartName::any_spawn : StartName::none;
}

std::string mechanic_in(std::string_view name) {
  std::vector<std::string> words = words_of(name);
  for (std::string& word : words) {
    if (word.ends_with('s')) word.pop_back();
  }
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (is_one_of(words[at], {"door", "gate", "key", "teleport", "teleporter", "portal", "warp",
                              "ladder", "stair", "ledge", "oneway", "conveyor", "lock", "switch",
                              "lever", "trapdoor", "keycard", "slide"}))
      return words[at];
    if (is_one_of(words[at], {"doorway", "staircase", "stairway"})) return "portal";
    if (words[at] == "one" && at + 1 < words.size() && words[at + 1] == "way") return "oneway";
    // These also describe things that are no ground: an IceGoblin is a goblin.
    const bool is_ground =
        at + 1 == words.size() || words[at + 1].size() <= 1 ||
        is_one_of(words[at + 1],
                  {"floor", "ground", "tile", "layer", "area", "zone", "patch", "pool", "path",
                   "field", "trap", "block", "top", "bottom", "left", "right"});
    if (is_ground && is_one_of(words[at], {"ice", "pit", "lava"})) return words[at];
  }
  return {};
}

}  // namespace mazelint::detail
