#include "game/editor/interpret.hpp"

#include <algorithm>

#include "support/words.hpp"

namespace mazelint::detail {
namespace {

using Spellings = std::initializer_list<std::string_view>;

bool is_one_of(std::string_view name, Spellings names) {
  return std::ranges::find(names, lowered(name)) != names.end();
}

bool is_wall_name(const std::string& name) {
  return is_one_of(name, {"wall", "walls", "solid", "collision", "collisions"});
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

}  // namespace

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

bool sounds_like_a_mechanic(std::string_view name) {
  std::vector<std::string> words = words_of(name);
  for (std::string& word : words) {
    if (word.ends_with('s')) word.pop_back();
  }
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (is_one_of(words[at], {"door", "gate", "key", "teleport", "teleporter", "portal", "warp",
                              "ladder", "stair", "ledge", "oneway", "conveyor"}))
      return true;
    // These also describe things that are no ground: an IceGoblin is a goblin.
    const bool is_ground =
        at + 1 == words.size() || words[at + 1].size() <= 1 ||
        is_one_of(words[at + 1],
                  {"floor", "ground", "tile", "layer", "area", "zone", "patch", "pool", "path",
                   "field", "trap", "block", "top", "bottom", "left", "right"});
    if (is_ground && is_one_of(words[at], {"ice", "pit", "lava"})) return true;
  }
  return false;
}

}  // namespace mazelint::detail
