#include "game/editor/guesses.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <array>
#include "catalogue/doubts.hpp"
#include "config/config.hpp"
#include "game/editor/names.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

using enum Doubt::Second;

struct Usual {
  std::string_view words;
  const Phrase<>* reading;
  std::string_view traits;
};

constexpr auto kUsualMechanics = std::to_array<Usual>({
    {"door gate trapdoor teleport teleporter portal warp ladder stair", &say::if_way_out,
     "warp=another-map"},
    {"door gate", &say::if_locked, "door=key"},
    {"key keycard", &say::if_key, "key=key"},
    {"lock", &say::if_spends_key, "lock=small"},
    {"switch lever", &say::if_switch, "toggle=key"},
    {"ice slide", &say::if_slippery, "ice"},
    {"pit lava", &say::if_deadly, "respawn"},
    {"ledge", &say::if_jumped, "wall jump=down"},
    {"ledge oneway", &say::if_ledge, "enter_from=up exit_to=down"},
    {"conveyor", &say::if_conveyor, "push=right"},
});

std::string condition(const Clue& clue) {
  const std::string value = toml_string(clue.value);
  if (!clue.is_property) return fmt::format("{} = {}\n", clue.key, value);

  const bool is_flag = clue.value == "true" || clue.value == "false";
  return fmt::format("properties = {{ {} = {} }}\n", toml_key(clue.key),
                     is_flag ? clue.value : value);
}

std::string rule_lines(const std::string& conditions, const std::string& traits) {
  return "[[rule]]\n" + conditions + "fallback = true\n" +
         (traits.empty() ? "" : condition({"add", traits}));
}

Message things_with(const Clue& clue) {
  if (clue.is_property) return say::things_with(clue.key, clue.value);
  if (clue.key == "tileset") return say::tiles_from(clue.value);
  return clue.key == "layer" ? say::things_in_layer(clue.value) : say::things_called(clue.value);
}

/// Its classes, and then its name.
std::vector<Clue> names_of(const Thing& thing) {
  std::vector<Clue> all;
  all.reserve(thing.classes.size() + 1);
  for (const std::string& name : thing.classes) all.push_back({"class", name});
  all.push_back({"name", thing.name});
  return all;
}

std::vector<Clue> names_and_layers_of(const Thing& thing) {
  std::vector<Clue> all = names_of(thing);
  for (const std::string& name : thing.layers) all.push_back({"layer", name});
  return all;
}

Guess either(const Clue& clue, const Message& message, const std::string& traits,
             const Message& reading, bool is_likelier, const std::string& more_conditions = "") {
  const bool is_wall = traits == "wall";
  const std::string conditions = more_conditions + condition(clue);
  Choice with{reading, rule_lines(conditions, traits)};
  Choice without{is_wall ? say::as_floor() : say::as_nothing(), rule_lines(conditions, "")};
  if (!is_likelier) std::swap(with, without);
  return {
      clue,
      {{message}, is_wall == is_likelier ? opens : shuts, {std::move(with), std::move(without)}},
      is_likelier ? traits : ""};
}

}  // namespace

bool Clue::is_seen_by(const Rule& rule) const {
  if (!is_property) {
    const auto patterns = rule.conditions.find(key);
    return patterns != rule.conditions.end() &&
           std::ranges::any_of(patterns->second,
                               [&](const std::string& each) { return matches(each, value); });
  }
  return std::ranges::any_of(rule.properties,
                             [&](const auto& each) { return matches(each.first, key); });
}

std::optional<Guesser::Saying::Kind> Guesser::kind_of(const std::string& name,
                                                      const Property& property) {
  const std::string value = lowered(trimmed(property.text));
  const bool is_no = value == "false" || value == "0" || value == "no" || value == "none";
  if (name == kCollisionShape) return std::nullopt;
  // Some engines ask only whether the property is there.
  if (value.empty())
    return wall_hint(name) == Hint::plain ? std::optional(Saying::may_block) : std::nullopt;
  const bool names_a_kind = name == "type" || name == "kind" || name == "terrain";
  if (says_walkable(name)) return is_no ? Saying::blocks : Saying::is_open;
  if (wall_hint(name) == Hint::plain) return is_no ? Saying::is_open : Saying::blocks;
  if (is_no) return std::nullopt;
  // A list of commands may only mention the layer of walls.
  if (wall_hint(value) == Hint::plain)
    return value.find(';') == std::string::npos ? Saying::blocks : Saying::may_block;
  if (wall_hint(names_a_kind ? value : name) == Hint::faint ||
      std::ranges::count(property.aliases, Hint::plain, wall_hint) > 0)
    return Saying::may_block;
  if (mechanic_in(names_a_kind ? value : value == "true" ? name : "").empty()) return std::nullopt;
  return Saying::is_mechanic;
}

std::vector<Guesser::Saying> Guesser::sayings_of(const Properties& properties) {
  constexpr std::size_t kMostOfAMap = 16;
  std::vector<Saying> all;
  for (const auto& [map, prefix] : properties.parts()) {
    const auto [known, is_new] = sayings_.try_emplace(map.get());
    for (auto each = map->begin();
         is_new && each != map->end() && known->second.size() < kMostOfAMap; ++each) {
      if (const auto kind = kind_of(each->first, each->second))
        known->second.push_back({*kind, {each->first, each->second.text, true}});
    }
    for (Saying saying : known->second) {
      const Property* own = &map->at(saying.clue.key);
      saying.clue.key.insert(0, prefix);
      if (properties.find(saying.clue.key) == own) all.push_back(std::move(saying));
    }
  }
  return all;
}

