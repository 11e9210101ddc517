#pragma once

#include <filesystem>
#include <map>
#include <mutex>

#include "read/config.hpp"
#include "settings.hpp"

namespace mazelint::cli {

/// Finds the config of each map, and reads each config once. Safe to use from several threads.
class Configs {
 public:
  struct Found {
    detail::Config config;
    std::filesystem::path file;  ///< If there is none: where one would be found.
  };

  explicit Configs(const MapSettings& settings) : settings_(settings) {}

  /// Throws `Error` if the config is faulty.
  const Found& for_folder(const std::filesystem::path& folder);

 private:
  const Found& load(const std::filesystem::path& file, bool exists);

  const MapSettings& settings_;
  std::mutex mutex_;
  std::map<std::filesystem::path, Found> by_file_;
  std::map<std::filesystem::path, const Found*> by_folder_;
};

}  // namespace mazelint::cli
