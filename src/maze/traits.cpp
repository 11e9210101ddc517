#include "maze/traits.hpp"

#include <algorithm>
#include <array>

#include <iterator>
#include "bits/direction.hpp"
#include "catalogue/core.hpp"
#include "support/words.hpp"

namespace mazelint {
namespace detail {
namespace {

constexpr std::array<std::string_view, 31> kTraitNames{
    "floor",    "wall",    "exit_to",   "enter_from", "start",   "goal",       "ice",    "name",
    "teleport", "respawn", "key",       "door",       "barrier", "drop",       "toggle", "lock",
    "push",     "warp",    "warp_when", "fixed",      "spin",    "stop",       "jump",   "height",
    "bridge",   "drift",   "water",     "shore",      "visit",   "off_limits", "after"};

constexpr std::array<std::pair<std::string_view, bool Tile::*>, 11> kFlags{
    {{"wall", &Tile::wall},
     {"start", &Tile::start},
     {"goal", &Tile::goal},
     {"ice", &Tile::ice},
     {"respawn", &Tile::respawn},
     {"stop", &Tile::stop},
     {"bridge", &Tile::bridge},
     {"shore", &Tile::shore},
     {"fixed", &Tile::fixed},
     {"visit", &Tile::visit},
     {"off_limits", &Tile::off_limits}}};

using Carrier = std::pair<std::string_view, std::optional<Direction> Tile::*>;
constexpr std::array<Carrier, 3> kCarriers{
    {{"push", &Tile::push}, {"spin", &Tile::spin}, {"drift", &Tile::drift}}};

constexpr std::array<std::pair<std::string_view, Directions Tile::*>, 2> kDirectionLists{
    {{"enter_from", &Tile::enter_from}, {"exit_to", &Tile::exit_to}}};

constexpr std::array<std::pair<std::string_view, std::vector<std::string> Tile::*>, 7> kNameLists{
    {{"name", &Tile::names},
     {"key", &Tile::keys},
     {"door", &Tile::doors},
     {"barrier", &Tile::barriers},
     {"drop", &Tile::drops},
     {"toggle", &Tile::toggles},
     {"after", &Tile::after}}};

/// Traits while they are being read. The two words of a warp may come in either order.
struct Parsing {
  Traits traits;
  std::string warp{};
  Directions warp_when{};
  bool is_action = false;
};

Direction parse_direction(std::string_view word) {
  const std::optional<Direction> direction = direction_named(lowered(trimmed(word)));
  if (direction) return *direction;
  throw Error(say::no_direction(trimmed(word)));
}

Directions parse_directions(std::string_view list) {
  Directions directions;
  for (const std::string_view piece : split(list, ',')) {
    if (!trimmed(piece).empty()) directions.add(parse_direction(piece));
  }
  return directions;
}

void intersect(Directions& directions, Directions others) {
  for (const Direction direction : kDirections) {
    if (!others.contains(direction)) directions.remove(direction);
  }
}

void unite(Directions& directions, Directions others) {
  for (const Direction direction : kDirections) {
    if (others.contains(direction)) directions.add(direction);
  }
}

// Sorted, so that equal tiles compare equal.
template <class Item>
void insert(std::vector<Item>& items, const Item& item, bool may_repeat = false) {
  const auto place = std::ranges::lower_bound(items, item);
  if (may_repeat || place == items.end() || *place != item) items.insert(place, item);
}

/// Two keys, switches or locks on one cell stay two.
bool may_repeat(std::string_view trait) {
  return trait == "key" || trait == "toggle" || trait == "lock";
}

void put_warp(Tile& tile, const Warp& warp) {
  std::erase_if(tile.warps, [&](const Warp& each) {
    return each.when == warp.when && each.is_action == warp.is_action;
  });
  insert(tile.warps, warp);
  if (!warp.acts_on_entry()) return;
  tile.teleport.clear();
  tile.respawn = false;
}

void finish_warp(Parsing& parsing) {
  if (parsing.warp.empty()) return;
  if (parsing.warp_when.empty() || parsing.is_action)
    put_warp(parsing.traits.tile, {std::nullopt, parsing.warp, parsing.is_action});
  for (const Direction direction : kDirections) {
    if (parsing.warp_when.contains(direction))
      put_warp(parsing.traits.tile, {direction, parsing.warp});
  }
  parsing = {.traits = std::move(parsing.traits)};
}

bool add_flag(Traits& traits, std::string_view name) {
  if (name == "floor") return traits.clears = true;
  for (const auto& [word, member] : kFlags) {
    if (name == word) return traits.tile.*member = true;
  }
  return false;
}

bool add_value(Parsing& parsing, std::string_view name, const std::string& value) {
  Tile& tile = parsing.traits.tile;
  for (const auto& [word, member] : kDirectionLists) {
    if (name != word) continue;
    intersect(tile.*member, parse_directions(value));
    return true;
  }
  if (value.empty()) return false;
  for (const auto& [word, member] : kNameLists) {
    if (name != word) continue;
    insert(tile.*member, value, may_repeat(name));
    return true;
  }
  if (name == "teleport") {
    tile.teleport = value;
  } else if (name == "warp") {
    finish_warp(parsing);
    parsing.warp = value;
  } else if (name == "warp_when" && lowered(value) == "action") {
    parsing.is_action = true;
  } else if (name == "warp_when") {
    unite(parsing.warp_when, parse_directions(value));
  } else if (const auto way = std::ranges::find(kCarriers, name, &Carrier::first);
             way != kCarriers.end()) {
    tile.*way->second = parse_direction(value);
  } else if (name == "jump") {
    unite(tile.jumps, parse_directions(value));
  } else if (name == "height" || name == "water") {
    const std::optional<int> height = parse_number<int>(value);
    if (!height) throw Error(say::no_height(value));
    (name == "water" ? tile.water : tile.height) = height;
  } else if (name == "lock") {
    insert(tile.locks, Lock{value}, may_repeat(name));
  } else {
    return false;
  }
  return true;
}

bool add_values(Parsing& parsing, std::string_view name, const std::string& text) {
  if (!names_a_key(name)) return add_value(parsing, name, text);
  return std::ranges::count_if(split(text, ','), [&](std::string_view key) {
           return add_value(parsing, name, std::string(trimmed(key)));
         }) > 0;
}

void add_trait(Parsing& parsing, const std::string& word) {
  const std::size_t equals = word.find('=');
  const std::string name = trait_of(word);
  const bool added = equals == std::string::npos
                         ? add_flag(parsing.traits, name)
                         : add_values(parsing, name, word.substr(equals + 1));
  if (added) return;
  if (std::ranges::find(kTraitNames, name) == kTraitNames.end())
    throw Error(say::unknown_trait(name, did_you_mean(name, kTraitNames)));
  throw Error(add_flag(parsing.traits, name) ? say::trait_takes_no_value(name)
                                             : say::trait_needs_value(name));
}

void lay_over(Tile& below, const Traits& above) {
  if (above.clears) {
    below = Tile{.thin_walls = below.thin_walls,
                 .start = below.start,
                 .goal = below.goal,
                 .names = std::move(below.names),
                 .warps = std::move(below.warps),
                 .fixed = below.fixed,
                 .visit = below.visit,
                 .things = std::move(below.things),
                 .off_limits = below.off_limits,
                 .after = std::move(below.after)};
  }
  const Tile& tile = above.tile;
  // A solid tile with `visit` is no mere furniture of a room that lies over it.
  if (!below.visit || !below.things.empty() || !below.wall || tile.wall)
    below.things.insert(below.things.end(), tile.things.begin(), tile.things.end());
  if (teleports(tile)) {
    below.teleport = tile.teleport;
    below.respawn = false;
    std::erase_if(below.warps, std::mem_fn(&Warp::acts_on_entry));
  }
  for (const auto& [word, member] : kFlags) below.*member = below.*member || tile.*member;
  for (const auto& [word, member] : kDirectionLists) intersect(below.*member, tile.*member);
  for (const auto& [word, member] : kNameLists) {
    std::ranges::copy(tile.*member, std::back_inserter(below.*member));
  }
  std::ranges::copy(tile.locks, std::back_inserter(below.locks));
  for (const Warp& warp : tile.warps) put_warp(below, warp);
  for (const auto& [word, member] : kCarriers)
    below.*member = tile.*member ? tile.*member : below.*member;
  if (tile.water) below.water = tile.water;
  if (tile.height) below.height = tile.height;
  unite(below.jumps, tile.jumps);
  unite(below.thin_walls, tile.thin_walls);
}

/// A comma goes on with a list, so a trait after it would be taken for the name of a key.
void refuse_trait_after_comma(std::string_view rest) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const std::size_t begin = std::min(rest.find_first_not_of(kBlanks), rest.size());
  const std::string_view item = rest.substr(begin, rest.find_first_of(", \t\r\n", begin) - begin);
  if (std::ranges::count(kTraitNames, trait_of(item)) > 0 &&
      (begin > 0 || item.find('=') != std::string_view::npos))
    throw Error(say::comma_before_trait(item));
}

std::string word_with(std::string_view name, std::string_view value) {
  const std::string quote = value.find(' ') != std::string_view::npos ? "\"" : "";
  return std::string(name) + "=" + quote + std::string(value) + quote;
}

std::string word_with(std::string_view name, Directions directions) {
  std::vector<std::string> names;
  for (const Direction direction : kDirections) {
    if (directions.contains(direction)) names.emplace_back(name_of(direction));
  }
  return word_with(name, joined(names, ","));
}

}  // namespace

std::vector<std::string> trait_words(std::string_view text) {
  std::vector<std::string> words(1);
  bool in_string = false;
  for (std::size_t read = 0; const char letter : text) {
    if (++read; letter == ',' && !in_string) refuse_trait_after_comma(text.substr(read));
    const bool blank = letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r';
    if (letter == '"') {
      in_string = !in_string;
    } else if (in_string || !blank) {
      words.back() += letter;
    } else if (!words.back().empty() && words.back().back() != ',') {
      words.emplace_back();
    }
  }
  if (in_string) throw Error(say::open_quote(text));
  if (words.back().empty()) words.pop_back();
  return words;
}

Traits parse_traits(const std::vector<std::string>& words, bool are_all) {
  Parsing parsing;
  for (const std::string& word : words) add_trait(parsing, word);
  finish_warp(parsing);
  if (are_all && (parsing.is_action || !parsing.warp_when.empty()))
    throw Error(say::when_without_warp());
  return std::move(parsing.traits);
}

std::string trait_of(std::string_view word) { return lowered(word.substr(0, word.find('='))); }

bool is_a_mark(std::string_view trait) {
  return trait == "fixed" || trait == "visit" || trait == "off_limits" || trait == "after";
}

bool names_a_key(std::string_view trait) {
  return trait == "key" || trait == "door" || trait == "barrier" || trait == "drop" ||
         trait == "toggle" || trait == "lock" || trait == "after";
}

Tile stacked(std::span<const Traits* const> layers) {
  Tile tile;
  bool ends_level = false;
  for (const Traits* traits : layers) {
    lay_over(tile, *traits);
    ends_level = traits->ends_level || (ends_level && !traits->clears);
  }
  if (ends_level && tile.warps.empty()) tile.exit_to = {};
  for (const auto& [word, member] : kNameLists) {
    std::vector<std::string>& names = tile.*member;
    std::ranges::sort(names);
    if (!may_repeat(word)) names.erase(std::unique(names.begin(), names.end()), names.end());
  }
  return tile;
}

Message described(const Traits& traits) {
  if (!traits.tile.thin_walls.empty()) return say::thin_walls();
  if (traits.tile == Tile{}) return traits.clears ? Message("floor") : say::no_traits();
  return Message((traits.clears && !traits.tile.wall ? "floor " : "") + to_string(traits.tile) +
                 (traits.ends_level ? " exit_to=" : ""));
}

}  // namespace detail

