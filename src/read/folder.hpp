#pragma once

#include <filesystem>
#include <vector>

#include "mazelint/read.hpp"

namespace mazelint::detail {

/// The map files under a folder, sorted by their bytes. Hidden, linked and `backups` folders are
/// skipped. A folder that cannot be listed is in the result, so that reading it reports the fault.
std::vector<std::filesystem::path> find_maps(const std::filesystem::path& folder, Format format);

}  // namespace mazelint::detail
