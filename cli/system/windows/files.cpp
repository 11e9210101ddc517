#include <fmt/format.h>
#include <shlwapi.h>

#include <algorithm>
#include <cerrno>
#include <random>

#include "system/system.hpp"
#include "system/windows/handle.hpp"

namespace mazelint::cli {
namespace {

namespace fs = std::filesystem;

std::optional<BY_HANDLE_FILE_INFORMATION> facts_of(const fs::path& file) {
  const Handle opened(CreateFileW(file.c_str(), 0,
                                  FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                  OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
  BY_HANDLE_FILE_INFORMATION facts{};
  if (GetFileInformationByHandle(file == "-" ? handle_of(0) : opened.value, &facts) == 0)
    return std::nullopt;
  return facts;
}

}  // namespace

// On Windows, a shell leaves `*.tmx` to the program.
std::vector<std::string> files_named(const std::string& word) {
  // Windows PowerShell passes '.\my levels\' with a quote in place of its last backslash.
  const fs::path pattern = word.substr(0, word.size() - (word.ends_with('"') ? 1 : 0));
  WIN32_FIND_DATAW found{};
  HANDLE search = pattern.filename().native().find_first_of(L"*?") == std::wstring::npos
                      ? INVALID_HANDLE_VALUE
                      : FindFirstFileW(pattern.c_str(), &found);
  std::vector<std::string> files;
  if (search != INVALID_HANDLE_VALUE) {
    do {
      // The search also goes by old short names, such as LONG_L~1.TMX.
      if (found.cFileName[0] != '.' &&
          PathMatchSpecW(found.cFileName, pattern.filename().c_str()) != 0)
        files.push_back((pattern.parent_path() / found.cFileName).generic_string());
    } while (FindNextFileW(search, &found) != 0);
    FindClose(search);
  }
  if (files.empty()) return {pattern.generic_string()};
  std::ranges::sort(files);
  return files;
}

// The temporary folder is already the user's own.
fs::path make_private_folder(const std::string& beginning) {
  fs::path folder = fmt::format("{}{:08x}", beginning, std::random_device()());
  if (CreateDirectoryW(folder.c_str(), nullptr) != 0) return folder;
  errno = last_error();
  return {};
}

std::optional<FileId> id_of(const fs::path& file) {
  const auto facts = facts_of(file);
  if (!facts) return std::nullopt;
  return FileId(facts->dwVolumeSerialNumber,
                std::uint64_t{facts->nFileIndexHigh} << 32U | facts->nFileIndexLow);
}

bool swap_in(const fs::path& target, bool exists, std::string_view bytes) {
  if (const auto older = facts_of(target); older && older->nNumberOfLinks > 1) return false;
  const std::string stem = fmt::format(".mazelint-{:08x}", std::random_device()());
  const fs::path newer = target.parent_path() / (stem + ".new");
  const fs::path older = target.parent_path() / (stem + ".old");
  // `ReplaceFile` hands the older file's rights and attributes on. It may fail halfway, and
  // unless it has a name to keep that file under, the file is then lost.
  const bool is_done =
      write_in_place(newer, bytes) == 0 &&
      (exists ? ReplaceFileW(target.c_str(), newer.c_str(), older.c_str(), 0, nullptr, nullptr)
              : MoveFileW(newer.c_str(), target.c_str())) != 0;
  is_done ? DeleteFileW(older.c_str()) : MoveFileW(older.c_str(), target.c_str());
  DeleteFileW(newer.c_str());
  return is_done;
}

int write_in_place(const fs::path& target, std::string_view bytes) {
  const Handle file(CreateFileW(target.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr,
                                OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
  if (file.value == nullptr) return last_error();
  if (const int fault = write_to(file.value, bytes); fault != 0) return fault;
  return SetEndOfFile(file.value) != 0 && FlushFileBuffers(file.value) != 0 ? 0 : last_error();
}

}  // namespace mazelint::cli
