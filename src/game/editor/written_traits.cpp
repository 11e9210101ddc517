#include "game/editor/written_traits.hpp"

#include <fmt/format.h>

#include "bits/direction.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

constexpr std::string_view kTiledId = "object ";

class Filler {
 public:
  Filler(const TraitReader& reader, const Thing& thing, const Captures& captures, Written& written)
      : reader_(reader), thing_(thing), captures_(captures), written_(written) {}

  /// A value may hold whole traits, as in `{movement}`, or a list, as in `key={colours}`.
  void add_words(const std::string& pattern, std::vector<std::string>& words) const {
    const std::optional<std::string> filled = filled_in(pattern);
    if (!filled) return;
    reader_.level.charge(filled->size());
    for (const std::string& word :
         pattern.starts_with('{') ? trait_words(*filled) : std::vector{*filled}) {
      const std::string trait = trait_of(word);
      if (names_a_key(trait) && trait.size() < word.size()) {
        add_keys(trait, std::string_view(word).substr(trait.size() + 1), words);
      } else if (!is_unset(trait, word)) {
        words.push_back(word);
      }
    }
  }

 private:
  [[nodiscard]] std::optional<std::string> value_of(const std::string& name, bool is_target) const {
    if (const auto captured = captures_.find(name); captured != captures_.end())
      return captured->second;
    if (name == "@id") return thing_.id;
    if (name == "@name") return thing_.name;
    if (name == "@class") return thing_.classes.empty() ? "" : thing_.classes.front();
    if (name == "@map") return reader_.map_name;
    const Property* property = thing_.properties.find(name);
    if (property == nullptr) return std::nullopt;
    if (!is_target || !property->may_refer) return property->text;
    return property->text == "0" ? "" : std::string(kTiledId) + property->text;
  }

  /// Nothing if a property is missing.
  [[nodiscard]] std::optional<std::string> filled_in(std::string_view word) const {
    std::string result;
    for (std::size_t open = word.find('{'); open < word.find('}') && word.find('}') < word.size();
         open = word.find('{')) {
      const std::size_t close = word.find('}');
      const std::string name(word.substr(open + 1, close - open - 1));
      result += word.substr(0, open);
      word.remove_prefix(close + 1);
      const std::optional<std::string> value =
          value_of(lowered(name), word.empty() && lowered(result) == "teleport=");
      if (!value) {
        written_.missing_property = name;
        return std::nullopt;
      }
      reader_.level.charge(value->size());
      result += *value;
    }
    return result + std::string(word);
  }

  void add_keys(const std::string& trait, std::string_view list,
                std::vector<std::string>& words) const {
    for (std::string_view name : split(list, ',')) {
      name = trimmed(name);
      // Each Tiled map numbers its objects from 1.
      const bool is_local = name.starts_with(kTiledId);
      if (!name.empty())
        words.push_back(fmt::format("{}={}{}", trait, name, is_local ? reader_.id_suffix : ""));
    }
  }

  /// An unset field is how editors say that a thing has no such trait.
  [[nodiscard]] bool is_unset(const std::string& trait, const std::string& word) const {
    if (word.size() != trait.size() + 1) return false;
    if (trait == "teleport" || trait == "warp") return written_.leads_nowhere = true;
    constexpr std::array kOptional{"name", "push",   "spin",  "drift",
                                   "jump", "height", "water", "warp_when"};
    return std::ranges::count(kOptional, trait) > 0;
  }

  const TraitReader& reader_;
  const Thing& thing_;
  const Captures& captures_;
  Written& written_;
};

/// The `mazelint` properties that count. The editor shows only the first of those of an object, its
/// template, its tile and its class.
std::vector<const Property*> nearest_first(const Properties& properties) {
  std::vector<const Property*> all;
  for (const auto& [map, prefix] : properties.parts()) {
    const auto found = map->find("mazelint");
    if (!prefix.empty() || found == map->end()) continue;
    if (found->second.is_passed_on) {
      all.push_back(&found->second);
    } else if (all.empty() || all.front()->is_passed_on) {
      all.insert(all.begin(), &found->second);
    }
  }
  return all;
}

/// One name for traits that cannot act together.
std::string family_of(const std::string& trait) {
  if (trait == "push" || trait == "spin" || trait == "drift") return "ice";
  return trait == "teleport" || trait == "respawn" ? "warp" : trait;
}

bool gives_way(const std::string& family, const std::set<std::string>& nearer) {
  if (is_a_mark(family)) return false;
  const auto fits_a_wall = [](const std::string& trait) {
    return is_a_mark(trait) || trait == "height" || trait == "jump";
  };
  return nearer.contains(family) || nearer.contains("floor") ||
         (family == "warp_when" && nearer.contains("warp")) ||
         ((family == "wall" || family == "floor") && !std::ranges::all_of(nearer, fits_a_wall));
}

// Flips act on the screen, where an isometric map's axes are the diagonals.
Direction turned_by(const Turn& turn, bool is_isometric, Direction direction) {
  const auto mirror = [&](bool wanted, std::size_t square, std::size_t isometric) {
    if (wanted)
      direction = kDirections[(4 + (is_isometric ? isometric : square) - index_of(direction)) % 4];
  };
  mirror(turn.diagonal, 3, 2);
  mirror(turn.horizontal, 0, 3);
  mirror(turn.vertical, 2, 1);
  return turned(direction, turn.quarters_clockwise);
}

}  // namespace

std::vector<std::string> own_traits(const Thing& thing) {
  std::vector<std::string> words;
  std::set<std::string> given;
  for (const Property* property : nearest_first(thing.properties)) {
    const std::set<std::string> nearer = given;
    for (std::string& word : trait_words(property->text)) {
      const std::string family = family_of(trait_of(word));
      if (gives_way(family, nearer)) continue;
      given.insert(family);
      words.push_back(std::move(word));
    }
  }
  return words;
}

Written TraitReader::read(const std::vector<std::string>& patterns, const Thing& thing,
                          const Captures& captures) const {
  Written written;
  const Filler filler(*this, thing, captures, written);
  std::vector<std::string> words;
  for (const std::string& pattern : patterns) filler.add_words(pattern, words);
  level.charge(words.size() * sizeof(std::string));
  written.traits = parse_traits(words, !written.leads_nowhere && written.missing_property.empty());
  // A mark whose field is empty leaves no word.
  const std::vector<std::string>& said = words.empty() ? patterns : words;
  written.only_marks =
      !said.empty() && !written.leads_nowhere && std::ranges::all_of(said, is_a_mark, trait_of);
  return written;
}

void turn_with(const Thing& thing, bool is_isometric, Tile& tile) {
  for (Directions* directions : {&tile.exit_to, &tile.enter_from, &tile.jumps}) {
    const Directions before = std::exchange(*directions, {});
    for (const Direction direction : kDirections) {
      if (before.contains(direction))
        directions->add(turned_by(thing.turn, is_isometric, direction));
    }
  }
  if (tile.push) tile.push = turned_by(thing.turn, is_isometric, *tile.push);
  if (tile.spin) tile.spin = turned_by(thing.turn, is_isometric, *tile.spin);
  if (tile.drift) tile.drift = turned_by(thing.turn, is_isometric, *tile.drift);
  for (Warp& warp : tile.warps) {
    if (warp.when) warp.when = turned_by(thing.turn, is_isometric, *warp.when);
  }
}

}  // namespace mazelint::detail
