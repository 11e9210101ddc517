#include "init/survey.hpp"

#include "catalogue/init.hpp"
#include "read/folder.hpp"
#include "support/words.hpp"

namespace mazelint::detail::init {

Survey::Survey(const std::filesystem::path& folder, const ReadOptions& options) {
  const auto loader = std::make_shared<Loader>(options);
  const Config config{folder / kConfigName};
  const WorldOptions world;
  const Setting setting{{loader->options, *loader->files, config}, &world};
  if (!loader->is_folder(folder.generic_string()))
    throw Error(say::init_needs_folder(), {folder.generic_string()});
  if (loader->is_project(folder.generic_string()))
    throw Error(say::project_needs_no_init(), {folder.generic_string()});
  for (const std::string& file : loader->inputs_of({folder.generic_string()}, &config).names) {
    const auto is_of = [&](Format format) {
      return is_map(*loader->files, file, FileKind::regular, format);
    };
    if (!is_of(Format::tiled) && !is_of(Format::ldtk)) continue;
    const auto fail = [&](Failure failure) { failures.push_back(std::move(failure)); };
    attempt(file, {}, fail, [&] {
      Input input = loader->open(file);
      read_things(input, setting, [&](std::vector<MapThings> things) {
        for (Draft& draft : begin_drafts(std::move(things), setting)) add(std::move(draft));
      });
    });
  }
  if (maps.empty() && !failures.empty()) throw Error(failures.front().error);
  if (maps.empty()) throw Error(say::init_needs_levels(), {folder.generic_string()});
  for (std::size_t map = 0; map < maps.size(); ++map) add_markers(map);
}

void Survey::add_markers(std::size_t map) {
  for (const Object& object : level(map).objects) {
    const Thing& thing = level(map).things[object.thing];
    Marker& marker =
        markers.emplace_back(Marker{map, &thing, object.anchor.value_or(object.outline.centre())});
    marker.fields = {{"@name", thing.name},
                     {"@class", thing.classes.empty() ? "" : thing.classes.front()}};
    for (const auto& [properties, prefix] : thing.properties.parts()) {
      for (const auto& [name, property] : *properties)
        marker.fields.emplace(prefix + name, property.text);
    }
    std::erase_if(marker.fields, [](const auto& field) { return trimmed(field.second).empty(); });
  }
}

void Survey::add(Draft draft) {
  if (draft.error) return failures.push_back({draft.file, draft.level, *draft.error});
  if (draft.editor_level() == nullptr || !draft.is_wanted) return;
  names.add(draft.path);
  maps.push_back(std::move(draft));
}

std::optional<std::size_t> Survey::map_called(const std::string& name, std::size_t from) const try {
  if (names.called(name).empty()) return std::nullopt;
  return names.find(name, from);
} catch (const Error&) {
  return std::nullopt;
}

std::string line_of(const std::string& key, const std::string& value) {
  return toml_key(key) + " = " + toml_string(value) + "\n";
}

std::string line_of(const std::string& key, const std::set<std::string>& values) {
  return values.size() == 1 ? line_of(key, *values.begin()) : key + " = " + list_of(values) + "\n";
}

std::string list_of(const std::set<std::string>& values) {
  std::string lines = "[";
  for (std::size_t begin = 0; const std::string& value : values) {
    if (lines.size() - begin + value.size() > 84) begin = lines.append("\n ").size();
    lines += (lines.ends_with('[') ? "" : " ") + toml_string(value) + ",";
  }
  lines.back() = ']';
  return lines;
}

std::string table_of(const std::string& table, const std::map<std::string, std::string>& patterns) {
  List pairs;
  for (const auto& [key, pattern] : patterns)
    pairs.push_back(toml_key(key) + " = " + toml_string(pattern));
  return pairs.empty() ? "" : table + " = { " + joined(pairs, ", ") + " }\n";
}

}  // namespace mazelint::detail::init
