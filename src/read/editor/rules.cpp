#include "read/editor/rules.hpp"

#include <algorithm>

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// What a condition is compared with. It fails on a thing that has no such value.
std::vector<std::string> values_of(const Thing& thing, std::string_view key) {
  constexpr std::array<const char*, 6> kShapes{"rectangle", "ellipse",  "capsule",
                                               "polygon",   "polyline", "point"};
  if (key == "layer") return thing.layers;
  if (key == "class") return thing.classes;
  if (key == "name" && (thing.shape || thing.value)) return {thing.name};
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

}  // namespace

// After a mismatch, only the latest `*` needs to take one more character.
bool matches(std::string_view pattern, std::string_view text) {
  std::size_t p = 0;
  std::size_t t = 0;
  std::optional<std::pair<std::size_t, std::size_t>> retry;
  while (t < text.size()) {
    if (p < pattern.size() && pattern[p] == '*') {
      retry = {++p, t};
    } else if (p < pattern.size() && pattern[p] == '?') {
      ++p;
      t += character_length(text.substr(t));
    } else if (p < pattern.size() && lowered(pattern.substr(p, 1)) == lowered(text.substr(t, 1))) {
      ++p;
      ++t;
    } else if (retry) {
      retry->second += character_length(text.substr(retry->second));
      std::tie(p, t) = *retry;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', p) == std::string_view::npos;
}

bool matches(const Rule& rule, const Thing& thing) {
  const auto condition_holds = [&](const auto& condition) {
    return std::ranges::any_of(values_of(thing, condition.first), [&](const std::string& value) {
      return any_matches(condition.second, value);
    });
  };
  const auto property_holds = [&](const auto& condition) {
    return std::ranges::any_of(thing.properties, [&](const auto& property) {
      return matches(condition.first, property.first) &&
             any_matches(condition.second, property.second);
    });
  };
  return std::ranges::all_of(rule.conditions, condition_holds) &&
         std::ranges::all_of(rule.properties, property_holds);
}

}  // namespace mazelint::detail
