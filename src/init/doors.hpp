#pragma once

#include "init/survey.hpp"

namespace mazelint::detail::init {

/// How a field names a map.
struct Spelling {
  std::string key;
  std::string pattern = "{map}";  ///< For `capture`.
  std::string before{};           ///< What the map's name has besides the captured text.
  std::string after{};
  bool is_reference = false;  ///< The field refers to an object of another level.

  [[nodiscard]] bool is_whole() const { return pattern == "{map}"; }

  friend auto operator<=>(const Spelling&, const Spelling&) = default;
};

/// For `capture`: with `{x}` and `{y}` for two numbers of the text, or else `{at}` for its words.
std::string pattern_for(std::string_view packed);

/// Whether a rule can name the field, and have its value in a pattern.
inline bool is_plain(std::string_view text) {
  return text.find_first_of("*?{}") == std::string_view::npos;
}

struct Door {
  const Marker* marker;
  std::size_t to;
};

/// The objects that name maps in one way.
struct Doors {
  Spelling spelling;
  std::vector<Door> all;
};

/// Every way in which objects name maps, be they doors or not.
std::vector<Doors> namings_in(const Survey& survey);

/// Those that look like doors.
std::vector<Doors> choose_doors(const Survey& survey, const std::vector<Doors>& namings);

/// Where doors put the player.
struct Arrival {
  std::string address = "@back";  ///< What follows the map's name. Empty for the map's start.
  std::set<std::string> needs{};  ///< The fields of the door that it is made of.
  std::map<std::string, std::string> captures{};
  Message comment{};
  bool is_guess = false;
  std::string marker_key{};   ///< If not empty, objects with this field get a name,
  std::string marker_name{};  ///< which is this.
};

/// What fits most doors, if anything does.
std::optional<Arrival> find_arrival(const Survey& survey, const Doors& doors,
                                    const std::vector<Doors>& namings);

/// For doors that say nothing of it.
Arrival usual_arrival(const Survey& survey, const std::vector<Door>& doors,
                      const std::vector<Doors>& all);

/// With `clears`, a door takes away the wall under it.
std::vector<Stanza> rules_for(const Survey& survey, const std::vector<Doors>& chosen,
                              const std::vector<Doors>& namings, bool clears);

/// Conditions that all these objects meet, apart from the field `key`.
std::map<std::string, std::string> common_conditions(const std::vector<const Marker*>& markers,
                                                     const std::string& key);
bool meets(const Marker& marker, const std::map<std::string, std::string>& conditions);

inline std::vector<const Marker*> markers_of(const std::vector<Door>& doors) {
  std::vector<const Marker*> markers(doors.size());
  std::ranges::transform(doors, markers.begin(), &Door::marker);
  return markers;
}

}  // namespace mazelint::detail::init
