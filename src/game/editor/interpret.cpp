#include "game/editor/interpret.hpp"

#include <fmt/format.h>

#include <algorithm>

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

void add_marks(Interpretation& meaning) {
  meaning.is_explained = !meaning.origin.empty();
  for (const auto& [marks, origin] : std::exchange(meaning.marks, {})) {
    const Traits below{meaning.traits.tile};
    meaning.traits.tile = stacked(std::array{&below, &marks});
    meaning.origin = meaning.origin.empty() ? origin : say::and_reason(meaning.origin, origin);
  }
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
        guesser_(setting.config.conventions, setting.world != nullptr),
        has_int_grid_walls_(std::ranges::any_of(level.things, [](const Thing& thing) {
          return thing.value && (is_in_wall_layer(thing) || has_wall_name(thing));
        })) {}

  std::vector<Interpretation> run() {
    std::vector<Interpretation> all(level_.things.size());
    for (std::size_t index = 0; index < all.size(); ++index)
      interpret(level_.things[index], all[index]);
    if (setting_.config.conventions) look_for_starts(all);
    for (std::size_t index = 0; index < all.size(); ++index) {
      const Thing& thing = level_.things[index];
      if (all[index].origin.empty() || !all[index].fallbacks.empty()) guess(thing, all[index]);
      if (all[index].traits.tile.wall && thing.is_upstairs &&
          doubts_.takes_other({say::upper_storey(describe(thing))}))
        all[index].traits.tile.wall = false;
    }
    for (const Remark& gap : level_.gaps) doubts_.takes_other(gap);
    for (const Rule& rule : setting_.config.rules) {
      if (rule.is_for_empty_cells) add_empty_cells(rule, all);
    }
    std::ranges::for_each(all, add_marks);
    return all;
  }

 private:
  /// A map without such a layer is left alone.
  void add_empty_cells(const Rule& rule, std::vector<Interpretation>& all) {
    Thing layers;
    for (const TileLayer& layer : level_.layers) layers.layers.push_back(layer.name);
    for (const Thing& thing : level_.things) {
      if (!thing.shape && match(rule, thing, file_)) layers.layers = thing.layers;
    }
    Interpretation meaning{.rule = &rule};
    apply(rule, layers, meaning);
    if (!meaning.used.empty()) all.push_back(std::move(meaning));
  }

  void interpret(const Thing& thing, Interpretation& meaning) {
    for (const Rule& rule : setting_.config.rules) {
      if (rule.is_fallback || rule.is_for_empty_cells || !apply(rule, thing, meaning)) continue;
      meaning.rule = &rule;
      return;
    }
    if (setting_.config.conventions) apply_conventions(thing, meaning);
    if (!meaning.origin.empty()) return;
    for (const Rule& rule : setting_.config.rules) {
      if (rule.is_fallback && !rule.is_for_empty_cells && apply(rule, thing, meaning))
        meaning.fallbacks.push_back(&rule);
    }
    for (const Rule& rule : setting_.chosen_rules) {
      if (!apply(rule, thing, meaning)) continue;
      meaning.fallbacks.push_back(&rule);
      meaning.origin = say::by_assumption();
    }
  }

  /// Adds the rule's traits to those that the thing has, if it matches. Returns whether it says
  /// what the thing is.
  bool apply(const Rule& rule, const Thing& thing, Interpretation& meaning) {
    const std::optional<Captures> captures = match(rule, thing, file_);
    if (!captures) return false;
    meaning.used.push_back(&rule);
    const Traits below = meaning.traits;
    if (!write(thing, *captures, &rule, meaning)) return false;
    meaning.traits.clears = meaning.traits.clears || rule.clears;
    if (below != Traits{})
      meaning.traits.tile = stacked(std::array{&below, &std::as_const(meaning.traits)});
    if (meaning.origin.empty() || !rule.traits.empty()) meaning.origin = origin_of(&rule);
    return true;
  }

  static Message origin_of(const Rule* rule) {
    return rule != nullptr ? say::by_rule(rule->place.file, rule->place.line)
                           : say::by_convention(say::own_property());
  }

  /// Those of the rule, or else of the thing's own property. Returns whether they say what it is.
  bool write(const Thing& thing, const Captures& captures, const Rule* rule,
             Interpretation& meaning) try {
    const std::vector<std::string> words =
        rule != nullptr ? trait_words(rule->traits) : own_traits(thing);
    if (rule == nullptr && words.empty()) return false;
    const Written written = reader_.read(words, thing, captures);
    if (!written.missing_property.empty())
      doubts_.takes_other({say::missing_property(written.missing_property, describe(thing))});
    if (written.only_marks && (rule == nullptr || !rule->clears)) {
      meaning.marks.emplace_back(written.traits, origin_of(rule));
      return false;
    }
    meaning.traits = written.traits;
    if (rule == nullptr || rule->turn_with_tile)
      turn_with(thing, level_.is_isometric, meaning.traits.tile);
    if (written.leads_nowhere) meaning.fault = say::null_reference(describe(thing));
    return true;
  } catch (const Error& error) {
    // The place is the rule's, so the map must be named too.
    const Message what =
        rule != nullptr ? say::thing_of_map(describe(thing), reader_.map_name) : describe(thing);
    throw Error(say::thing_is_faulty(what, error.message()),
                rule != nullptr ? rule->place : Place{});
  }

  Message why_a_wall(const Thing& thing, bool has_traits) {
    if (lowered(text_of(thing, "collides")) == "true") return Message("collides");
    if (is_truthy(thing, "ge_collide")) return Message("ge_collide");
    if (has_wall_name(thing)) return say::wall_name();
    // A thing that has traits of its own is a doubt of another kind.
    return is_in_wall_layer(thing) && !is_only_looks(thing) &&
                   (has_traits || !guesser_.is_floor_among_walls(thing))
               ? say::wall_layer()
               : Message();
  }

  [[nodiscard]] bool is_only_looks(const Thing& thing) const {
    return thing.is_generated && has_int_grid_walls_;
  }

  void apply_conventions(const Thing& thing, Interpretation& meaning) {
    Traits& traits = meaning.traits;
    look_for_misspellings(thing);
    if (write(thing, {}, nullptr, meaning)) meaning.origin = origin_of(nullptr);
    if (const Message reason = traits.clears
                                   ? Message()
                                   : why_a_wall(thing, traits.tile != Tile{} || is_exit(thing) ||
                                                           start_name_of(thing) != StartName::none);
        !reason.empty()) {
      const bool disagrees = !traits.tile.wall && traits.tile != Tile{.jumps = traits.tile.jumps,
                                                                      .height = traits.tile.height};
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
      add_reason(meaning, Message(name));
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

  static bool is_settled(const Guess& guess, const Interpretation& meaning) {
    return std::ranges::any_of(meaning.fallbacks,
                               [&](const Rule* rule) { return guess.clue.is_seen_by(*rule); });
  }

  void take(std::optional<Guess> guess, Interpretation& meaning) {
    if (!guess || is_settled(*guess, meaning)) return;
    meaning.doubts.push_back(doubts_.add(std::move(guess->doubt)));
    if (guess->traits.empty()) return;
    const Traits above = parse_traits(trait_words(guess->traits));
    meaning.traits.tile = stacked(std::array{&std::as_const(meaning.traits), &above});
    meaning.origin = say::by_likelier_reading();
  }

  /// Each clue is a doubt of its own, so that settling one cannot hide another.
  void guess(const Thing& thing, Interpretation& meaning) {
    // In a Grid Engine map, the engine's own properties say all about the tiles.
    const bool is_told =
        meaning.traits.tile.wall || is_only_looks(thing) || (level_.is_grid_engine && !thing.shape);
    if (!meaning.traits.tile.goal && !setting_.replaces_goals()) take(guess_goal(thing), meaning);
    if (meaning.traits.tile == Tile{} || meaning.traits.tile == Tile{.wall = true})
      take(guesser_.mechanic(thing), meaning);
    for (Guess& wall : is_told ? std::vector<Guess>() : guesser_.walls(thing))
      take(std::move(wall), meaning);
  }

  /// Monsters have spawns too, so these count only where nothing else gives a start.
  void look_for_starts(std::vector<Interpretation>& all) {
    std::map<StartName, std::vector<std::size_t>> spawns;
    std::vector<std::size_t> doubtful;
    bool has_player = false;
    for (std::size_t index = 0; index < all.size(); ++index) {
      const Thing& thing = level_.things[index];
      const StartName name = start_name_of(thing);
      const bool is_open = all[index].origin.empty() || !all[index].fallbacks.empty();
      if (is_almost_a_start(thing)) {
        if (is_open && !setting_.replaces_starts()) doubtful.push_back(index);
      } else if (name == StartName::player ||
                 (name != StartName::none && all[index].rule == nullptr)) {
        spawns[name].push_back(index);
        if (is_open) continue;
      }
      has_player = has_player || all[index].traits.tile.start;
    }
    const bool takes_spawns = !has_player && !spawns.empty() && !spawns.contains(StartName::player);
    if (takes_spawns) take_spawns(spawns.begin()->first, spawns.begin()->second, all);
    for (const std::size_t index : doubtful) {
      const Thing& thing = level_.things[index];
      if (!has_player || !is_a_spawn(thing))
        take(guess_start(thing, !has_player && !takes_spawns), all[index]);
    }
  }

  void take_spawns(StartName name, const std::vector<std::size_t>& spawns,
                   std::vector<Interpretation>& all) {
    for (const std::size_t index : spawns) {
      if (name == StartName::any_spawn && spawns.size() > 1 && !setting_.replaces_starts()) {
        take(guess_spawn(level_.things[index], file_), all[index]);
      } else {
        all[index].traits.tile.start = true;
        add_reason(all[index], say::start_name());
      }
    }
  }

  void look_for_misspellings(const Thing& thing) {
    constexpr std::array<std::string_view, 1> kOurs{"mazelint"};
    for (const Properties::Part& part : thing.properties.parts()) {
      if (!proofread_.insert(part.map.get()).second) continue;
      for (const auto& [name, property] : *part.map) {
        const std::string_view bare = trimmed(name);
        if (bare == name ? name == kOurs[0] || !is_like_ours(name) ||
                               name.find_first_of("lt") == std::string::npos ||
                               likely_spelling(name, kOurs).empty()
                         : bare != kOurs[0] && bare != "collides")
          continue;
        doubts_.takes_other(
            {say::misspelt_property(describe(thing), name, bare == name ? kOurs[0] : bare)});
      }
    }
  }

  const Level& level_;
  Draft& draft_;
  const Setting& setting_;
  std::string file_;
  Doubts doubts_;
  TraitReader reader_;
  Guesser guesser_;
  std::set<const PropertyMap*> proofread_;
  std::set<Direction> slanted_;  ///< The sides that have had their warning.
  bool has_int_grid_walls_;
};

}  // namespace

std::vector<Interpretation> interpret(const Level& level, Draft& draft, const Setting& setting) {
  return Interpreter(level, draft, setting).run();
}

}  // namespace mazelint::detail
