#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mazelint::cli {

/// Returns 0, or the number of the error.
int write_all(int descriptor, std::string_view bytes);

/// Writes under a temporary name and renames, so that a failure or an interrupt leaves an older
/// file whole, and nothing else. Makes missing folders. Throws `Failure`.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Empty if it cannot be read.
std::string content_of(const std::filesystem::path& file);

}  // namespace mazelint::cli
