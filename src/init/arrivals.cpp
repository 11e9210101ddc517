// Method: each way in which a door's other fields might give its arrival is tried on all doors,
// against the maps that they lead to.

#include "init/doors.hpp"

#include "catalogue/init.hpp"
#include "support/words.hpp"

namespace mazelint::detail::init {
namespace {

using Fields = std::map<std::string, std::string>;

/// The key of the other coordinate, if this may be that of an x.
List partners_of(const std::string& key) {
  List keys;
  for (const auto& [across, down] : {std::pair("x", "y"), {"column", "row"}, {"col", "row"}}) {
    for (std::size_t at = key.find(across); at != std::string::npos; at = key.find(across, at + 1))
      keys.push_back(std::string(key).replace(at, std::string_view(across).size(), down));
  }
  return keys;
}

std::string blank(const std::string& key) { return "{" + key + "}"; }

class ArrivalFinder {
 public:
  ArrivalFinder(const Survey& survey, const Doors& doors) : survey_(survey), doors_(doors) {
    for (const Door& door : doors.all) {
      Fields& fields = fields_.emplace_back(door.marker->fields);
      capture(doors.spelling.pattern, door.marker->field(doors.spelling.key), fields);
      fields.erase("map");
      fields.erase(doors.spelling.key);
      for (const auto& [key, value] : fields) {
        if (is_plain(key) && key.find('"') == std::string::npos) keys_.insert(key);
      }
    }
  }

  std::optional<Arrival> find(const std::vector<Doors>& namings) && {
    try_names();
    for (const std::string& key : keys_) {
      try_packed(key);
      for (const std::string& other : partners_of(key))
        try_numbers({key, other}, {.address = blank(key) + "," + blank(other)});
    }
    for (const Doors& markers : namings) {
      if (markers.spelling == Spelling{markers.spelling.key}) try_markers(markers);
    }
    return best_;
  }

 private:
  /// Each door that has all these fields, with their values between commas.
  [[nodiscard]] std::vector<std::pair<Door, std::string>> doors_with(const List& keys) const {
    std::vector<std::pair<Door, std::string>> found;
    for (std::size_t at = 0; at < fields_.size(); ++at) {
      List values;
      for (const std::string& key : keys) {
        if (fields_[at].contains(key)) values.push_back(fields_[at].at(key));
      }
      if (values.size() == keys.size()) found.emplace_back(doors_.all[at], joined(values, ","));
    }
    return found;
  }

