#include "game/editor/interpret.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "catalogue/game.hpp"
#include "game/draft.hpp"
#include "game/editor/written_traits.hpp"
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

std::string id_suffix_of(const Draft& draft, const Setting& setting) {
  if (setting.world == nullptr) return {};
  return " of " +
         std::filesystem::path(draft.file_from_config).replace_extension().generic_string();
}

/// Adds a convention to those behind a thing's traits.
void add_reason(Interpretation& meaning, const Message& reason) {
  meaning.origin =
      meaning.origin.empty() ? say::by_convention(reason) : say::and_reason(meaning.origin, reason);
}

class Interpreter {
 public:
  Interpreter(const Level& level, Draft& draft, const Setting& setting)
      : level_(level),
        setting_(setting),
        file_(std::filesystem::path(draft.file_from_config).generic_string()),
        warnings_(draft.warnings),
        reader_{level, draft.name, id_suffix_of(draft, setting), warnings_},
        has_int_grid_walls_(std::ranges::any_of(level.things, [](const Thing& thing) {
          return thing.value && (is_in_wall_layer(thing) || has_wall_name(thing));
        })) {}

  std::vector<Interpretation> run() {
    std::vector<Interpretation> all;
    all.reserve(level_.things.size());
    for (const Thing& thing : level_.things) all.push_back(interpret(thing));
    if (setting_.config.conventions) fall_back_on_spawns(all);
    return all;
  }

 private:
  Interpretation interpret(const Thing& thing) {
    for (const Rule& rule : setting_.config.rules) {
      const std::optional<Captures> captures = match(rule, thing, file_);
      if (!captures) continue;
      Traits traits = written(rule.traits, thing, *captures, &rule);
      traits.clears = traits.clears || rule.clears;
      return {std::move(traits), say::by_rule(rule.place.file, rule.place.line), &rule};
    }
    Interpretation result = setting_.config.conventions ? by_convention(thing) : Interpretation{};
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
      const Message what =
          rule != nullptr ? say::thing_of_map(describe(thing), reader_.map_name) : describe(thing);
      throw Error(say::thing_is_faulty(what, error.message()),
                  rule != nullptr ? rule->place : Place{});
    }
  }

  Message why_a_wall(const Thing& thing) {
    if (lowered(text_of(thing, "collides")) == "true") return "collides";
    if (is_truthy(thing, "ge_collide")) return "ge_collide";
    if (has_wall_name(thing)) return say::wall_name();
    if (!is_in_wall_layer(thing) || (thing.is_generated && has_int_grid_walls_)) return {};
    if (thing.value && !thing.name.empty())
      warnings_.add(thing.name, say::unknown_value(describe(thing)));
    return say::wall_layer();
  }

  Interpretation by_convention(const Thing& thing) {
    Interpretation meaning;
    Traits& traits = meaning.traits;
    warn_of_misspellings(thing);
    if (const std::string text = text_of(thing, "mazelint"); !trimmed(text).empty()) {
      traits = written(text, thing, {}, nullptr);
      add_reason(meaning, say::own_property());
    }
    if (const Message reason = traits.clears ? Message() : why_a_wall(thing); !reason.empty()) {
      if (!traits.tile.wall && traits.tile != Tile{})
        warnings_.add(thing.layer, say::wall_wins(describe(thing), reason));
      traits.tile.wall = true;
      add_reason(meaning, reason);
    }
    for (const Direction side : kDirections) {
      const std::string name = grid_engine_side(side, level_.is_isometric);
      if (const std::string square = grid_engine_side(side, false);
          square != name && is_truthy(thing, square)) {
        warnings_.add(square, say::square_side(describe(thing), square, name));
      }
      if (!is_truthy(thing, name)) continue;
      traits.tile.enter_from.remove(side);
      add_reason(meaning, name);
    }
    if (start_name_of(thing) == StartName::player) {
      traits.tile.start = true;
      add_reason(meaning, say::start_name());
    }
    if (is_exit(thing)) {
      traits.tile.goal = true;
      traits.ends_level = !setting_.replaces_goals();
      add_reason(meaning, say::goal_name());
    }
    return meaning;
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
      add_reason(all[index], say::start_name());
    }
    if (name != StartName::any_spawn || taken.size() == 1 || setting_.replaces_starts()) return;
    warnings_.add({}, say::several_spawns(taken.size(), describe(level_.things[taken.front()])));
  }

  void warn_of_misspellings(const Thing& thing) {
    constexpr std::array<std::string_view, 1> kOurs{"mazelint"};
    for (const Properties::Part& part : thing.properties.parts()) {
      if (!proofread_.insert(part.map.get()).second) continue;
      for (const auto& [name, property] : *part.map) {
        const std::string_view bare = trimmed(name);
        if (bare == name ? name == kOurs[0] || !name.starts_with("maz") ||
                               likely_spelling(name, kOurs).empty()
                         : bare != kOurs[0] && bare != "collides")
          continue;
        warnings_.add(
            name, say::misspelt_property(describe(thing), name, bare == name ? kOurs[0] : bare));
      }
    }
  }

  void warn_if_suspicious(const Thing& thing) {
    if (const std::string covered = text_of(thing, "collision_shape"); !covered.empty()) {
      warnings_.add(covered, (covered == "true" ? say::shape_over_centre : say::shape_off_centre)(
                                 describe(thing), setting_.config.file.string()));
    }
    std::vector<std::string> names = thing.classes;
    names.push_back(thing.name);
    if (!thing.is_generated) names.push_back(thing.layer);
    const auto name = std::ranges::find_if(names, sounds_like_a_mechanic);
    if (name == names.end()) return;
    warnings_.add(*name, say::like_a_mechanic(describe(thing), *name));
  }

  const Level& level_;
  const Setting& setting_;
  std::string file_;
  Warnings warnings_;
  TraitReader reader_;
  std::set<const PropertyMap*> proofread_;
  bool has_int_grid_walls_;
};

}  // namespace

std::vector<Interpretation> interpret(const Level& level, Draft& draft, const Setting& setting) {
  return Interpreter(level, draft, setting).run();
}

}  // namespace mazelint::detail
