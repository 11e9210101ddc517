// Method: each field of each object is held against the maps' names. Many things name maps, such as
// music and places to wake up in, but only doors come in pairs that lead there and back.

#include "init/doors.hpp"

#include "game/editor/names.hpp"
#include "support/words.hpp"

namespace mazelint::detail::init {
namespace {

constexpr std::size_t kLongestValue = 160;
constexpr std::string_view kSeparators = ",:;|#@";

using MapPairs = std::set<std::pair<std::size_t, std::size_t>>;

/// Whether a name may be cut there: at a sign, at a capital, or between a letter and a digit.
bool is_a_joint(std::string_view name, std::size_t at) {
  if (at == 0 || at == name.size()) return true;
  const auto kind = [](char letter) {
    return letter >= '0' && letter <= '9'                   ? 1
           : (letter >= 'a' && letter <= 'z') || letter < 0 ? 2
           : letter >= 'A' && letter <= 'Z'                 ? 3
                                                            : 0;
  };
  const int before = kind(name[at - 1]);
  const int after = kind(name[at]);
  return before == 0 || (before != after && (before != 3 || after != 2));
}

class Namings {
 public:
  explicit Namings(const Survey& survey) : survey_(survey) {
    for (std::size_t map = 0; map < survey.maps.size(); ++map) {
      const std::string& name = survey.names.name(map);
      names_.insert(lowered(name));
      for (std::size_t at = 1; at < name.size(); ++at) {
        if (!is_a_joint(name, at)) continue;
        by_part_.emplace(lowered(name.substr(at)), std::tuple(name.substr(0, at), "", map));
        by_part_.emplace(lowered(name.substr(0, at)), std::tuple("", name.substr(at), map));
      }
    }
    for (const Marker& marker : survey.markers) {
      if (survey.maps[marker.map].format == Format::ldtk) homes_[marker.thing->id] = marker.map;
    }
  }

  std::vector<Doors> find() && {
    for (const Marker& marker : survey_.markers) {
      for (const auto& [key, value] : marker.fields) {
        if (value.size() <= kLongestValue && is_plain(value) && is_plain(key) &&
            key.find('"') == std::string::npos && key != "mazelint")
          look_at(marker, key, value);
      }
    }
    std::vector<Doors> all;
    all.reserve(found_.size());
    for (auto& [spelling, doors] : found_) all.push_back({spelling, std::move(doors)});
    return all;
  }

 private:
  void look_at(const Marker& marker, const std::string& key, const std::string& value) {
    const auto add = [&](Spelling spelling, const std::string& name) {
      const std::optional<std::size_t> map = survey_.map_called(name, marker.map);
      if (map) found_[std::move(spelling)].push_back({&marker, *map});
      return map.has_value();
    };
    if (const auto home = homes_.find(value); home != homes_.end())
      return found_[{.key = key, .is_reference = true}].push_back({&marker, home->second});
    const std::size_t end = std::min(value.find_first_of(kSeparators), value.size());
    const std::string head = value.substr(0, end);
    const std::string rest = pattern_for(std::string_view(value).substr(end));
    if (add({key, "{map}" + rest}, std::string(trimmed(head)))) return;
    if (const auto [at, length] = longest_name_in(value); length > 0) {
      add({key, value.substr(0, at) + "{map}" +
                    pattern_for(std::string_view(value).substr(at + length))},
          value.substr(at, length));
    }
    constexpr std::size_t kMostWithOnePart = 8;
    if (by_part_.count(lowered(head)) > kMostWithOnePart) return;
    for (auto [each, last] = by_part_.equal_range(lowered(head)); each != last; ++each) {
      const auto& [before, after, map] = each->second;
      found_[{key, "{map}" + rest, before, after}].push_back({&marker, map});
    }
  }

  [[nodiscard]] std::pair<std::size_t, std::size_t> longest_name_in(
      const std::string& value) const {
    constexpr std::size_t kShortPrefix = 5;
    const std::string text = lowered(value);
    std::pair<std::size_t, std::size_t> best;
    for (std::size_t begin = 0; begin < text.size(); ++begin) {
      if (begin > kShortPrefix && !is_a_joint(value, begin)) continue;
      for (std::size_t end = text.size(); end > begin + best.second; --end) {
        if (is_a_joint(value, end) &&
            names_.contains(std::string_view(text).substr(begin, end - begin)))
          best = {begin, end - begin};
      }
    }
    return best;
  }

