#include "game/configs.hpp"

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

const Config& Configs::for_folder(const fs::path& folder) {
  const std::scoped_lock lock(mutex_);
  if (const auto known = by_folder_.find(folder); known != by_folder_.end()) return *known->second;
  std::optional<fs::path> file = options_.config;
  if (!file && options_.config_text) file = kConfigName;
  if (!file && options_.find_config) file = nearest_config(files_, folder);
  // A new one in the working folder would serve all maps below it.
  const fs::path way = file || folder.empty() ? "" : files_.relative(folder);
  const bool is_outside = way.has_root_name() || way.generic_string().starts_with("..");
  const fs::path path = file.value_or((is_outside ? folder : "") / kConfigName);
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
