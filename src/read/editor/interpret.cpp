#include "read/editor/interpret.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "bits/direction.hpp"
#include "read/editor/rules.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

using Names = std::initializer_list<std::string_view>;

bool is_one_of(const std::string& name, Names names) {
  return std::ranges::find(names, lowered(name)) != names.end();
}

bool is_wall_name(const std::string& name) {
  return is_one_of(name, {"wall", "walls", "solid", "collision", "collisions"});
}

bool is_object_called(const Thing& thing, Names names) {
  const auto fits = [&](const std::string& name) { return is_one_of(name, names); };
  return thing.shape && (fits(thing.name) || std::ranges::any_of(thing.classes, fits));
}

bool is_player(const Thing& thing) {
  return is_object_called(thing, {"start", "player", "playerstart"});
}

bool in_wall_layer(const Thing& thing) { return std::ranges::any_of(thing.layers, is_wall_name); }

bool is_true(const Thing& thing, const std::string& property) {
  const auto found = thing.properties.find(property);
  return found != thing.properties.end() && lowered(found->second) == "true";
}

/// Whether a word of the name, as in "RedDoor" or "ladder_top", is that of a mechanic.
bool sounds_like_a_mechanic(std::string_view name) {
  std::string spaced;
  bool after_lower = false;
  for (const char letter : name) {
    const bool upper = letter >= 'A' && letter <= 'Z';
    const bool lower = letter >= 'a' && letter <= 'z';
    if (upper && after_lower) spaced += ' ';
    spaced += upper || lower ? letter : ' ';
    after_lower = lower;
  }
  return std::ranges::any_of(split(spaced, ' '), [](std::string_view word) {
    if (word.ends_with('s')) word.remove_suffix(1);
    return is_one_of(std::string(word),
                     {"door", "gate", "key", "teleport", "teleporter", "portal", "warp", "ladder",
                      "stair", "ledge", "oneway", "conveyor", "ice", "pit", "lava"});
  });
}

Directions turned(Directions directions, const Turn& turn) {
  Directions result;
  for (Direction direction : kDirections) {
    if (!directions.contains(direction)) continue;
    if (turn.diagonal) direction = kDirections[3 - index_of(direction)];  // Up and left swap.
    if (is_vertical(direction) ? turn.vertical : turn.horizontal) direction = opposite(direction);
    result.add(detail::turned(direction, turn.quarters_clockwise));
  }
  return result;
}

/// A property may hold whole traits, as in `{movement}`, or a list, as in `key={colours}`.
std::vector<std::string> words_from(const std::string& pattern, const std::string& filled) {
  if (pattern.starts_with('{')) return trait_words(filled);
  const std::string name = lowered(pattern.substr(0, pattern.find('{')));
  if (name != "key=" && name != "door=") return {filled};
  std::vector<std::string> words;
  for (const std::string_view value : split(std::string_view(filled).substr(name.size()), ',')) {
    if (!trimmed(value).empty()) words.push_back(name + std::string(trimmed(value)));
  }
  return words;
}

class Interpreter {
 public:
  Interpreter(const Level& level, const Config& config, bool goals_replaced,
              std::vector<Remark>& warnings)
      : config_(config),
        warnings_(warnings),
        goals_replaced_(goals_replaced),
        has_player_(std::ranges::any_of(level.things, is_player)),
        has_int_grid_walls_(std::ranges::any_of(level.things, [](const Thing& thing) {
          return thing.value && (in_wall_layer(thing) || is_wall_name(thing.name));
        })) {}

  Interpretation operator()(const Thing& thing) {
    const auto rule =
        std::ranges::find_if(config_.rules, [&](const Rule& each) { return matches(each, thing); });
    if (rule != config_.rules.end()) {
      Traits traits = written(rule->traits, thing, rule->turn_with_tile, rule->place);
      traits.clears = traits.clears || rule->clears;
      return {traits, fmt::format("the rule at {}:{}", rule->place.file, rule->place.line), &*rule};
    }
    Interpretation result = config_.conventions ? by_convention(thing) : Interpretation{};
    if (result.origin.empty()) warn_if_suspicious(thing);
    return result;
  }

 private:
  void warn_once(const char* code, const std::string& subject, const std::string& message) {
    if (warned_.emplace(code, subject).second) warnings_.push_back({code, message});
  }

  /// The word with each `{property}` filled in; nothing if there is no value to use.
  std::optional<std::string> filled_in(std::string_view word, const Thing& thing) {
    std::string result;
    for (std::size_t open = word.find('{'); open < word.find('}') && word.find('}') < word.size();
         open = word.find('{')) {
      const std::size_t close = word.find('}');
      const std::string name(word.substr(open + 1, close - open - 1));
      const auto property = thing.properties.find(lowered(name));
      result += word.substr(0, open);
      word.remove_prefix(close + 1);
      if (property == thing.properties.end()) {
        warn_once("missing-property", name,
                  fmt::format("{} has no property {}", describe(thing), in_quotes(name)));
        return std::nullopt;
      }
      result += property->second;
    }
    result += word;
    const std::string lower = lowered(result);
    if (lower == "teleport=") {
      warnings_.push_back(
          {"null-reference", describe(thing) + " is a teleporter that leads nowhere"});
    }
    // An unset field is how editors say "this door has no lock".
    if (lower.empty() || is_one_of(lower, {"teleport=", "door=", "key=", "name="}))
      return std::nullopt;
    return result;
  }

