#include "maze/traits.hpp"

#include <algorithm>
#include <array>

#include "bits/direction.hpp"
#include "mazelint/error.hpp"
#include "support/words.hpp"

namespace mazelint {
namespace detail {
namespace {

constexpr std::array<std::string_view, 12> kTraitNames{
    "floor", "wall", "exit_to",  "enter_from", "start", "goal",
    "ice",   "name", "teleport", "respawn",    "key",   "door"};

constexpr std::array<std::pair<std::string_view, bool Tile::*>, 5> kFlags{
    {{"wall", &Tile::wall},
     {"start", &Tile::start},
     {"goal", &Tile::goal},
     {"ice", &Tile::ice},
     {"respawn", &Tile::respawn}}};

constexpr std::array<std::pair<std::string_view, Directions Tile::*>, 2> kDirectionLists{
    {{"enter_from", &Tile::enter_from}, {"exit_to", &Tile::exit_to}}};

constexpr std::array<std::pair<std::string_view, std::vector<std::string> Tile::*>, 3> kNameLists{
    {{"name", &Tile::names}, {"key", &Tile::keys}, {"door", &Tile::doors}}};

[[noreturn]] void refuse(const std::string& message) { throw Error("bad-trait", message); }

Directions parse_directions(std::string_view list) {
  Directions directions;
  for (const std::string_view piece : split(list, ',')) {
    const std::string name = lowered(trimmed(piece));
    if (const auto direction = direction_named(name)) {
      directions.add(*direction);
    } else if (!name.empty()) {
      refuse(in_quotes(trimmed(piece)) + " is no direction; expected up, down, left or right");
    }
  }
  return directions;
}

void intersect(Directions& directions, Directions others) {
  for (const Direction direction : kDirections) {
    if (!others.contains(direction)) directions.remove(direction);
  }
}

// Sorted and unique, so that equal tiles compare equal.
void insert(std::vector<std::string>& names, std::string_view name) {
  const auto place = std::ranges::lower_bound(names, name);
  if (place == names.end() || *place != name) names.emplace(place, name);
}

bool add_flag(Traits& traits, std::string_view name) {
  if (name == "floor") return traits.clears = true;
  for (const auto& [word, member] : kFlags) {
    if (name == word) return traits.tile.*member = true;
  }
  return false;
}

bool add_value(Tile& tile, std::string_view name, std::string_view value) {
  for (const auto& [word, member] : kDirectionLists) {
    if (name != word) continue;
    intersect(tile.*member, parse_directions(value));
    return true;
  }
  if (value.empty()) return false;
  for (const auto& [word, member] : kNameLists) {
    if (name != word) continue;
    insert(tile.*member, value);
    return true;
  }
  if (name == "teleport") tile.teleport = value;
  return name == "teleport";
}

std::string word_with(std::string_view name, const std::string& value) {
  const bool spaced = value.find(' ') != std::string::npos;
  return std::string(name) + "=" + (spaced ? '"' + value + '"' : value);
}

}  // namespace

std::vector<std::string> trait_words(std::string_view text) {
  std::vector<std::string> words(1);
  bool in_string = false;
  for (const char letter : text) {
    const bool blank = letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r';
    if (letter == '"') {
      in_string = !in_string;
    } else if (in_string || !blank) {
      words.back() += letter;
    } else if (!words.back().empty() && words.back().back() != ',') {
      words.emplace_back();
    }
  }
  if (in_string) refuse("a quote is never closed in " + in_quotes(text));
  if (words.back().empty()) words.pop_back();
  return words;
}

void add_trait(Traits& traits, std::string_view word) {
  const std::size_t equals = word.find('=');
  const std::string name = lowered(word.substr(0, equals));
  const bool added = equals == std::string_view::npos
                         ? add_flag(traits, name)
                         : add_value(traits.tile, name, word.substr(equals + 1));
  if (added) return;
  if (std::ranges::find(kTraitNames, name) == kTraitNames.end()) {
    refuse("unknown trait " + in_quotes(name) + suggestion(name, kTraitNames));
  }
  Traits unused;
  refuse("the trait " + in_quotes(name) +
         (add_flag(unused, name) ? " takes no value" : " needs a value, as in " + name + "=..."));
}

void lay_over(Tile& below, const Traits& above) {
  if (above.clears) {
    below = Tile{.thin_walls = below.thin_walls,
                 .start = below.start,
                 .goal = below.goal,
                 .names = std::move(below.names)};
  }
  const Tile& tile = above.tile;
  if (teleports(tile)) {
    below.teleport = tile.teleport;
    below.respawn = false;
  }
  for (const auto& [word, member] : kFlags) below.*member = below.*member || tile.*member;
  for (const auto& [word, member] : kDirectionLists) intersect(below.*member, tile.*member);
  for (const auto& [word, member] : kNameLists) {
    for (const std::string& name : tile.*member) insert(below.*member, name);
  }
  for (const Direction side : kDirections) {
    if (tile.thin_walls.contains(side)) below.thin_walls.add(side);
  }
}

std::string to_string(const Tile& tile) {
  std::vector<std::string> words;
  for (const auto& [word, member] : kFlags) {
    if (tile.*member) words.emplace_back(word);
  }
  for (const auto& [word, member] : kDirectionLists) {
    std::vector<std::string> names;
    for (const Direction direction : kDirections) {
      if ((tile.*member).contains(direction)) names.emplace_back(name_of(direction));
    }
    if (names.size() < kDirections.size()) words.push_back(word_with(word, joined(names, ",")));
  }
  if (!tile.teleport.empty()) words.push_back(word_with("teleport", tile.teleport));
  for (const auto& [word, member] : kNameLists) {
    for (const std::string& name : tile.*member) words.push_back(word_with(word, name));
  }
  return words.empty() ? "floor" : joined(words, " ");
}

std::string to_string(const Traits& traits) {
  if (!traits.tile.thin_walls.empty()) return "thin walls";
  if (traits.tile == Tile{}) return traits.clears ? "floor" : "no traits";
  return (traits.clears ? "floor " : "") + to_string(traits.tile);
}

}  // namespace detail

Tile parse_tile(std::string_view traits) {
  detail::Traits parsed;
  for (const std::string& word : detail::trait_words(traits)) detail::add_trait(parsed, word);
  return parsed.tile;
}

}  // namespace mazelint
