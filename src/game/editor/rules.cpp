#include "game/editor/written_traits.hpp"

#include <algorithm>

#include "config/config.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// What a condition is compared with. It fails on a thing that has no such value.
std::vector<std::string> values_of(const Thing& thing, const std::string& file,
                                   std::string_view key) {
  constexpr std::array<const char*, 6> kShapes{"rectangle", "ellipse",  "capsule",
                                               "polygon",   "polyline", "point"};
  if (key == "layer") return thing.layers;
  if (key == "file" && !file.empty()) return {file};
  if (key == "class") return thing.classes;
  if (key == "name" && (thing.shape || thing.value)) return {thing.name};
  if (key == "id" && thing.shape) return {thing.id.substr(thing.id.find(' ') + 1)};
  if (key == "visible") return {thing.visible ? "true" : "false"};
  if (key == "tileset" && thing.tileset) return {*thing.tileset};
  if (key == "tile" && thing.tile) return {std::to_string(*thing.tile)};
  if (key == "value" && thing.value) return {std::to_string(*thing.value), thing.name};
  if (key == "shape" && thing.shape) return {kShapes[static_cast<std::size_t>(*thing.shape)]};
  return {};
}

bool any_matches(const Patterns& patterns, std::string_view text) {
  return std::ranges::any_of(patterns,
                             [&](const std::string& pattern) { return matches(pattern, text); });
}

std::vector<const Property*> properties_called(const Thing& thing, const std::string& pattern) {
  if (pattern.find_first_of("*?") != std::string::npos) {
    return thing.properties.find_all(
        [&](const std::string& name) { return matches(pattern, name); });
  }
  const Property* property = thing.properties.find(lowered(pattern));
  return property != nullptr ? std::vector{property} : std::vector<const Property*>();
}

/// Those of properties or, after an `@`, of a condition such as `name`.
std::vector<std::string> texts_of(const Thing& thing, const std::string& file,
                                  const std::string& key) {
  if (key.starts_with('@')) return values_of(thing, file, lowered(key.substr(1)));
  std::vector<std::string> texts;
  for (const Property* property : properties_called(thing, key)) texts.push_back(property->text);
  return texts;
}

}  // namespace

std::optional<Captures> match(const Rule& rule, const Thing& thing, const std::string& file) {
  const auto condition_holds = [&](const auto& condition) {
    return std::ranges::any_of(
        values_of(thing, file, condition.first),
        [&](const std::string& value) { return any_matches(condition.second, value); });
  };
  const auto property_holds = [&](const auto& condition) {
    return std::ranges::any_of(
        properties_called(thing, condition.first), [&](const Property* property) {
          const auto fits = [&](const std::string& text) {
            return any_matches(condition.second, text);
          };
          return fits(property->text) || std::ranges::any_of(property->aliases, fits);
        });
  };
  Captures words;
  const auto captures = [&](const auto& condition) {
    return std::ranges::any_of(
        texts_of(thing, file, condition.first), [&](const std::string& text) {
          return std::ranges::any_of(condition.second, [&](const std::string& pattern) {
            return capture(pattern, text, words);
          });
        });
  };
  const bool holds = std::ranges::all_of(rule.conditions, condition_holds) &&
                     std::ranges::all_of(rule.properties, property_holds) &&
                     std::ranges::all_of(rule.captures, captures);
  return holds ? std::optional(std::move(words)) : std::nullopt;
}

}  // namespace mazelint::detail
