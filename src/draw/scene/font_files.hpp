#pragma once

#include <filesystem>
#include <vector>

namespace mazelint::detail {

/// The fonts that are installed, with the usual sans-serif ones first.
std::vector<std::filesystem::path> font_files();

}  // namespace mazelint::detail
