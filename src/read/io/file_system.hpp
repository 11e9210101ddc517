#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

#include "mazelint/read.hpp"
#include "read/io/input.hpp"
#include "read/io/shared_files.hpp"

namespace mazelint::detail {

enum class FileKind : std::uint8_t { missing, dangling_link, regular, folder, special };

/// Where files come from: the disk, or the caller's memory. Safe to use from several threads.
class FileSystem {
 public:
  using Path = std::filesystem::path;

  struct Entry {
    Path path;
    FileKind kind = FileKind::missing;  ///< Of what a link leads to.
    bool is_link = false;
  };

  virtual ~FileSystem() = default;

  /// Throws `Error`.
  [[nodiscard]] virtual Input open(const Path& file) const = 0;
  [[nodiscard]] virtual FileKind kind_of(const Path& path) const = 0;
  /// In any order. Throws `Error`.
  [[nodiscard]] virtual std::vector<Entry> list(const Path& folder) const = 0;
  /// The one spelling that all paths to a file share. An empty path is the working folder.
  [[nodiscard]] virtual Path resolved(const Path& path) const = 0;

  /// Says that a map has this file, whether or not it is opened.
  virtual void mention(const Path& /*file*/) const {}

  /// Shared by all who read through this file system.
  [[nodiscard]] SharedFiles& shared() const { return shared_; }

  /// For a file that another file names: a device or a pipe there could hang the run.
  [[nodiscard]] Input open_regular(const Path& file, const Message& role) const;
  /// The way to `path` from a folder.
  [[nodiscard]] Path relative(const Path& path, const Path& folder = {}) const {
    return resolved(path).lexically_proximate(resolved(folder));
  }

 private:
  mutable SharedFiles shared_;
};

/// `options.files`, or else the disk.
std::unique_ptr<const FileSystem> file_system_for(const ReadOptions& options);

std::unique_ptr<const FileSystem> disk(
    std::function<void(const std::filesystem::path&)> on_use = {});
/// Answers from the snapshot where it can, and else adds what `files` says to it.
std::unique_ptr<const FileSystem> remembering(std::unique_ptr<const FileSystem> files,
                                              std::shared_ptr<Snapshot> snapshot);
Input standard_input();

}  // namespace mazelint::detail
