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
        if (key.find_first_of("*?{} \"") == std::string::npos) keys_.insert(key);
      }
    }
  }

  std::optional<Arrival> find(const std::vector<Doors>& namings) && {
    try_names();
    for (const std::string& key : keys_) {
      try_numbers({key}, blank(key));
      for (const std::string& other : partners_of(key))
        try_numbers({key, other}, blank(key) + "," + blank(other));
    }
    for (const Doors& markers : namings) {
      if (markers.spelling == Spelling{markers.spelling.key}) try_markers(markers);
    }
    return best_;
  }

 private:
  /// `fits(door, values)` gets the values of the keys, with commas between them.
  template <class Fits>
  void consider(const List& keys, Arrival arrival, Fits fits) {
    std::size_t with_fields = 0;
    std::size_t fitting = 0;
    for (std::size_t at = 0; at < fields_.size(); ++at) {
      List values;
      for (const std::string& key : keys) {
        if (fields_[at].contains(key)) values.push_back(fields_[at].at(key));
      }
      if (values.size() < keys.size()) continue;
      ++with_fields;
      if (fits(doors_.all[at], joined(values, ","))) ++fitting;
    }
    // A game under way has a few broken doors, but names that are made up here must all work.
    if (!arrival.marker_key.empty() && fitting < fields_.size()) return;
    if (fitting <= most_ || 5 * fitting < 4 * with_fields || 3 * fitting < fields_.size()) return;
    most_ = fitting;
    for (const std::string& key : keys) {
      if (doors_.spelling.pattern.find(blank(key)) == std::string::npos) arrival.needs.insert(key);
    }
    best_ = std::move(arrival);
  }

  void try_names() {
    std::multiset<std::pair<std::size_t, std::string>> names;
    for (const Marker& marker : survey_.markers) names.emplace(marker.map, marker.thing->name);
    for (const std::string& key : keys_) {
      consider({key}, {.address = blank(key), .comment = say::arrives_by_name(key)},
               [&](const Door& door, const std::string& name) {
                 return names.count({door.to, name}) == 1;
               });
    }
  }

  void try_numbers(const List& keys, const std::string& address) {
    for (const bool in_pixels : {false, true}) {
      consider(keys,
               {.address = address + (in_pixels ? "px" : ""),
                .comment = say::arrives_by_numbers(address, in_pixels)},
               [&](const Door& door, const std::string& numbers) {
                 const WrittenAddress place(":" + numbers + (in_pixels ? "px" : ""));
                 const Level& level = survey_.level(door.to);
                 const std::optional<Point> at =
                     place.cell ? Point{place.cell->x + 0.5, place.cell->y + 0.5} * level.cell_size
                                : place.pixel;
                 const Point end = level.corner + level.size;
                 return at && at->x >= level.corner.x && at->y >= level.corner.y && at->x < end.x &&
                        at->y < end.y;
               });
    }
  }

  /// Objects that name the map from which the player comes, and perhaps share a field with the
  /// door.
  void try_markers(const Doors& markers) {
    const std::string& key = markers.spelling.key;
    List shared{""};
    if (key == doors_.spelling.key) shared.assign(keys_.begin(), keys_.end());

    for (const std::string& id : shared) {
      std::multiset<std::tuple<std::size_t, std::string, std::string>> names;
      for (const Door& each : markers.all)
        names.emplace(each.marker->map, each.marker->field(key), each.marker->field(id));
      const std::string ending = id.empty() ? "" : "-" + blank(id);
      if (id.starts_with('@')) continue;
      consider(id.empty() ? List() : List{id},
               {.address = "from-{@map}" + ending,
                .comment = id.empty() ? say::arrives_by_marker(key) : say::arrives_by_twin(id),
                .marker_key = key,
                .marker_name = "from-" + blank(key) + ending},
               [&](const Door& door, const std::string& value) {
                 return names.count({door.to, survey_.maps[door.marker->map].name, value}) == 1;
               });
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
    return {.address = "", .comment = say::arrives_at_start()};
  return {.comment = say::arrives_on_way_back()};
}

}  // namespace mazelint::detail::init
