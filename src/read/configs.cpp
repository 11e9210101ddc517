#include "read/configs.hpp"

namespace mazelint {
namespace detail {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> nearest_config(const FileSystem& files, const fs::path& folder) {
  for (fs::path at = files.resolved(folder);; at = at.parent_path()) {
    if (files.kind_of(at / kConfigName) == FileKind::regular)
      return files.relative(at / kConfigName);
    if (at == at.parent_path()) return std::nullopt;
  }
}

}  // namespace

Config Configs::load(const fs::path& file) const {
  Input input =
      options_.config_text ? Input(*options_.config_text, file.string()) : files_.open(file);
  input.decode_text();
  Config config = parse_config(input.whole(kMaxConfigBytes), file);
  for (AllowedTrap& trap : config.allowed) {
    if (trap.file) trap.file = files_.relative(file.parent_path() / *trap.file, file.parent_path());
  }
  return config;
}

const Config& Configs::for_folder(const fs::path& folder) {
  const std::scoped_lock lock(mutex_);
  const Config*& found = by_folder_[folder];
  if (found != nullptr) return *found;
  std::optional<fs::path> file = options_.config;
  if (!file && options_.config_text) file = kConfigName;
  if (!file && search_) file = nearest_config(files_, folder);
  // A new one in the working folder would serve all maps below it.
  const bool is_outside =
      !file && !folder.empty() && files_.relative(folder).string().starts_with("..");
  const fs::path path = file.value_or((is_outside ? folder : "") / kConfigName);
  if (!by_file_.contains(path)) by_file_[path] = file ? load(path) : Config{path};
  found = &by_file_[path];
  return *found;
}

}  // namespace detail

std::optional<std::filesystem::path> find_config(const std::filesystem::path& folder) {
  return detail::nearest_config(*detail::disk(), folder);
}

}  // namespace mazelint
