#include "configs.hpp"

namespace mazelint::cli {

namespace fs = std::filesystem;

const Configs::Found& Configs::load(const fs::path& file, bool exists) {
  if (!by_file_.contains(file))
    by_file_[file] = {exists ? detail::load_config(file) : detail::Config{}, file};
  return by_file_[file];
}

const Configs::Found& Configs::for_folder(const fs::path& folder) {
  const std::scoped_lock lock(mutex_);
  const Found*& found = by_folder_[folder];
  if (found != nullptr) return *found;
  const std::optional<fs::path> file =
      settings_.find_config ? find_config(folder) : settings_.read.config;
  // One in the working folder would serve all maps below it.
  std::error_code ignored;
  const bool is_outside =
      fs::proximate(folder.empty() ? "." : folder, ignored).string().starts_with("..");
  found = &load(file.value_or((is_outside ? folder : "") / "mazelint.toml"), file.has_value());
  return *found;
}

}  // namespace mazelint::cli
