#include "game/editor/interpret.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <ranges>
#include "catalogue/doubts.hpp"
#include "catalogue/game.hpp"
#include "game/draft.hpp"
#include "game/editor/guesses.hpp"
#include "game/editor/names.hpp"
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
        draft_(draft),
        setting_(setting),
        file_(std::filesystem::path(draft.file_from_config).generic_string()),
        doubts_(doubts_of(draft, setting)),
        reader_{level, draft.name, id_suffix_of(draft, setting)},
        has_int_grid_walls_(std::ranges::any_of(level.things, [](const Thing& thing) {
          return thing.value && (is_in_wall_layer(thing) || has_wall_name(thing));
        })) {}

  std::vector<Interpretation> run() {
    std::vector<Interpretation> all(level_.things.size());
    for (std::size_t index = 0; index < all.size(); ++index)
      interpret(level_.things[index], all[index]);
    if (setting_.config.conventions) look_for_starts(all);
    for (const Remark& gap : level_.gaps) doubts_.takes_other(gap);
    return all;
  }

 private:
  void interpret(const Thing& thing, Interpretation& meaning) {
    if (!apply_rule(thing, false, meaning) && setting_.config.conventions)
      apply_conventions(thing, meaning);
    if (meaning.origin.empty() && !apply_rule(thing, true, meaning)) guess(thing, meaning);
    if (meaning.traits.tile.wall && thing.is_upstairs &&
        doubts_.takes_other({say::upper_storey(describe(thing))}))
      meaning.traits.tile.wall = false;
  }

  bool apply_rule(const Thing& thing, bool as_fallback, Interpretation& meaning) {
    for (const std::vector<Rule>* rules : {&setting_.config.rules, &setting_.chosen_rules}) {
      for (const Rule& rule : *rules) {
        const std::optional<Captures> captures =
            rule.is_fallback == as_fallback ? match(rule, thing, file_) : std::nullopt;
        if (!captures) continue;
        write(rule.traits, thing, *captures, &rule, meaning);
        meaning.traits.clears = meaning.traits.clears || rule.clears;
        meaning.origin = say::by_rule(rule.place.file, rule.place.line);
        meaning.rule = &rule;
        return true;
      }
    }
    return false;
  }

  void write(const std::string& text, const Thing& thing, const Captures& captures,
             const Rule* rule, Interpretation& meaning) try {
    const Written written = reader_.read(text, thing, captures);
    meaning.traits = written.traits;
    if (rule == nullptr || rule->turn_with_tile)
      turn_with(thing, level_.is_isometric, meaning.traits.tile);
    if (written.leads_nowhere) meaning.fault = say::null_reference(describe(thing));
    if (!written.missing_property.empty())
      doubts_.takes_other({say::missing_property(written.missing_property, describe(thing))});
  } catch (const Error& error) {
    // The place is the rule's, so the map must be named too.
    const Message what =
        rule != nullptr ? say::thing_of_map(describe(thing), reader_.map_name) : describe(thing);
    throw Error(say::thing_is_faulty(what, error.message()),
                rule != nullptr ? rule->place : Place{});
  }

  [[nodiscard]] Message why_a_wall(const Thing& thing) const {
    if (lowered(text_of(thing, "collides")) == "true") return "collides";
    if (is_truthy(thing, "ge_collide")) return "ge_collide";
    if (has_wall_name(thing)) return say::wall_name();
    return is_in_wall_layer(thing) && !is_only_looks(thing) && !is_floor_among_walls(thing)
               ? say::wall_layer()
               : Message();
  }

  [[nodiscard]] bool is_only_looks(const Thing& thing) const {
    return thing.is_generated && has_int_grid_walls_;
  }

  void apply_conventions(const Thing& thing, Interpretation& meaning) {
    Traits& traits = meaning.traits;
    look_for_misspellings(thing);
    if (const std::string text = text_of(thing, "mazelint"); !trimmed(text).empty()) {
      write(text, thing, {}, nullptr, meaning);
      add_reason(meaning, say::own_property());
    }
    if (const Message reason = traits.clears ? Message() : why_a_wall(thing); !reason.empty()) {
      const bool disagrees = !traits.tile.wall && traits.tile != Tile{};
      traits.tile.wall =
          !disagrees || !doubts_.takes_other({say::wall_with_property(describe(thing))});
      if (traits.tile.wall) add_reason(meaning, reason);
    }
    for (const Direction side : kDirections) {
      const std::string name = grid_engine_side(side, level_.is_isometric);
      if (const std::string square = grid_engine_side(side, false);
          square != name && is_truthy(thing, square) && slanted_.insert(side).second)
        draft_.warnings.push_back({say::square_side(describe(thing), square, name)});
      if (!is_truthy(thing, name)) continue;
      traits.tile.enter_from.remove(side);
      add_reason(meaning, name);
    }
    if (start_name_of(thing) == StartName::player && !is_of_another_class(thing)) {
      traits.tile.start = true;
      add_reason(meaning, say::start_name());
    }
    if (is_exit(thing)) {
      traits.tile.goal = true;
      traits.ends_level = !setting_.replaces_goals();
      add_reason(meaning, say::goal_name());
    }
  }

  void take(Guess guess, Interpretation& meaning) {
    meaning.doubts.push_back(doubts_.add(std::move(guess.doubt)));
    if (guess.traits.empty()) return;
    meaning.traits = parse_traits(trait_words(guess.traits));
    meaning.origin = say::by_likelier_reading();
  }

  void guess(const Thing& thing, Interpretation& meaning) {
    // In a Grid Engine map, the engine's own properties say all about the tiles.
    const bool is_told = is_only_looks(thing) || (level_.is_grid_engine && !thing.shape);
    std::optional<Guess> found = setting_.replaces_goals() ? std::nullopt : guess_goal(thing);
    if (!found && !is_told) found = guess_wall(thing, setting_.config.conventions);
    if (found) take(std::move(*found), meaning);
    if (std::optional<Doubt> doubt = unknown_mechanic(thing, setting_.world != nullptr);
        doubt && meaning.origin.empty())
      meaning.doubts.push_back(doubts_.add(std::move(*doubt)));
  }

  /// Monsters have spawns too, so these count only where nothing else gives a start.
  void look_for_starts(std::vector<Interpretation>& all) {
    bool has_start =
        std::ranges::any_of(all, [](const Interpretation& each) { return each.traits.tile.start; });
    const bool has_player = has_start;
    std::map<StartName, std::vector<std::size_t>> spawns;
    std::vector<std::size_t> doubtful;
    for (std::size_t index = 0; index < all.size(); ++index) {
      const Thing& thing = level_.things[index];
      if (is_almost_a_start(thing)) {
        if (all[index].origin.empty() && !setting_.replaces_starts()) doubtful.push_back(index);
      } else if (const StartName name = start_name_of(thing);
                 name == StartName::player ||
                 (name != StartName::none && all[index].rule == nullptr)) {
        spawns[name].push_back(index);
      }
    }
    if (!has_start && !spawns.empty() && !spawns.contains(StartName::player)) {
      const auto& [name, taken] = *spawns.begin();
      for (const std::size_t index : taken) {
        if (name == StartName::any_spawn && taken.size() > 1 && !setting_.replaces_starts())
          all[index].doubts.push_back(doubts_.add(guess_spawn(level_.things[index], file_).doubt));
        all[index].traits.tile.start = has_start = true;
        add_reason(all[index], say::start_name());
      }
    }
    for (const std::size_t index : doubtful) {
      const Thing& thing = level_.things[index];
      if (!has_player || !is_a_spawn(thing)) take(guess_start(thing, !has_start), all[index]);
    }
  }

  void look_for_misspellings(const Thing& thing) {
    constexpr std::array<std::string_view, 1> kOurs{"mazelint"};
    for (const Properties::Part& part : thing.properties.parts()) {
      if (!proofread_.insert(part.map.get()).second) continue;
      for (const auto& [name, property] : *part.map) {
        const std::string_view bare = trimmed(name);
        if (bare == name ? name == kOurs[0] || !name.starts_with("maz") ||
                               likely_spelling(name, kOurs).empty()
                         : bare != kOurs[0] && bare != "collides")
          continue;
        const std::string has_it =
            fmt::format("properties = {{ {} = \"*\" }}\n", toml_string(part.prefix + name));
        doubts_.add(
            {{say::misspelt_property(describe(thing), name, bare == name ? kOurs[0] : bare)},
             Doubt::Second::none,
             {{say::to_ignore(), rule_lines(has_it, "", false)}}});
      }
    }
  }

  const Level& level_;
  Draft& draft_;
  const Setting& setting_;
  std::string file_;
  Doubts doubts_;
  TraitReader reader_;
  std::set<const PropertyMap*> proofread_;
  std::set<Direction> slanted_;  ///< The sides that have had their warning.
  bool has_int_grid_walls_;
};

}  // namespace

std::vector<Interpretation> interpret(const Level& level, Draft& draft, const Setting& setting) {
  return Interpreter(level, draft, setting).run();
}

}  // namespace mazelint::detail