bool Guesser::is_floor_among_walls(const Thing& thing) {
  return is_in_wall_layer(thing) && !has_wall_name(thing) &&
         (std::ranges::any_of(names_of(thing), sounds_like_floor, &Clue::value) ||
          std::ranges::count(sayings_of(thing.properties), Saying::is_open, &Saying::kind) > 0);
}

Guess Guesser::wall(const Clue& clue, const Message& message, bool is_plain) const {
  return either(clue, message, "wall", say::as_wall(), is_plain && may_take_wall_);
}

std::vector<Guess> Guesser::walls(const Thing& thing) {
  const std::vector<Saying> sayings = sayings_of(thing.properties);
  const auto open = std::ranges::find(sayings, Saying::is_open, &Saying::kind);
  if (is_floor_among_walls(thing)) {
    const std::vector<Clue> names = names_of(thing);
    const auto name = std::ranges::find_if(names, sounds_like_floor, &Clue::value);
    return {wall(name != names.end() ? *name : open->clue, say::like_floor(describe(thing)), true)};
  }
  std::vector<Guess> all;
  const auto add = [&](const Clue& clue, bool is_plain) {
    all.push_back(wall(clue, say::may_be_wall(things_with(clue)), is_plain));
  };
  for (const auto& [kind, clue] : sayings) {
    if (kind <= Saying::may_block) add(clue, kind == Saying::blocks);
  }
  if (open != sayings.end()) return all;
  if (const Property* shape = thing.properties.find(kCollisionShape)) {
    const bool covers = shape->text == "true";
    all.push_back(wall({std::string(kCollisionShape), shape->text, true},
                       say::has_collision_shape(covers), covers));
  }
  const std::vector<Saying> of_layer = sayings_of(thing.layer_properties);
  if (!of_layer.empty() && std::ranges::min(of_layer, {}, &Saying::kind).kind <= Saying::may_block)
    add({"layer", thing.layer}, std::ranges::count(of_layer, Saying::blocks, &Saying::kind) > 0);
  const bool is_layer_open = std::ranges::count(of_layer, Saying::is_open, &Saying::kind) > 0;
  for (const Clue& clue : is_layer_open ? names_of(thing) : names_and_layers_of(thing)) {
    // A layer of tiles called `Water` or `Trees` is nearly always art, and the walls lie elsewhere.
    const bool is_art = clue.key == "layer" && !thing.shape && !thing.value;
    if (wall_hint(clue.value) != Hint::none || (!is_art && sounds_like_an_obstacle(clue.value)))
      add(clue, wall_hint(clue.value) == Hint::plain);
  }
  // A tileset of walls may have their floors too.
  if (const std::string name = thing.tileset.value_or("");
      all.empty() && wall_hint(name) == Hint::plain)
    add({"tileset", name}, false);
  return all;
}

std::optional<Guess> Guesser::mechanic(const Thing& thing) {
  std::vector<Clue> clues = thing.is_generated ? names_of(thing) : names_and_layers_of(thing);
  for (const auto& [kind, clue] : sayings_of(thing.properties)) {
    if (kind == Saying::is_mechanic) clues.push_back(clue);
  }
  for (const Clue& clue : clues) {
    const std::string& name = clue.is_property && clue.value == "true" ? clue.key : clue.value;
    const std::string word = mechanic_in(name);
    if (word.empty()) continue;
    Doubt doubt{{say::like_a_mechanic(describe(thing), name)}};
    for (const auto& [words, reading, traits] : kUsualMechanics) {
      // In a world a way out needs a real address, and no guess can give that.
      if (std::ranges::count(split(words, ' '), word) > 0 &&
          !(is_in_world_ && traits.starts_with("warp")))
        doubt.choices.push_back({(*reading)(), rule_lines(condition(clue), std::string(traits))});
    }
    doubt.choices.push_back({say::if_only_looks(), rule_lines(condition(clue), "")});
    return Guess{clue, std::move(doubt)};
  }
  return std::nullopt;
}

std::optional<Guess> guess_goal(const Thing& thing) {
  std::vector<Clue> clues = thing.is_generated ? names_of(thing) : names_and_layers_of(thing);
  if (const Property* type = thing.properties.find("type"))
    clues.push_back({"type", type->text, true});
  for (const Clue& clue : clues) {
    const Hint hint = goal_hint(clue.value);
    if (hint == Hint::none) continue;
    return either(clue, say::may_be_goal(things_with(clue)), "goal exit_to=", say::as_goal(),
                  hint == Hint::plain && thing.shape && clue.key != "layer");
  }
  return std::nullopt;
}

bool is_almost_a_start(const Thing& thing) {
  if (!thing.shape) return false;
  if (start_name_of(thing) != StartName::none) return is_of_another_class(thing);
  return std::ranges::any_of(names_of(thing), sounds_like_a_start, &Clue::value);
}

Guess guess_start(const Thing& thing, bool is_likelier) {
  return either({"name", thing.name}, say::may_be_start(describe(thing)), "start", say::as_start(),
                is_likelier,
                condition(thing.classes.empty() ? Clue{"layer", thing.layer}
                                                : Clue{"class", thing.classes.front()}));
}

Guess guess_spawn(const Thing& thing, const std::string& file) {
  Guess guess =
      either({"id", thing.id.substr(thing.id.find(' ') + 1)}, say::one_of_spawns(describe(thing)),
             "start", say::as_start(), true, file.empty() ? "" : condition({"file", file}));
  guess.doubt.second = excuses;
  return guess;
}

std::string rule_for_walls(const std::string& layer) {
  return rule_lines(condition({"layer", layer}), "wall");
}

}  // namespace mazelint::detail
