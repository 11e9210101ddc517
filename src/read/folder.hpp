#pragma once

#include <string>
#include <vector>

#include "read/io/file_system.hpp"

namespace mazelint::detail {

/// The map files under a folder, sorted by their bytes. Hidden, linked and `backups` folders are
/// skipped. A folder that cannot be listed is in the result, so that reading it reports the fault.
std::vector<std::string> maps_under(const FileSystem& files, const std::string& folder,
                                    Format format);

/// Throws `Error` for why a folder gave no map.
[[noreturn]] void refuse_folder(const FileSystem& files, const std::string& folder);

}  // namespace mazelint::detail
