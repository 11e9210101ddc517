#include "read/editor/interpret.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/editor/names.hpp"
#include "read/editor/written_traits.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

std::string text_of(const Thing& thing, std::string_view name) {
  const Property* property = thing.properties.find(name);
  return property != nullptr ? property->text : "";
}

bool is_truthy(const Thing& thing, std::string_view name) {
  const Property* property = thing.properties.find(name);
  return property != nullptr && property->is_truthy;
}

/// Grid Engine names the sides of a cell as they lie on the screen.
std::string grid_engine_side(Direction side, bool is_isometric) {
  constexpr std::array<std::string_view, 4> kSlanted{"up-right", "down-right", "down-left",
                                                     "up-left"};
  return fmt::format("ge_collide_{}", is_isometric ? kSlanted[index_of(side)] : name_of(side));
}

std::string id_suffix_of(const Reading& reading) {
  if (reading.world == nullptr) return {};
  return " of " +
         std::filesystem::path(reading.file_from_config).replace_extension().generic_string();
}

class Interpreter {
 public:
  Interpreter(const Level& level, const Reading& reading, std::vector<Remark>& warnings)
      : level_(level),
        reading_(reading),
        file_(reading.file_from_config.generic_string()),
        warnings_(warnings),
        reader_{level, reading.map_name(level.name), id_suffix_of(reading), warnings_},
        has_int_grid_walls_(std::ranges::any_of(level.things, [](const Thing& thing) {
          return thing.value && (is_in_wall_layer(thing) || has_wall_name(thing));
        })) {}

  std::vector<Interpretation> run() {
    std::vector<Interpretation> all;
    all.reserve(level_.things.size());
    for (const Thing& thing : level_.things) all.push_back(interpret(thing));
    if (reading_.config.conventions) fall_back_on_spawns(all);
    return all;
  }

 private:
  Interpretation interpret(const Thing& thing) {
    for (const Rule& rule : reading_.config.rules) {
      const std::optional<Captures> captures = match(rule, thing, file_);
      if (!captures) continue;
      Traits traits = written(rule.traits, thing, *captures, &rule);
      traits.clears = traits.clears || rule.clears;
      return {std::move(traits), fmt::format("the rule at {}:{}", rule.place.file, rule.place.line),
              &rule};
    }
    Interpretation result = reading_.config.conventions ? by_convention(thing) : Interpretation{};
    if (result.origin.empty()) warn_if_suspicious(thing);
    return result;
  }

  Traits written(const std::string& text, const Thing& thing, const Captures& captures,
                 const Rule* rule) {
    try {
      Traits traits = reader_.read(text, thing, captures);
      if (rule == nullptr || rule->turn_with_tile)
        turn_with(thing, level_.is_isometric, traits.tile);
      return traits;
    } catch (const Error& error) {
      // The place is the rule's, so the map must be named too.
      const std::string map = rule != nullptr ? " of " + in_quotes(reader_.map_name) : "";
      throw Error(error.code(), fmt::format("{}{}: {}", describe(thing), map, error.what()),
                  rule != nullptr ? rule->place : Place{});
    }
  }

  std::string why_a_wall(const Thing& thing) {
    if (lowered(text_of(thing, "collides")) == "true") return "collides";
    if (is_truthy(thing, "ge_collide")) return "ge_collide";
    if (has_wall_name(thing)) return "a wall's name";
    if (!is_in_wall_layer(thing) || (thing.is_generated && has_int_grid_walls_)) return {};
    if (thing.value && !thing.name.empty()) {
      warnings_.add(Code::unknown_value, thing.name,
                    describe(thing) + " was taken as a wall; a rule can say what it is");
    }
    return "a wall layer";
  }

