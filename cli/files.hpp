#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mazelint::cli {

/// A failure or an interrupt leaves an older file whole, and nothing else. That file keeps its
/// owner, mode, attributes and hard links. Makes missing folders. Throws `Error`, as it does for
/// a file that is read-only.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Empty if it cannot be read.
std::string content_of(const std::filesystem::path& file);

}  // namespace mazelint::cli
