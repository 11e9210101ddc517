// Walls, and things to visit.

#include "init/survey.hpp"

#include "catalogue/init.hpp"
#include "game/editor/names.hpp"

namespace mazelint::detail::init {
namespace {

/// All tile layers of one name. The shares are of the cells, of those on the border, and of the
/// objects.
struct LayerUse {
  struct Share {
    double covered = 0;
    double all = 0;

    void add(bool is_covered) {
      covered += is_covered ? 1 : 0;
      all += 1;
    }
    [[nodiscard]] double value() const { return all > 0 ? covered / all : 0; }
  };

  std::size_t maps = 0;
  Share cells, border, objects, hidden;
};

bool has_walls(const Draft& map) {
  return map.editor_level()->is_grid_engine ||
         std::ranges::any_of(map.meanings,
                             [](const Interpretation& each) { return each.traits.tile.wall; });
}

void measure(const Level& level, const TileLayer& layer, LayerUse& use) {
  const auto cell_of = [&](Point point) {
    const Point at = (point - layer.offset) / layer.cell_size;
    return Cell{static_cast<int>(std::clamp(std::floor(at.x), -1e9, 1e9)),
                static_cast<int>(std::clamp(std::floor(at.y), -1e9, 1e9))};
  };
  const Cell first = cell_of(level.corner + Point{1, 1});
  const Cell last = cell_of(level.corner + level.size - Point{1, 1});
  std::multiset<Cell> objects;
  for (const Object& object : level.objects)
    objects.insert(cell_of(object.anchor.value_or(object.outline.centre())));
  bool is_hidden = false;
  layer.runs.for_each([&](const TileRun& run) {
    const int end = run.x + run.length;
    use.cells.covered += run.length;
    use.border.covered += run.y == first.y || run.y == last.y
                              ? run.length
                              : (run.x == first.x ? 1 : 0) + (end > last.x ? 1 : 0);
    use.objects.covered += static_cast<double>(
        std::distance(objects.lower_bound({run.x, run.y}), objects.lower_bound({end, run.y})));
    is_hidden = !level.things[run.thing].visible;
  });
  use.cells.all += (last.x - first.x + 1.0) * (last.y - first.y + 1.0);
  use.border.all += 2.0 * (last.x - first.x) + 2.0 * (last.y - first.y);
  use.objects.all += static_cast<double>(objects.size());
  use.hidden.add(is_hidden);
  ++use.maps;
}

/// Walls cover some of a map, more of its border, and few of its objects. Many games hide them.
std::optional<Stanza> likeliest_wall_layer(const Survey& survey) {
  std::map<std::string, LayerUse> uses;
  std::size_t bare_maps = 0;
  for (std::size_t map = 0; map < survey.maps.size(); ++map) {
    if (has_walls(survey.maps[map])) continue;
    ++bare_maps;
    for (const TileLayer& layer : survey.level(map).layers)
      measure(survey.level(map), layer, uses[layer.name]);
  }
  std::optional<Stanza> best;
  double highest = 0;
  for (const auto& [name, use] : uses) {
    const double hint = says_walkable(name) || wall_hint(name) != Hint::none ? 2 : 0;
    const bool is_floor = says_walkable(name) && use.objects.value() > use.cells.value();
    const double score = hint + use.hidden.value() + use.border.value() - use.objects.value();
    if (2 * bare_maps < survey.maps.size() || 2 * use.maps < bare_maps ||
        use.cells.value() < 0.03 || use.cells.value() > 0.9 || score <= highest)
      continue;
    highest = score;
    best = {is_floor ? say::layer_is_floor(name) : say::layer_has_walls(name),
            "[[rule]]\n" + line_of("layer", name) + (is_floor ? "empty = true\n" : "") +
                line_of("add", "wall"),
            true};
  }
  return best;
}

}  // namespace

std::vector<Stanza> propose_walls(const Survey& survey) {
  std::vector<Stanza> stanzas;
  std::set<std::string> told;
  for (const Draft& map : survey.maps) {
    // Where conventions have found the walls, the check tries both readings of anything else.
    const auto is_plain_wall = [](const Interpretation& each) {
      return each.traits.tile.wall && each.doubts.empty();
    };
    if (std::ranges::any_of(map.meanings, is_plain_wall)) continue;
    for (const Doubt& doubt : map.doubts) {
      if (doubt.second == Doubt::Second::opens &&
          doubt.choices.front().config.starts_with("[[rule]]") &&
          told.insert(doubt.choices.front().config).second &&
          doubt.remark.code != Code::doubtful_start && doubt.remark.code != Code::doubtful_goal)
        stanzas.push_back({say::taken_as_walls(), doubt.choices.front().config, true});
    }
  }
  if (const std::optional<Stanza> layer = likeliest_wall_layer(survey)) stanzas.push_back(*layer);
  return stanzas;
}

std::vector<Stanza> propose_visits(const Survey& survey, const std::set<const Marker*>& doors) {
  // By the condition that finds them.
  std::map<std::string, std::set<std::string>> values;
  std::map<std::string, std::size_t> counts;
  for (const Marker& marker : survey.markers) {
    if (doors.contains(&marker)) continue;
    const auto sounds_so = [](const auto& field) {
      return (field.first == "@class" || field.first == "@name" || field.first == "type") &&
             sounds_worth_a_visit(field.second, field.first != "@class");
    };
    const auto field = std::ranges::find_if(marker.fields, sounds_so);
    if (field == marker.fields.end() ||

        !survey.maps[marker.map]
             .meanings[static_cast<std::size_t>(marker.thing -
                                                survey.level(marker.map).things.data())]
             .origin.empty())
      continue;
    values[field->first].insert(field->second);
    ++counts[field->first];
  }
  std::vector<Stanza> stanzas;
  for (const auto& [key, names] : values) {
    const std::string condition =
        key.starts_with('@')
            ? line_of(key.substr(1), names)
            : "properties = { type = " + toml_list({names.begin(), names.end()}) + " }\n";
    stanzas.push_back({say::worth_a_visit(counts[key]),
                       "[[rule]]\n" + condition + "fallback = true\n" + line_of("add", "visit"),
                       true});
  }
  return stanzas;
}

}  // namespace mazelint::detail::init
