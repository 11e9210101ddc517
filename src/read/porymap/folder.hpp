#pragma once

#include "read/io/file_system.hpp"
#include "read/porymap/constants.hpp"

namespace mazelint::detail::porymap {

/// Whether the folder is the root of a Porymap project.
bool is_project(const FileSystem& files, const std::filesystem::path& folder);

/// Where a project keeps things, and the numbers of its engine. All members throw `Error`.
class ProjectFolder {
 public:
  using Path = std::filesystem::path;

  ProjectFolder(const FileSystem& file_system, Path root);

  /// The path that Porymap's settings know by this key.
  [[nodiscard]] Path path_of(std::string_view key) const;
  /// A path that a file of the project gives.
  [[nodiscard]] Path in_root(std::string_view path) const;
  [[nodiscard]] bool has(const Path& file) const {
    return files.kind_of(file) != FileKind::missing;
  }
  [[nodiscard]] Input open(const Path& file) const;
  /// An empty one if there is no such file.
  [[nodiscard]] SourceFile source_if_any(const Path& file) const {
    return has(file) ? SourceFile(open(file)) : SourceFile();
  }

  /// A line of `porymap.project.cfg`, or else `usual`.
  [[nodiscard]] std::string setting(const std::string& key, std::string_view usual = {}) const;
  [[nodiscard]] std::optional<std::uint32_t> number_setting(const std::string& key) const;
  /// The first of these that a header defines. The setting `ident/KEY` may give another name.
  [[nodiscard]] std::optional<std::uint32_t> constant(const std::string& key,
                                                      std::vector<std::string> names,
                                                      std::uint32_t most = UINT16_MAX) const;
  /// Whether FireRed's numbers hold where the headers give none.
  [[nodiscard]] bool is_like_firered() const {
    return setting("base_game_version").find("fire") != std::string::npos;
  }

  const FileSystem& files;
  Constants constants;  ///< Of the headers about maps.

 private:
  Path root_;
  std::map<std::string, std::pair<std::string, Place>> settings_;
};

}  // namespace mazelint::detail::porymap
