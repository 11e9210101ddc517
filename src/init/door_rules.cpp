#include "init/doors.hpp"

#include "catalogue/init.hpp"
#include "support/words.hpp"

namespace mazelint::detail::init {
namespace {

using Conditions = std::map<std::string, std::string>;

std::string value_for(const Marker& marker, const std::string& condition) {
  return condition == "layer" ? marker.thing->layer : marker.field("@" + condition);
}

std::string head_of_rule(const Conditions& conditions) {
  std::string lines = "[[rule]]\n";
  for (const auto& [key, value] : conditions) lines += line_of(key, value);
  return lines;
}

std::string commented(const std::string& lines) {
  std::string text;
  for (const std::string_view line : split(trimmed(lines), '\n'))
    text.append("# ").append(line).append("\n");
  return text;
}

Conditions not_empty(const std::set<std::string>& keys) {
  Conditions properties;
  for (const std::string& key : keys) {
    if (!key.starts_with('@')) properties[key] = "?*";
  }
  return properties;
}

class RuleWriter {
 public:
  RuleWriter(const Survey& survey, const Doors& doors, bool clears)
      : doors_(doors),
        spelling_(doors.spelling),
        conditions_(common_conditions(markers_of(doors.all), spelling_.key)),
        verb_(clears ? "set" : "add") {
    const std::vector<const Marker*> markers = markers_of(doors.all);
    const std::set<const Marker*> own(markers.begin(), markers.end());
    std::size_t others = 0;
    for (const Marker& marker : survey.markers) {
      Conditions words;
      const std::string value = marker.field(spelling_.key);
      if (own.contains(&marker) || !meets(marker, conditions_)) continue;
      if (value.empty()) bare_.push_back(&marker);
      if (value.empty() || !capture(spelling_.pattern, value, words)) continue;
      strangers_.insert(value);
      ++others;
    }
    // Names and classes serve many ends, so a rule may have to list those of the doors.
    lists_names_ = spelling_.key.starts_with('@') && 2 * others > own.size();
  }

  [[nodiscard]] Stanza rule(const Arrival& arrival, std::size_t count) const {
    std::string lines = head_of_rule(conditions_);
    if (lists_names_) {
      std::set<std::string> values;
      for (const Door& door : doors_.all) values.insert(door.marker->field(spelling_.key));
      lines += line_of(spelling_.key.substr(1), values);
    } else if (spelling_.key.starts_with('@') && spelling_.is_whole()) {
      lines += line_of(spelling_.key.substr(1), "?*");
    }
    std::set<std::string> needs = arrival.needs;
    if (spelling_.is_whole()) needs.insert(spelling_.key);
    lines += table_of("properties", not_empty(needs));
    Conditions captures = arrival.captures;
    if (!spelling_.is_whole()) captures[spelling_.key] = spelling_.pattern;
    lines += table_of("capture", captures);
    const std::string target = spelling_.is_whole() ? "{" + spelling_.key + "}" : "{map}";
    std::string traits = "warp=" + spelling_.before + target + spelling_.after +
                         (arrival.address.empty() ? "" : ":" + arrival.address);
    if (spelling_.is_reference) traits = "teleport=" + target;
    if (traits.find(' ') != std::string::npos) traits = '"' + traits + '"';
    if (arrival.marker_key == spelling_.key) traits += " name=" + arrival.marker_name;
    return {say::doors_by(count,
                          spelling_.key.starts_with('@') ? say::own_field(spelling_.key == "@name")
                                                         : say::property_called(spelling_.key),
                          arrival.comment),
            lines + line_of(verb_, traits), arrival.is_guess};
  }