  const Survey& survey_;
  std::set<std::string, std::less<>> names_;
  /// A part of a map's name, with what stands before and after it.
  std::multimap<std::string, std::tuple<std::string, std::string, std::size_t>> by_part_;
  std::map<std::string, std::size_t> homes_;
  std::map<Spelling, std::vector<Door>> found_;
};

MapPairs pairs_of(const std::vector<Door>& doors) {
  MapPairs pairs;
  for (const auto& [marker, to] : doors) {
    if (marker->map != to) pairs.emplace(marker->map, to);
  }
  return pairs;
}

std::size_t count_with_way_back(const MapPairs& pairs, const MapPairs& others) {
  return static_cast<std::size_t>(std::ranges::count_if(pairs, [&](const auto& pair) {
    return pairs.contains({pair.second, pair.first}) || others.contains({pair.second, pair.first});
  }));
}

/// From 0, for places where the player appears, to 2.
int likeness_to_doors(const Doors& doors) {
  const auto most_are = [&](auto test) {
    return 2 * std::ranges::count_if(doors.all,
                                     [&](const Door& door) {
                                       const Thing& thing = *door.marker->thing;
                                       return test(thing.name) || test(thing.layer) ||
                                              std::ranges::any_of(thing.classes, test);
                                     }) >
           std::ssize(doors.all);
  };
  if (sounds_like_an_origin(doors.spelling.key)) return 0;
  if (sounds_like_a_target(doors.spelling.key) || most_are(sounds_like_a_door)) return 2;
  return most_are(sounds_like_an_origin) ? 0 : 1;
}

bool is_a_point(const Door& door) { return door.marker->thing->shape == Shape::point; }

/// Of the objects that a rule for them would match.
bool are_the_most(const Survey& survey, const Doors& doors) {
  const Spelling& spelling = doors.spelling;
  if (spelling.key.starts_with('@')) return true;  // The rule can list their names.
  const auto conditions = common_conditions(markers_of(doors.all), spelling.key);
  return 2 * std::ssize(doors.all) >=
         std::ranges::count_if(survey.markers, [&](const Marker& marker) {
           std::map<std::string, std::string> words;
           return marker.fields.contains(spelling.key) && meets(marker, conditions) &&
                  capture(spelling.pattern, marker.field(spelling.key), words);
         });
}

}  // namespace

std::vector<Doors> namings_in(const Survey& survey) { return Namings(survey).find(); }

std::vector<Doors> choose_doors(const Survey& survey, const std::vector<Doors>& namings) {
  std::vector<std::pair<double, const Doors*>> ranked;
  for (const Doors& doors : namings) {
    const MapPairs pairs = pairs_of(doors.all);
    const auto evidence = static_cast<double>(pairs.size() + 4 * count_with_way_back(pairs, {}));
    // A point is likelier to be where the player arrives.
    const double weight = std::ranges::all_of(doors.all, is_a_point) ? 0.9 : 1;
    if (!pairs.empty())
      ranked.emplace_back(evidence * weight * (0.2 + likeness_to_doors(doors)), &doors);
  }
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
  std::vector<Doors> chosen;
  std::set<const Marker*> taken;
  MapPairs linked;
  for (const auto& [score, naming] : ranked) {
    Doors doors = *naming;
    std::erase_if(doors.all, [&](const Door& door) { return taken.contains(door.marker); });
    const MapPairs pairs = pairs_of(doors.all);
    const auto fresh =
        std::ranges::count_if(pairs, [&](const auto& each) { return !linked.contains(each); });
    const int likeness = likeness_to_doors(doors);
    const bool is_whole_name = doors.spelling.before.empty() && doors.spelling.after.empty();
    const bool are_paired =
        2 * count_with_way_back(pairs, likeness == 2 ? linked : MapPairs()) >= pairs.size();
    const bool sound_right =
        likeness == 2 && is_whole_name && (chosen.empty() || !doors.spelling.key.starts_with('@'));
    if (fresh == 0 || (likeness < 2 && 2 * fresh < std::ssize(pairs)) ||
        !(are_paired || sound_right) || !are_the_most(survey, *naming))
      continue;
    linked.insert(pairs.begin(), pairs.end());
    for (const Door& door : doors.all) taken.insert(door.marker);
    chosen.push_back(std::move(doors));
  }
  return chosen;
}

}  // namespace mazelint::detail::init
