#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <vector>

#include "config/config.hpp"
#include "game/baseline.hpp"
#include "read/io/file_system.hpp"

namespace mazelint::detail {

/// Finds the config of each map, and reads each config once. Safe to use from several threads.
/// The files of its `[[allow]]` entries are spelt as `FileSystem::relative` spells them.
class Configs {
 public:
  Configs(const ReadOptions& options, const FileSystem& files) : options_(options), files_(files) {}

  /// Maps without a config are to get one in this folder if they lie under it, and else in their
  /// own.
  void add_game_folder(const std::filesystem::path& folder) { game_folders_.push_back(folder); }

  /// Throws `Error` if the config is faulty.
  const Config& for_folder(const std::filesystem::path& folder);

  /// Gives the game what its baseline knows of it, if it has one. Throws `Error` if that is faulty.
  void add_baseline(const Config& config, Game& game);

 private:
  [[nodiscard]] Config load(const std::filesystem::path& file) const;
  [[nodiscard]] std::filesystem::path new_file_for(const std::filesystem::path& folder) const;

  const ReadOptions& options_;
  const FileSystem& files_;
  std::vector<std::filesystem::path> game_folders_;

  std::mutex mutex_;
  std::map<std::filesystem::path, Config> by_file_;
  std::map<std::filesystem::path, Baseline> baselines_;
  std::map<std::filesystem::path, const Config*> by_folder_;
};

}  // namespace mazelint::detail