  Traits written(const std::string& text, const Thing& thing, bool turns, const Place& place) {
    Traits traits;
    try {
      std::vector<std::string> words;
      for (const std::string& word : trait_words(text)) {
        const std::optional<std::string> filled = filled_in(word, thing);
        if (!filled) continue;
        for (const std::string& each : words_from(word, *filled)) words.push_back(each);
      }
      traits = parse_traits(words);
    } catch (const Error& error) {
      throw Error(error.code(), fmt::format("{}: {}", describe(thing), error.what()), place);
    }
    if (turns) {
      traits.tile.exit_to = turned(traits.tile.exit_to, thing.turn);
      traits.tile.enter_from = turned(traits.tile.enter_from, thing.turn);
    }
    return traits;
  }

  std::string why_a_wall(const Thing& thing) {
    if (is_true(thing, "collides")) return "collides";
    if (is_true(thing, "ge_collide")) return "ge_collide";
    if (is_wall_name(thing.name) || std::ranges::any_of(thing.classes, is_wall_name))
      return "a wall's name";
    if (!in_wall_layer(thing) || (thing.is_generated && has_int_grid_walls_)) return {};
    if (thing.value && !thing.name.empty()) {
      warn_once("unknown-value", thing.name,
                describe(thing) + " was taken as a wall; a rule can say what it is");
    }
    return "a wall layer";
  }

  Interpretation by_convention(const Thing& thing) {
    Traits traits;
    std::vector<std::string> reasons;
    const auto property = thing.properties.find("mazelint");
    if (property != thing.properties.end() && !trimmed(property->second).empty()) {
      traits = written(property->second, thing, true, {});
      reasons.emplace_back("the mazelint property");
    }
    if (std::string reason = traits.clears ? "" : why_a_wall(thing); !reason.empty()) {
      if (!traits.tile.wall && traits.tile != Tile{}) {
        warn_once(
            "wall-wins", thing.layer,
            fmt::format(
                "{} is a wall ({}), which wins over its mazelint property; begin that with 'floor'",
                describe(thing), reason));
      }
      traits.tile.wall = true;
      reasons.push_back(std::move(reason));
    }
    for (const Direction side : kDirections) {
      const std::string name = "ge_collide_" + std::string(name_of(side));
      if (!is_true(thing, name)) continue;
      traits.tile.enter_from.remove(side);
      reasons.push_back(name);
    }
    if (has_player_ ? is_player(thing) : is_object_called(thing, {"spawn"})) {
      traits.tile.start = true;
      reasons.emplace_back("a start's name");
    }
    if (is_object_called(thing, {"goal", "exit", "finish"})) {
      traits.tile.goal = true;
      if (!goals_replaced_) traits.tile.exit_to = {};
      reasons.emplace_back("a goal's name");
    }
    return {traits, reasons.empty() ? "" : "convention: " + joined(reasons, ", ")};
  }

  void warn_if_suspicious(const Thing& thing) {
    if (thing.has_collision_shapes) {
      warn_once("collision-shapes", {},
                describe(thing) +
                    " has collision shapes, which are not read; mark such tiles with the property "
                    "collides, or a rule");
    }
    std::vector<std::string> names = thing.classes;
    names.push_back(thing.name);
    if (!thing.is_generated) names.push_back(thing.layer);
    const auto name = std::ranges::find_if(names, sounds_like_a_mechanic);
    if (name == names.end()) return;
    warn_once(
        "ignored-mechanic", *name,
        fmt::format("{} looks like a mechanic, but nothing gives it a meaning; add a rule for {}",
                    describe(thing), in_quotes(*name)));
  }

  const Config& config_;
  std::vector<Remark>& warnings_;
  std::set<std::pair<std::string, std::string>> warned_;
  bool goals_replaced_;
  bool has_player_;
  bool has_int_grid_walls_;
};

}  // namespace

std::string describe(const Thing& thing) {
  std::string text = thing.label;
  if (thing.value) text = fmt::format("value {}", *thing.value);
  if (text.empty())
    text =
        fmt::format("tile {} of {}", thing.tile.value_or(0), in_quotes(thing.tileset.value_or("")));
  if (!thing.name.empty() || !thing.classes.empty()) {
    text += " " + in_quotes(thing.name.empty() ? thing.classes.front() : thing.name);
  }
  return text + " in layer " + in_quotes(thing.layer);
}

std::vector<Interpretation> interpret(const Level& level, const Config& config, bool goals_replaced,
                                      std::vector<Remark>& warnings) {
  Interpreter interpreter(level, config, goals_replaced, warnings);
  std::vector<Interpretation> all;
  all.reserve(level.things.size());
  for (const Thing& thing : level.things) all.push_back(interpreter(thing));
  return all;
}

}  // namespace mazelint::detail
