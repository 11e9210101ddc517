#pragma once

#include <string>
#include <vector>

#include "read/io/file_system.hpp"

namespace mazelint::detail {

/// By its ending or, for JSON, its content. A folder is one if it is a Porymap project.
bool is_map(const FileSystem& files, const std::filesystem::path& file, FileKind kind,
            Format format);

/// With each folder that cannot be listed, sorted by their bytes. Passes over hidden files, backups
/// and links to folders.
std::vector<std::string> maps_under(const FileSystem& files, const std::string& folder,
                                    Format format);

/// Throws `Error` for why a folder gave no map.
[[noreturn]] void refuse_folder(const FileSystem& files, const std::string& folder,
                                const ReadOptions& options);

}  // namespace mazelint::detail
