#ifdef _WIN32

#include "read/io/windows.hpp"

#include <windows.h>

#include <array>

namespace mazelint::detail::windows {
namespace {

class Keyboard final : public Stream {
 public:
  /// Ctrl-Z at the beginning of a line ends the input.
  std::size_t read(char* bytes, std::size_t room) override {
    std::array<wchar_t, 4096> line;
    DWORD got = 0;
    if (ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), line.data(),
                     static_cast<DWORD>(std::min(line.size(), room / 3)), &got, nullptr) == 0 ||
        got == 0 || line[0] == '\x1a')
      return 0;
    return static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, line.data(), static_cast<int>(got), bytes,
                            3 * static_cast<int>(got), nullptr, nullptr));
  }

  [[nodiscard]] std::optional<std::size_t> size() const override { return std::nullopt; }
};

}  // namespace

std::unique_ptr<Stream> keyboard() {
  DWORD mode = 0;
  if (GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) == 0) return nullptr;
  return std::make_unique<Keyboard>();
}

std::vector<FileSystem::Entry> list(const FileSystem& disk, const std::filesystem::path& folder,
                                    std::error_code& error) {
  constexpr DWORD kOfTheSystem =
      FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM;
  std::vector<FileSystem::Entry> entries;
  WIN32_FIND_DATAW found{};
  HANDLE search = FindFirstFileW((folder / "*").c_str(), &found);
  for (bool has_more = search != INVALID_HANDLE_VALUE; has_more;
       has_more = FindNextFileW(search, &found) != 0) {
    const std::wstring_view name = found.cFileName;
    const DWORD marks = found.dwFileAttributes;
    if (name == L"." || name == L".." || (marks & kOfTheSystem) == kOfTheSystem) continue;
    // Other reparse points, such as OneDrive's, are what they seem.
    const bool is_link = (marks & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                         IsReparseTagNameSurrogate(found.dwReserved0) != 0;
    const FileKind kind =
        (marks & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::folder : FileKind::regular;
    entries.push_back({folder / name, is_link ? disk.kind_of(folder / name) : kind, is_link});
  }
  if (const DWORD fault = GetLastError();
      fault != ERROR_NO_MORE_FILES && fault != ERROR_FILE_NOT_FOUND)
    error.assign(static_cast<int>(fault), std::system_category());
  if (search != INVALID_HANDLE_VALUE) FindClose(search);
  return entries;
}

}  // namespace mazelint::detail::windows

#endif
