#include "game/configs.hpp"

#include <algorithm>

namespace mazelint {
namespace detail {

namespace fs = std::filesystem;

namespace {

/// In the folder or above it. A dangling link counts, so that its rules are not lost in silence.
std::optional<fs::path> nearest_config(const FileSystem& files, const fs::path& folder) {
  for (fs::path at = files.resolved(folder);; at = at.parent_path()) {
    const FileKind kind = files.kind_of(at / kConfigName);
    if (kind == FileKind::regular) return files.relative(at / kConfigName);
    if (kind == FileKind::dangling_link)
      return (files.relative(at) / kConfigName).lexically_normal();
    if (at == at.parent_path()) return std::nullopt;
  }
}

}  // namespace

Config Configs::load(const fs::path& file) const {
  Input input = options_.config_text ? Input(*options_.config_text, file.generic_string())
                                     : files_.open(file);
  input.decode_text();
  Config config = parse_config(input.whole(kMaxConfigBytes), file);
  for (AllowedTrap& trap : config.allowed) {
    if (trap.file) trap.file = files_.relative(file.parent_path() / *trap.file, file.parent_path());
  }
  config.index_allowed();
  return config;
}

fs::path Configs::new_file_for(const fs::path& folder) const {
  const auto game = std::ranges::find_if(game_folders_, [&](const fs::path& each) {
    const fs::path way = folder.lexically_relative(each);
    return !way.empty() && *way.begin() != "..";
  });
  return ((game != game_folders_.end() ? *game : folder) / kConfigName).lexically_normal();
}

const Config& Configs::for_folder(const fs::path& folder) {
  const std::scoped_lock lock(mutex_);
  if (const auto known = by_folder_.find(folder); known != by_folder_.end()) return *known->second;
  std::optional<fs::path> file = options_.config;
  if (!file && options_.config_text) file = kConfigName;
  if (!file && options_.find_config) file = nearest_config(files_, folder);
  const fs::path path = file ? *file : new_file_for(folder);
  if (!by_file_.contains(path)) by_file_[path] = file ? load(path) : Config{path};
  return *(by_folder_[folder] = &by_file_[path]);
}

void Configs::add_baseline(const Config& config, Game& game) {
  const fs::path file = options_.baseline.value_or(config.baseline);
  if (file.empty()) return;
  std::unique_lock lock(mutex_);
  const Baseline& baseline = baselines_.try_emplace(file, files_, file).first->second;
  lock.unlock();
  game.known = baseline.known_in(game);
}

}  // namespace detail

std::optional<std::filesystem::path> find_config(const std::filesystem::path& folder) {
  return detail::nearest_config(*detail::disk(), folder);
}

}  // namespace mazelint