  Interpretation by_convention(const Thing& thing) {
    Traits traits;
    std::vector<std::string> reasons;
    warn_of_misspellings(thing);
    if (const std::string text = text_of(thing, "mazelint"); !trimmed(text).empty()) {
      traits = written(text, thing, {}, nullptr);
      reasons.emplace_back("the mazelint property");
    }
    if (std::string reason = traits.clears ? "" : why_a_wall(thing); !reason.empty()) {
      if (!traits.tile.wall && traits.tile != Tile{}) {
        warnings_.add(
            Code::wall_wins, thing.layer,
            fmt::format(
                "{} is a wall ({}), which wins over its mazelint property; begin that with 'floor'",
                describe(thing), reason));
      }
      traits.tile.wall = true;
      reasons.push_back(std::move(reason));
    }
    for (const Direction side : kDirections) {
      const std::string name = grid_engine_side(side, level_.is_isometric);
      if (const std::string square = grid_engine_side(side, false);
          square != name && is_truthy(thing, square)) {
        warnings_.add(Code::ignored_mechanic, square,
                      fmt::format("{} has {}, but an isometric map's sides are slanted, as in {}",
                                  describe(thing), square, name));
      }
      if (!is_truthy(thing, name)) continue;
      traits.tile.enter_from.remove(side);
      reasons.push_back(name);
    }
    if (start_name_of(thing) == StartName::player) {
      traits.tile.start = true;
      reasons.emplace_back("a start's name");
    }
    if (is_exit(thing)) {
      traits.tile.goal = true;
      traits.ends_level = !reading_.replaces_goals();
      reasons.emplace_back("a goal's name");
    }
    return {traits, reasons.empty() ? "" : "convention: " + joined(reasons, ", ")};
  }

  /// Monsters have spawns too, so these count only where nothing else gives a start.
  void fall_back_on_spawns(std::vector<Interpretation>& all) {
    if (std::ranges::any_of(all, [](const Interpretation& each) { return each.traits.tile.start; }))
      return;
    std::map<StartName, std::vector<std::size_t>> spawns;
    for (std::size_t index = 0; index < all.size(); ++index) {
      const StartName name = start_name_of(level_.things[index]);
      if (name == StartName::player || (name != StartName::none && all[index].rule == nullptr))
        spawns[name].push_back(index);
    }
    if (spawns.empty() || spawns.contains(StartName::player)) return;
    const auto& [name, taken] = *spawns.begin();
    for (const std::size_t index : taken) {
      all[index].traits.tile.start = true;
      all[index].origin +=
          all[index].origin.empty() ? "convention: a start's name" : ", a start's name";
    }
    if (name != StartName::any_spawn || taken.size() == 1 || reading_.replaces_starts()) return;
    warnings_.add(Code::several_spawns, {},
                  fmt::format("took {} spawns as the player's starts, the first being {}; if some "
                              "are for monsters, name the player's 'Player'",
                              taken.size(), describe(level_.things[taken.front()])));
  }

  void warn_of_misspellings(const Thing& thing) {
    constexpr std::array<std::string_view, 1> kOurs{"mazelint"};
    for (const Properties::Part& part : thing.properties.parts()) {
      if (!proofread_.insert(part.map.get()).second) continue;
      for (const auto& [name, property] : *part.map) {
        const std::string_view bare = trimmed(name);
        if (bare == name
                ? name == kOurs[0] || !name.starts_with("maz") || likely_spelling(name, kOurs).empty()
                : bare != kOurs[0] && bare != "collides")
          continue;
        warnings_.add(
            Code::misspelt_property, name,
            fmt::format("{} has the property {}, which means nothing; did you mean '{}'?",
                        describe(thing), in_quotes(name), bare == name ? kOurs[0] : bare));
      }
    }
  }

  void warn_if_suspicious(const Thing& thing) {
    if (const std::string covered = text_of(thing, "collision_shape"); !covered.empty()) {
      warnings_.add(
          Code::collision_shapes, covered,
          fmt::format("{} has a collision shape {} its centre, and was taken as floor; to {}, add "
                      "[[rule]] with properties = {{ collision_shape = {} }}{} to {}",
                      describe(thing), covered == "true" ? "over" : "that misses",
                      covered == "true" ? "make such tiles walls" : "confirm that", covered,
                      covered == "true" ? " and add = \"wall\"" : "",
                      reading_.config.file.string()));
    }
    std::vector<std::string> names = thing.classes;
    names.push_back(thing.name);
    if (!thing.is_generated) names.push_back(thing.layer);
    const auto name = std::ranges::find_if(names, sounds_like_a_mechanic);
    if (name == names.end()) return;
    warnings_.add(
        Code::ignored_mechanic, *name,
        fmt::format("{} looks like a mechanic, but nothing gives it a meaning; add a rule for {}",
                    describe(thing), in_quotes(*name)));
  }

  const Level& level_;
  const Reading& reading_;
  std::string file_;
  Warnings warnings_;
  TraitReader reader_;
  std::set<const PropertyMap*> proofread_;
  bool has_int_grid_walls_;
};

}  // namespace

std::vector<Interpretation> interpret(const Level& level, const Reading& reading,
                                      std::vector<Remark>& warnings) {
  return Interpreter(level, reading, warnings).run();
}

}  // namespace mazelint::detail