  void add_remainder(const std::optional<Arrival>& arrival, std::vector<Stanza>& rules,
                     std::vector<Stanza>& last) const {
    if (!strangers_.empty() && spelling_.key.starts_with('@') && !lists_names_)
      rules.insert(rules.begin(), {say::doors_without_maps(),
                                   commented(head_of_rule(conditions_) +
                                             line_of(spelling_.key.substr(1), strangers_)),
                                   true});
    if (!arrival || arrival->needs.size() != 1 || bare_.empty() || conditions_.empty()) return;
    std::set<std::pair<std::size_t, std::string>> places;
    for (const Door& door : doors_.all)
      places.emplace(door.to, door.marker->field(*arrival->needs.begin()));
    const auto is_used = [&](const Marker* each) {
      return places.contains({each->map, each->thing->name});
    };
    const std::ptrdiff_t used = std::ranges::count_if(bare_, is_used);
    if (2 * used <= std::ssize(bare_)) return;
    if (!conditions_.contains("layer"))
      return last.push_back({say::only_arrivals(bare_.size()), head_of_rule(conditions_)});
    // A layer may also hold keys and walls, which must not be ignored with them.
    std::set<std::string> names;
    for (const Marker* each : bare_) {
      if (is_used(each)) names.insert(each->thing->name);
    }
    last.push_back({say::only_arrivals(used), head_of_rule(conditions_) + line_of("name", names)});
  }

  [[nodiscard]] static Stanza rule_for_markers(const Arrival& arrival,
                                               const std::vector<Doors>& namings) {
    const auto markers = std::ranges::find(namings, Spelling{arrival.marker_key}, &Doors::spelling);
    return {say::names_for_arrivals(),
            head_of_rule(common_conditions(markers_of(markers->all), arrival.marker_key)) +
                table_of("properties", not_empty({arrival.marker_key})) +
                line_of("add", "name=" + arrival.marker_name)};
  }

 private:
  const Doors& doors_;
  const Spelling& spelling_;
  Conditions conditions_;
  std::string verb_;
  std::set<std::string> strangers_;  ///< What other such objects have in place of a map's name.
  std::vector<const Marker*> bare_;  ///< Those that have nothing there.
  bool lists_names_ = false;
};

}  // namespace

Conditions common_conditions(const std::vector<const Marker*>& markers, const std::string& key) {
  for (const std::string condition : {"class", "name", "layer"}) {
    const std::string value = value_for(*markers.front(), condition);
    if (key != "@" + condition && !value.empty() &&
        std::ranges::all_of(
            markers, [&](const Marker* each) { return value_for(*each, condition) == value; }))
      return {{condition, value}};
  }
  return {};
}

bool meets(const Marker& marker, const Conditions& conditions) {
  return std::ranges::all_of(conditions, [&](const auto& each) {
    return matches(each.second, value_for(marker, each.first));
  });
}

std::vector<Stanza> rules_for(const Survey& survey, const std::vector<Doors>& chosen,
                              const std::vector<Doors>& namings, bool clears) {
  std::vector<Stanza> rules;
  std::vector<Stanza> others;
  for (const Doors& doors : chosen) {
    const RuleWriter writer(survey, doors, clears);
    if (doors.spelling.is_reference) {
      rules.push_back(writer.rule({.comment = say::arrives_on_reference()}, doors.all.size()));
      continue;
    }
    const std::optional<Arrival> arrival = find_arrival(survey, doors, namings);
    std::vector<Door> rest = doors.all;
    if (arrival) {
      std::erase_if(rest, [&](const Door& door) {
        return std::ranges::all_of(arrival->needs, [&](const std::string& key) {
          return door.marker->fields.contains(key);
        });
      });
      rules.push_back(writer.rule(*arrival, doors.all.size() - rest.size()));
      if (!arrival->marker_key.empty() && arrival->marker_key != doors.spelling.key)
        others.push_back(RuleWriter::rule_for_markers(*arrival, namings));
    }
    if (!rest.empty())
      rules.push_back(writer.rule(usual_arrival(survey, rest, chosen), rest.size()));
    writer.add_remainder(arrival, rules, others);
  }
  rules.insert(rules.end(), others.begin(), others.end());
  return rules;
}

}  // namespace mazelint::detail::init
