#include "lint/batch.hpp"

#include "read/folder.hpp"

namespace mazelint::detail {

Inputs::Inputs(const FileSystem& files, const std::vector<std::string>& paths, Format format) {
  for (const std::string& path : paths) {
    FolderContent content;
    if (path != kNoFile && files.kind_of(path) == FileKind::folder)
      content = maps_under(files, path, format);
    has_folder = has_folder || !content.maps.empty();
    if (content.maps.empty()) content.maps = {path};
    names.insert(names.end(), content.maps.begin(), content.maps.end());
    for (const std::string& link : content.dangling_links) {
      warnings.push_back(
          {.code = Code::dangling_link,
           .message = "this is a link to a file that does not exist, so it was not checked",
           .place = {link}});
    }
  }
}

Batch::Batch(LintOptions given, std::optional<std::string_view> bytes)
    : options(std::move(given)),
      files(file_system_for(options.read)),
      configs(options.read, *files, options.find_config),
      bytes_(bytes) {
  validate(options.read);
  ReadOptions& read = options.read;
  if (!std::holds_alternative<SolveOptions>(options.analysis)) read.starts_as_goals = true;
  if (std::holds_alternative<FixOptions>(options.analysis)) read.keep_tiles = true;
  if (!options.world) return;
  read.starts_as_goals = false;
  read.keep_tiles = true;
  read.starts.clear();
  read.goals.clear();
}

bool Batch::is_folder(const std::string& path) const {
  return path != kNoFile && files->kind_of(path) == FileKind::folder;
}

Input Batch::open(const std::string& name) const {
  if (is_folder(name)) refuse_folder(*files, name, options.read);
  if (name == kNoFile && bytes_) return {*bytes_, kNoFile};
  return name == kNoFile && !options.read.files ? standard_input() : files->open(name);
}

void Batch::read_file(const std::string& name, const TakeMap& take_map, const Take& take_failure,
                      const InWorld* world) {
  attempt(name, {}, take_failure, [&] {
    Input input = open(name);
    const Configs::Found found =
        world != nullptr ? Configs::Found{world->config, {}} : configs.for_folder(input.folder());
    const auto on_map = [&](Map map) {
      map.warnings.insert(map.warnings.end(), found.warnings.begin(), found.warnings.end());
      audit_.add(found.config, map);
      take_map(std::move(map));
    };
    const auto on_error = [&](const std::optional<std::string>& level, const Error& error) {
      audit_.add_failure(found.config);
      take_failure({input.name(), level, error});
    };
    read_maps(
        input,
        {options.read, *files, found.config, false, world != nullptr ? &world->needs : nullptr},
        {on_map, on_error});
  });
}

std::vector<Remark> Batch::audit_warnings() const {
  return options.read.level ? std::vector<Remark>() : audit_.warnings();
}

}  // namespace mazelint::detail
