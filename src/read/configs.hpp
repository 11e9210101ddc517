#pragma once

#include <filesystem>
#include <map>
#include <mutex>

#include "config/config.hpp"
#include "read/io/file_system.hpp"

namespace mazelint::detail {

/// In the folder or above it. Adds a warning for each dangling link that it passes.
std::optional<std::filesystem::path> nearest_config(const FileSystem& files,
                                                    const std::filesystem::path& folder,
                                                    std::vector<Remark>& warnings);

/// Finds the config of each map, and reads each config once. Safe to use from several threads.
/// The files of its `[[allow]]` entries are spelt as `FileSystem::relative` spells them.
class Configs {
 public:
  /// With `search`, a map gets the nearest config unless the options give one.
  Configs(const ReadOptions& options, const FileSystem& files, bool search)
      : options_(options), files_(files), search_(search) {}

  struct Found {
    const Config& config;
    std::vector<Remark> warnings;  ///< About what was passed over on the way to it.
  };
  /// Throws `Error` if the config is faulty.
  const Found& for_folder(const std::filesystem::path& folder);

 private:
  [[nodiscard]] Config load(const std::filesystem::path& file) const;

  const ReadOptions& options_;
  const FileSystem& files_;
  bool search_;
  std::mutex mutex_;
  std::map<std::filesystem::path, Config> by_file_;
  std::map<std::filesystem::path, Found> by_folder_;
};

}  // namespace mazelint::detail
