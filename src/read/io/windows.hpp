#pragma once

// What the C and C++ libraries get wrong on Windows.

#include <system_error>

#include "read/io/file_system.hpp"

namespace mazelint::detail::windows {

/// Standard input as UTF-8, whatever the code page. Null if it is no console.
std::unique_ptr<Stream> keyboard();

/// The standard library takes a junction for a plain folder, and a listing that breaks off for a
/// whole one. The system's own hidden folders, such as the recycle bin, are left out.
std::vector<FileSystem::Entry> list(const FileSystem& disk, const std::filesystem::path& folder,
                                    std::error_code& error);

}  // namespace mazelint::detail::windows