std::string to_string(const Tile& tile) {
  using detail::word_with;
  std::vector<std::string> words;
  for (const auto& [word, member] : detail::kFlags) {
    if (tile.*member) words.emplace_back(word);
  }
  for (const auto& [word, member] : detail::kDirectionLists) {
    if (tile.*member != Directions::all()) words.push_back(word_with(word, tile.*member));
  }
  if (!tile.teleport.empty()) words.push_back(word_with("teleport", tile.teleport));
  for (const auto& [word, member] : detail::kNameLists) {
    for (const std::string& name : tile.*member) words.push_back(word_with(word, name));
  }
  for (const Lock& lock : tile.locks) words.push_back(word_with("lock", lock.key));
  for (const auto& [word, member] : detail::kCarriers) {
    if (const std::optional<Direction> way = tile.*member)
      words.push_back(word_with(word, name_of(*way)));
  }
  if (!tile.jumps.empty()) words.push_back(word_with("jump", tile.jumps));
  if (tile.height) words.push_back(word_with("height", std::to_string(*tile.height)));
  if (tile.water) words.push_back(word_with("water", std::to_string(*tile.water)));
  for (const Warp& warp : tile.warps) {
    words.push_back(word_with("warp", warp.address));
    if (warp.when) words.push_back(word_with("warp_when", name_of(*warp.when)));
    if (warp.is_action) words.push_back(word_with("warp_when", "action"));
  }
  return words.empty() ? "floor" : detail::joined(words, " ");
}

char exit_digit(const Tile& tile) {
  unsigned mask = 0;
  for (const Direction side : {Direction::down, Direction::left, Direction::up, Direction::right})
    mask = 2 * mask +
           (!tile.wall && detail::can_exit(tile, side) && !tile.thin_walls.contains(side) ? 1 : 0);
  return "0123456789ABCDEF"[mask];
}

Tile parse_tile(std::string_view traits) {
  return detail::parse_traits(detail::trait_words(traits)).tile;
}

}  // namespace mazelint
