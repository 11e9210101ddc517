#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "read/input.hpp"

namespace mazelint::cli {

class Console;

/// Returns 0, or the number of the error.
int write_all(int descriptor, std::string_view bytes);

/// Writes under a temporary name and renames, so that a failure leaves an older file whole. Makes
/// missing folders. Throws `Failure`.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// A file, or standard input for `-`. Says in the line of progress what is being done to it.
detail::Input open_input(const std::string& name, Console& console, std::string_view activity);

}  // namespace mazelint::cli
