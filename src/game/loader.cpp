#include "game/loader.hpp"

#include "catalogue/game.hpp"
#include "maze/glyphs.hpp"
#include "read/folder.hpp"
#include "read/io/input.hpp"

namespace mazelint {
namespace detail {
namespace {

std::vector<Map> read_all(Loader& loader, Input input, const Pixels* pixels = nullptr) {
  std::vector<Map> maps;
  std::optional<Error> fault;
  const auto take = [&](Loaded loaded) {
    if (Game* game = std::get_if<Game>(&loaded)) return maps.push_back(std::move(*game));
    if (!fault) fault = std::get<Failure>(loaded).error;
  };
  loader.load_apart(std::move(input), take, pixels);
  if (fault) throw Error(*fault);
  return maps;
}

}  // namespace

Inputs::Inputs(const FileSystem& files, const std::vector<std::string>& paths, Format format) {
  for (const std::string& path : paths) {
    FolderContent content;
    if (path != kNoFile && files.kind_of(path) == FileKind::folder)
      content = maps_under(files, path, format);
    has_folder = has_folder || !content.maps.empty();
    if (content.maps.empty()) content.maps = {path};
    names.insert(names.end(), content.maps.begin(), content.maps.end());
    for (const std::string& link : content.dangling_links)
      warnings.push_back({.message = say::dangling_map(), .place = {link}});
  }
}

Loader::Loader(ReadOptions given, std::optional<std::string_view> bytes)
    : options(std::move(given)),
      files(file_system_for(options)),
      configs(options, *files),
      bytes_(bytes) {
  validate(options);
}

bool Loader::is_folder(const std::string& path) const {
  return path != kNoFile && files->kind_of(path) == FileKind::folder;
}

Input Loader::open(const std::string& name) const {
  if (is_folder(name)) refuse_folder(*files, name, options);
  if (name == kNoFile && bytes_) return {*bytes_, kNoFile};
  return name == kNoFile && !options.files ? standard_input() : files->open(name);
}

Loaded Loader::take_from(Draft& draft, const Config& config) {
  audit_.add(config, draft);
  if (draft.game) return std::move(*draft.game);
  return Failure{draft.file, draft.level, draft.error.value_or(Error({}))};
}

void Loader::load_apart(Input input, const TakeLoaded& take, const Pixels* pixels) {
  const Configs::Found& found = configs.for_folder(input.folder());
  for_each_draft(input, {{options, *files, found.config, false, pixels}}, [&](Draft& draft) {
    if (draft.game) std::ranges::copy(found.warnings, std::back_inserter(draft.game->warnings));
    take(take_from(draft, found.config));
  });
}

std::vector<Remark> Loader::unused_entries() const {
  return options.level ? std::vector<Remark>() : audit_.warnings();
}

}  // namespace detail

void validate(const ReadOptions& options) {
  detail::with_tiles({}, options.tiles);
  if (!options.encoding.empty()) detail::to_utf8({}, options.encoding, {});
}

std::vector<Map> read_file(const std::filesystem::path& file, const ReadOptions& options) {
  detail::Loader loader(options);
  return detail::read_all(loader, loader.files->open(file));
}

std::vector<Map> read_bytes(std::string_view bytes, const ReadOptions& options) {
  detail::Loader loader(options);
  return detail::read_all(loader, {bytes, detail::kNoFile});
}

Map read_pixels(const Pixels& pixels, const ReadOptions& options) {
  detail::Loader loader(options);
  return detail::read_all(loader, {"", detail::kNoFile}, &pixels).front();
}

}  // namespace mazelint
