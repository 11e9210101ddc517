#pragma once

// What each system does in its own way. The folder of a system also has its `Runner`.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelint::cli {

#ifdef _WIN32
inline constexpr bool kOnWindows = true;
#else
inline constexpr bool kOnWindows = false;
#endif

/// Before anything else is done.
void prepare_process();

/// Returns 0, or the number of the error. A terminal must be given whole characters.
int write_all(int descriptor, std::string_view bytes);

/// In characters, and 0 if that is not known.
struct TerminalSize {
  int columns = 0;
  int rows = 0;
};

/// Nothing if it is no terminal.
std::optional<TerminalSize> terminal_at(int descriptor);

/// The files that a word of the command line stands for, with '/' between folders.
std::vector<std::string> files_named(const std::string& word);

/// Makes a folder for this user alone, whose name begins so. Empty if that fails, with `errno` set.
std::filesystem::path make_private_folder(const std::string& beginning);

/// The same for all names of one file.
using FileId = std::pair<std::uint64_t, std::uint64_t>;

/// `-` is standard input.
std::optional<FileId> id_of(const std::filesystem::path& file);

/// Writes a file aside, and gives it its name once it is whole. False if that fails, or if the new
/// file could not stand in for the older one in all respects.
bool swap_in(const std::filesystem::path& target, bool exists, std::string_view bytes);

/// Makes these the file's only bytes, and waits for the disk. Returns 0, or the number of the
/// error.
int write_in_place(const std::filesystem::path& target, std::string_view bytes);

}  // namespace mazelint::cli
