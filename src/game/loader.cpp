#include "game/loader.hpp"

#include "catalogue/porymap.hpp"
#include "game/trial.hpp"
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
  // If this file is all of its game, a rule that it has no use for may be misspelt.
  const std::vector<Doubt> unused = loader.audit.unused(false).rules;
  for (Map& map : maps) map.doubts.insert(map.doubts.end(), unused.begin(), unused.end());
  return maps;
}

}  // namespace

Loader::Loader(ReadOptions given, std::optional<std::string_view> bytes)
    : options(std::move(given)),
      files(file_system_for(options)),
      configs(options, *files),
      bytes_(bytes) {
  validate(options);
}

Inputs Loader::inputs_of(const std::vector<std::string>& paths, const Config* config) {
  const auto is_left_out = [&](const std::string& name) {
    try {
      return name != kNoFile &&
             is_excluded({options, *files,
                          config != nullptr
                              ? *config
                              : configs.for_folder(std::filesystem::path(name).parent_path())},
                         name);
    } catch (const Error&) {
      return false;  // The fault of its config will be the map's own.
    }
  };
  Inputs inputs;
  for (const std::string& path : paths) {
    std::vector<std::string> maps =
        is_folder(path) ? maps_under(*files, path, options.format) : std::vector<std::string>();
    inputs.has_folder = inputs.has_folder || !maps.empty();
    if (!maps.empty()) configs.add_game_folder(path);
    // One map that is asked for alone is wanted, whatever the config says.
    if (maps.empty() && paths.size() == 1 && config == nullptr) return {paths};
    if (maps.empty()) maps = {path};
    std::ranges::partition_copy(maps, std::back_inserter(inputs.excluded),
                                std::back_inserter(inputs.names), is_left_out);
  }
  return inputs;
}

bool Loader::is_folder(const std::string& path) const {
  return path != kNoFile && files->kind_of(path) == FileKind::folder;
}

bool Loader::is_project(const std::string& path) const {
  return is_folder(path) && is_map(*files, path, FileKind::folder, options.format);
}

Input Loader::open(const std::string& name) const {
  if (is_project(name)) throw Error(say::project_is_alone(), {name});
  if (is_folder(name)) refuse_folder(*files, name, options);
  if (name == kNoFile && bytes_) return {*bytes_, kNoFile};
  return name == kNoFile && !options.files ? standard_input() : files->open(name);
}

Loaded Loader::take_from(Draft& draft, const Config& config) {
  audit.add(config, draft);
  if (draft.game) return std::move(*draft.game);
  return Failure{draft.file, draft.level, draft.error.value_or(Error({}))};
}

void Loader::load_apart(Input input, const TakeLoaded& take, const Pixels* pixels) {
  const Setting setting{{options, *files, configs.for_folder(input.folder()), false, pixels}};
  for_each_draft(input, setting, [&](Draft& draft) {
    Loaded loaded = take_from(draft, setting.config);
    Game* game = std::get_if<Game>(&loaded);
    if (game != nullptr) configs.add_baseline(setting.config, *game);
    if (game != nullptr && !game->doubts.empty()) {
      const auto with = [keeper = shared_from_this(), setting,
                         first = std::make_shared<const Draft>(std::move(draft))](
                            const std::vector<Choice>& choices) {
        return Trial(setting, choices).again(*first);
      };
      game->readings = std::make_shared<const Readings>(Readings{game->maze, with});
    }
    take(std::move(loaded));
  });
}

}  // namespace detail

void validate(const ReadOptions& options) {
  detail::with_tiles({}, options.tiles);
  for (const auto& [topic, word] : options.assume) detail::require_assumable(topic, word);
  if (!options.encoding.empty()) detail::to_utf8({}, options.encoding, {});
}

std::vector<Map> read_file(const std::filesystem::path& file, const ReadOptions& options) {
  const auto loader = std::make_shared<detail::Loader>(options);
  if (loader->is_project(file.generic_string()))
    return {detail::load_project(*loader, file.generic_string(), {}, 0)};
  return detail::read_all(*loader, loader->files->open(file));
}

std::vector<Map> read_bytes(std::string_view bytes, const ReadOptions& options) {
  const auto loader = std::make_shared<detail::Loader>(options);
  return detail::read_all(*loader, {bytes, detail::kNoFile});
}

Map read_pixels(const Pixels& pixels, const ReadOptions& options) {
  const auto loader = std::make_shared<detail::Loader>(options);
  return detail::read_all(*loader, {"", detail::kNoFile}, &pixels).front();
}

}  // namespace mazelint