  template <class Fits>
  [[nodiscard]] std::size_t count_fitting(const List& keys, Fits fits) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        doors_with(keys), [&](const auto& each) { return fits(each.first, each.second); }));
  }

  /// A game under way has some broken doors, and the check must get to see those.
  void consider(const List& keys, Arrival arrival, std::size_t fitting) {
    if (fitting <= most_ || 2 * fitting < doors_with(keys).size() || 3 * fitting < fields_.size())
      return;
    most_ = fitting;
    for (const std::string& key : keys) {
      if (doors_.spelling.pattern.find(blank(key)) == std::string::npos) arrival.needs.insert(key);
    }
    best_ = std::move(arrival);
  }

  void try_names() {
    std::set<std::pair<std::size_t, std::string>> names;
    for (const Marker& marker : survey_.markers) names.emplace(marker.map, marker.thing->name);
    const auto is_there = [&](const Door& door, const std::string& name) {
      return names.contains({door.to, name});
    };
    std::set<std::string> own_names;
    for (const Door& door : doors_.all) own_names.insert(door.marker->thing->name);
    for (const std::string& key : keys_) {
      // If all doors are called alike, that says nothing of where one leads.
      if (key != "@name" || own_names.size() > 1)
        consider({key}, {.address = blank(key), .comment = say::arrives_by_name(key)},
                 count_fitting({key}, is_there));
    }
  }

  /// Two numbers in one field.
  void try_packed(const std::string& key) {
    const std::string sample = doors_with({key}).front().second;
    const std::string pattern = pattern_for(sample);
    if (WrittenAddress(":" + sample + "px").pixel)
      return try_numbers({key}, {.address = blank(key)});
    if (is_plain(sample) && !key.starts_with('@') && pattern.find("{y}") != std::string::npos &&
        doors_.spelling.pattern.find(blank(key)) == std::string::npos)
      try_numbers({key}, {.address = "{x},{y}", .captures = {{key, pattern}}});
  }

  /// Small numbers always fit as pixels, so those are taken only if most do not fit as cells, or
  /// if all lie on the grid's lines.
  void try_numbers(const List& keys, Arrival arrival) {
    const auto numbers_in = [&](const std::string& text) {
      Fields words;
      const bool is_packed =
          !arrival.captures.empty() && capture(arrival.captures.begin()->second, text, words);
      return WrittenAddress(":" + (is_packed ? words["x"] + "," + words["y"] : text) + "px").pixel;
    };
    const auto count_inside = [&](bool as_cells) {
      return count_fitting(keys, [&](const Door& door, const std::string& text) {
        const Level& level = survey_.level(door.to);
        const std::optional<Point> numbers = numbers_in(text);
        if (!numbers || (as_cells && (numbers->x != std::floor(numbers->x) ||
                                      numbers->y != std::floor(numbers->y))))
          return false;
        const Point at = (as_cells ? *numbers * level.cell_size : *numbers) - level.corner;
        return at.x >= 0 && at.y >= 0 && at.x < level.size.x && at.y < level.size.y;
      });
    };
    const std::size_t on_lines = count_fitting(keys, [&](const Door& door,
                                                         const std::string& text) {
      const Point cells =
          numbers_in(text).value_or(Point{0.5, 0.5}) / survey_.level(door.to).cell_size;
      return cells.x == std::floor(cells.x) && cells.y == std::floor(cells.y) && cells != Point{};
    });
    const std::size_t cells = count_inside(true);
    const std::size_t pixels = count_inside(false);
    const bool in_pixels =
        3 * cells < 2 * pixels || (on_lines == pixels && survey_.level(0).cell_size.x > 1);
    arrival.is_guess = in_pixels && 2 * cells >= pixels;
    arrival.comment = say::arrives_by_numbers(arrival.address, in_pixels);
    if (in_pixels) arrival.address += "px";
    consider(keys, std::move(arrival), in_pixels ? pixels : cells);
  }

  /// Whether `@back` might not know which door is meant.
  [[nodiscard]] bool has_parallel_doors() const {
    std::set<std::pair<std::size_t, std::size_t>> pairs;
    for (const Door& door : doors_.all) pairs.emplace(door.marker->map, door.to);
    return pairs.size() < doors_.all.size();
  }

  /// Objects that name the map from which the player comes, and perhaps share a field with the
  /// door.
  void try_markers(const Doors& markers) {
    const std::string& key = markers.spelling.key;
    List shared{""};
    if (key == doors_.spelling.key && !has_parallel_doors()) return;
    if (key == doors_.spelling.key) shared.assign(keys_.begin(), keys_.end());

    for (const std::string& id : shared) {
      std::multiset<std::tuple<std::size_t, std::string, std::string>> names;
      for (const Door& each : markers.all)
        names.emplace(each.marker->map, each.marker->field(key), each.marker->field(id));
      const std::string ending = id.empty() ? "" : "-" + blank(id);
      const List keys = id.empty() ? List() : List{id};
      const std::size_t fitting =
          count_fitting(keys, [&](const Door& door, const std::string& value) {
            return names.count({door.to, survey_.maps[door.marker->map].name, value}) == 1;
          });
      // These names are made up here, so they must all work.
      if (id.starts_with('@') || (key + id).find(' ') != std::string::npos ||
          fitting < fields_.size())
        continue;
      consider(keys,
               {.address = "from-{@map}" + ending,
                .comment = id.empty() ? say::arrives_by_marker(key) : say::arrives_by_twin(id),
                .is_guess = true,
                .marker_key = key,
                .marker_name = "from-" + blank(key) + ending},
               fitting);
    }
  }

  const Survey& survey_;
  const Doors& doors_;
  std::vector<Fields> fields_;  ///< Of each door, with what is captured of its target.
  std::set<std::string> keys_;
  std::optional<Arrival> best_;
  std::size_t most_ = 0;
};

}  // namespace

std::optional<Arrival> find_arrival(const Survey& survey, const Doors& doors,
                                    const std::vector<Doors>& namings) {
  return ArrivalFinder(survey, doors).find(namings);
}

Arrival usual_arrival(const Survey& survey, const std::vector<Door>& doors,
                      const std::vector<Doors>& all) {
  std::set<std::pair<std::size_t, std::size_t>> links;
  for (const Doors& kind : all) {
    for (const Door& door : kind.all) links.emplace(door.marker->map, door.to);
  }
  const auto has_way_back = [&](const Door& door) {
    return links.contains({door.to, door.marker->map});
  };
  const auto has_start = [&](const Door& door) {
    return std::ranges::any_of(survey.maps[door.to].meanings,
                               [](const Interpretation& each) { return each.traits.tile.start; });
  };
  if (std::ranges::count_if(doors, has_start) > std::ranges::count_if(doors, has_way_back))
    return {.address = "", .comment = say::arrives_at_start(), .is_guess = true};
  return {.comment = say::arrives_on_way_back(), .is_guess = true};
}

}  // namespace mazelint::detail::init
