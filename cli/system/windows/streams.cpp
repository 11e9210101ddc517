#include <algorithm>
#include <cerrno>
#include <system_error>

#include "system/system.hpp"
#include "system/windows/handle.hpp"

namespace mazelint::cli {

HANDLE handle_of(int descriptor) {
  return GetStdHandle(STD_INPUT_HANDLE - static_cast<DWORD>(descriptor));
}

int last_error() {
  const DWORD error = GetLastError();
  if (error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED)
    return EPIPE;
  const std::error_condition meaning =
      std::system_category().default_error_condition(static_cast<int>(error));
  return meaning.category() == std::generic_category() ? meaning.value() : EIO;
}

int write_to(HANDLE file, std::string_view bytes) {
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 20U));
    if (WriteFile(file, bytes.data(), size, &written, nullptr) == 0) return last_error();
  }
  return 0;
}

std::wstring to_utf16(std::string_view text) {
  std::wstring wide(text.size(), 0);
  wide.resize(static_cast<std::size_t>(
      MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), wide.data(),
                          static_cast<int>(wide.size()))));
  return wide;
}

// The manifest has already made UTF-8 the encoding of arguments, paths and the environment.
void prepare_process() {
  for (const int descriptor : {1, 2}) {
    if (DWORD mode = 0; GetConsoleMode(handle_of(descriptor), &mode) != 0)
      SetConsoleMode(handle_of(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
}

// A console has a code page of its own, which other programs go by. UTF-16 passes it by.
int write_all(int descriptor, std::string_view bytes) {
  HANDLE stream = handle_of(descriptor);
  if (DWORD mode = 0; GetConsoleMode(stream, &mode) == 0) return write_to(stream, bytes);
  const std::wstring text = to_utf16(bytes);
  DWORD written = 0;
  for (std::wstring_view rest = text; !rest.empty(); rest.remove_prefix(written)) {
    if (WriteConsoleW(stream, rest.data(), static_cast<DWORD>(rest.size()), &written, nullptr) == 0)
      return last_error();
  }
  return 0;
}

std::optional<TerminalSize> terminal_at(int descriptor) {
  if (DWORD mode = 0; GetConsoleMode(handle_of(descriptor), &mode) == 0) return std::nullopt;
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(descriptor), &screen) == 0) return TerminalSize();
  return TerminalSize{screen.dwSize.X, screen.srWindow.Bottom - screen.srWindow.Top + 1};
}

}  // namespace mazelint::cli
