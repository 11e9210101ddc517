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
    {"door gate teleporter portal warp ladder stair", &say::if_way_out, "goal"},
    {"door gate", &say::if_locked, "door=key"},
    {"key", &say::if_key, "key=key"},
    {"ice", &say::if_slippery, "ice"},
    {"pit lava", &say::if_deadly, "respawn"},
    {"ledge oneway", &say::if_ledge, "enter_from=up exit_to=down"},
    {"conveyor", &say::if_conveyor, "push=right"},
});

std::string condition(std::string_view key, const std::string& value) {
  return fmt::format("{} = {}\n", key, toml_string(value));
}

/// What picks out the things that share a name, and how to speak of them.
struct Subject {
  std::string name;
  std::string conditions;
  Message things;
};

/// Its classes, and then its name.
std::vector<Subject> names_of(const Thing& thing) {
  std::vector<Subject> all;
  for (const std::string& name : thing.classes)
    all.push_back({name, condition("class", name), say::things_called(name)});
  all.push_back({thing.name, condition("name", thing.name), say::things_called(thing.name)});
  return all;
}

Guess either(const Message& message, const std::string& conditions, const std::string& traits,
             const Message& reading, bool is_likelier) {
  const bool is_wall = traits == "wall";
  Choice with{reading, rule_lines(conditions, traits)};
  Choice without{is_wall ? say::as_floor() : say::as_nothing(), rule_lines(conditions, "")};
  if (!is_likelier) std::swap(with, without);
  return {
      {{message}, is_wall == is_likelier ? opens : shuts, {std::move(with), std::move(without)}},
      is_likelier ? traits : ""};
}

/// Whether the property says that its owner blocks the player, says that it does not, or neither.
std::optional<bool> blocks(const std::string& name, const Property& property) {
  const std::string value = lowered(trimmed(property.text));
  const bool is_no = value == "false" || value == "0" || value == "no" || value == "none";
  if (value.empty()) return std::nullopt;
  if (says_walkable(name)) return is_no;
  if (wall_hint(name) != Hint::none) return !is_no;
  return wall_hint(property.text) == Hint::plain ? std::optional(true) : std::nullopt;
}

/// The first property that says either, and what it says.
std::optional<std::pair<std::string, bool>> telling_property(const Properties& properties) {
  std::optional<std::pair<std::string, bool>> found;
  for (const auto& [map, prefix] : properties.parts()) {
    for (const auto& [name, property] : *map) {
      if (name == kCollisionShape || properties.find(prefix + name) != &property) continue;
      const std::optional<bool> says = blocks(name, property);
      if (says && (!found || (*says && !found->second))) found = {prefix + name, *says};
    }
  }
  return found;
}

}  // namespace

std::string rule_lines(const std::string& conditions, const std::string& traits, bool is_fallback) {
  return "[[rule]]\n" + conditions + (is_fallback ? "fallback = true\n" : "") +
         (traits.empty() ? "" : condition("add", traits));
}

bool is_floor_among_walls(const Thing& thing) {
  return thing.value && is_in_wall_layer(thing) && sounds_like_floor(thing.name);
}

std::optional<Guess> guess_wall(const Thing& thing, bool may_take_wall) {
  const auto guess = [&](const Message& message, const std::string& conditions, bool is_plain) {
    return either(message, conditions, "wall", say::as_wall(), is_plain && may_take_wall);
  };
  if (is_floor_among_walls(thing))
    return guess(say::value_like_floor(describe(thing)), condition("value", thing.name), true);
  if (const auto told = telling_property(thing.properties)) {
    const auto& [name, is_wall] = *told;
    if (!is_wall) return std::nullopt;
    const std::string& value = thing.properties.find(name)->text;
    return guess(say::may_be_wall(say::things_with(name, value)),
                 fmt::format("properties = {{ {} = {} }}\n", toml_string(name), toml_string(value)),
                 wall_hint(name) != Hint::faint);
  }
  if (const Property* shape = thing.properties.find(kCollisionShape)) {
    return guess(say::has_collision_shape(shape->text == "true"),
                 fmt::format("properties = {{ {} = {} }}\n", kCollisionShape, shape->text),
                 shape->text == "true");
  }
  std::vector<Subject> subjects = names_of(thing);
  for (const std::string& name : thing.layers)
    subjects.push_back({name, condition("layer", name), say::things_in_layer(name)});
  if (const std::string name = thing.tileset.value_or(""); wall_hint(name) == Hint::plain)
    // A tileset of walls may have their floors too, so the hint is made a faint one.
    subjects.push_back({name + " among others", condition("tileset", name), say::tiles_from(name)});
  if (const auto told = telling_property(thing.layer_properties)) {
    if (!told->second) return std::nullopt;
    return guess(say::may_be_wall(say::things_in_layer(thing.layer)),
                 condition("layer", thing.layer), true);
  }
  const Subject& best = *std::ranges::max_element(
      subjects, {}, [](const Subject& each) { return wall_hint(each.name); });
  if (wall_hint(best.name) == Hint::none) return std::nullopt;
  return guess(say::may_be_wall(best.things), best.conditions, wall_hint(best.name) == Hint::plain);
}

std::optional<Guess> guess_goal(const Thing& thing) {
  if (!thing.shape) return std::nullopt;
  for (const Subject& subject : names_of(thing)) {
    if (const Hint hint = goal_hint(subject.name); hint != Hint::none)
      return either(say::may_be_goal(describe(thing)), subject.conditions,
                    "goal exit_to=", say::as_goal(), hint == Hint::plain);
  }
  return std::nullopt;
}

bool is_almost_a_start(const Thing& thing) {
  if (!thing.shape) return false;
  if (start_name_of(thing) != StartName::none) return is_of_another_class(thing);
  return std::ranges::any_of(names_of(thing), sounds_like_a_start, &Subject::name);
}

Guess guess_start(const Thing& thing, bool is_likelier) {
  std::string conditions = condition("name", thing.name);
  if (!thing.classes.empty()) conditions += condition("class", thing.classes.front());
  return either(say::may_be_start(describe(thing)), conditions, "start", say::as_start(),
                is_likelier);
}

Guess guess_spawn(const Thing& thing, const std::string& file) {
  const std::string id = condition("id", thing.id.substr(thing.id.find(' ') + 1));
  Guess guess =
      either(say::one_of_spawns(describe(thing)),
             (file.empty() ? "" : condition("file", file)) + id, "start", say::as_start(), true);
  guess.doubt.second = excuses;
  return guess;
}

std::optional<Doubt> unknown_mechanic(const Thing& thing, bool is_in_world) {
  std::vector<Subject> subjects = names_of(thing);
  if (!thing.is_generated) subjects.push_back({thing.layer, condition("layer", thing.layer), {}});
  for (const Subject& subject : subjects) {
    const std::string word = mechanic_in(subject.name);
    if (word.empty()) continue;
    Doubt doubt{{say::like_a_mechanic(describe(thing), subject.name)}};
    for (const auto& [words, reading, traits] : kUsualMechanics) {
      // In a world a way out needs an address, and no guess can give that.
      if (words.find(word) != std::string_view::npos && !(is_in_world && traits == "goal"))
        doubt.choices.push_back(
            {(*reading)(), rule_lines(subject.conditions, std::string(traits))});
    }
    doubt.choices.push_back({say::if_only_looks(), rule_lines(subject.conditions, "")});
    return doubt;
  }
  return std::nullopt;
}

}  // namespace mazelint::detail
