#include "read/porymap/folder.hpp"

#include <array>

#include "catalogue/porymap.hpp"
#include "read/editor/document.hpp"
#include "support/words.hpp"

namespace mazelint::detail::porymap {
namespace {

constexpr std::string_view kSettingsFile = "porymap.project.cfg";

constexpr auto kUsualPaths = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"json_map_groups", "data/maps/map_groups.json"},
    {"json_layouts", "data/layouts/layouts.json"},
    {"data_map_folders", "data/maps"},
    {"data_scripts_folders", "data/scripts"},
    {"data_event_scripts", "data/event_scripts.s"},
    {"json_heal_locations", "src/data/heal_locations.json"},
    {"data_heal_locations", "src/data/heal_locations.h"},
    {"tilesets_headers", "src/data/tilesets/headers.h"},
    {"tilesets_graphics", "src/data/tilesets/graphics.h"},
    {"tilesets_metatiles", "src/data/tilesets/metatiles.h"},
    {"tilesets_headers_asm", "data/tilesets/headers.inc"},
    {"tilesets_graphics_asm", "data/tilesets/graphics.inc"},
    {"tilesets_metatiles_asm", "data/tilesets/metatiles.inc"},
    {"constants_metatile_behaviors", "include/constants/metatile_behaviors.h"},
    {"constants_fieldmap", "include/fieldmap.h"},
    {"global_fieldmap", "include/global.fieldmap.h"},
});

}  // namespace

bool is_project(const FileSystem& files, const std::filesystem::path& folder) {
  return files.kind_of(folder / kUsualPaths[0].second) != FileKind::missing ||
         files.kind_of(folder / kSettingsFile) != FileKind::missing;
}

ProjectFolder::ProjectFolder(const FileSystem& file_system, Path root)
    : files(file_system), root_(std::move(root)) {
  if (has(in_root(kSettingsFile))) {
    Input input = open(in_root(kSettingsFile));
    input.decode_text();
    for (std::uint64_t number = 0;
         const std::string_view line : split(input.whole(kMaxDocumentBytes), '\n')) {
      const Place place{input.name(), ++number};
      const std::string_view text = line.substr(0, line.find_first_of("#\r"));
      if (const std::size_t equals = text.find('='); equals != std::string_view::npos)
        settings_[lowered(trimmed(text.substr(0, equals)))] = {
            std::string(trimmed(text.substr(equals + 1))), place};
    }
  }
  for (const char* header : {"global_fieldmap", "constants_fieldmap"})
    constants.read(source_if_any(path_of(header)));
}

ProjectFolder::Path ProjectFolder::in_root(std::string_view path) const {
  return (root_ / path).lexically_normal();
}

ProjectFolder::Path ProjectFolder::path_of(std::string_view key) const {
  return in_root(setting(
      "path/" + std::string(key),
      std::ranges::find(kUsualPaths, key, &decltype(kUsualPaths)::value_type::first)->second));
}

Input ProjectFolder::open(const Path& file) const {
  try {
    return files.open_regular(file, say::the_project_file());
  } catch (const Error& error) {
    throw error.at({file.generic_string()});
  }
}

std::string ProjectFolder::setting(const std::string& key, std::string_view usual) const {
  const auto found = settings_.find(key);
  return found != settings_.end() && !found->second.first.empty() ? found->second.first
                                                                  : std::string(usual);
}

std::optional<std::uint32_t> ProjectFolder::number_setting(const std::string& key) const {
  const std::string text = setting(key);
  if (text.empty()) return std::nullopt;
  const std::int64_t value = constants.evaluate(std::array{Token{text}}).value_or(-1);
  if (value < 0)
    throw Error(say::constant_not_understood(key, UINT32_MAX), settings_.at(key).second);
  return static_cast<std::uint32_t>(value);
}

std::optional<std::uint32_t> ProjectFolder::constant(const std::string& key,
                                                     std::vector<std::string> names,
                                                     std::uint32_t most) const {
  if (const std::string own = setting("ident/" + key); !own.empty())
    names.insert(names.begin(), own);
  for (const std::string& name : names) {
    if (const std::optional<std::uint32_t> value = constants.find(name, most)) return value;
  }
  return std::nullopt;
}

}  // namespace mazelint::detail::porymap
