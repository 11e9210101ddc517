#pragma once

#include <windows.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace mazelint::cli {

/// Closes what it stands for when it goes.
struct Handle {
  explicit Handle(HANDLE opened = nullptr)
      : value(opened == INVALID_HANDLE_VALUE ? nullptr : opened) {}
  Handle(const Handle&) = delete;
  ~Handle() { reset(); }
  void reset() {
    if (value != nullptr) CloseHandle(std::exchange(value, nullptr));
  }

  HANDLE value;
};

/// The handle of a standard stream.
HANDLE handle_of(int descriptor);

/// Windows' last error, as a value of `errno`.
int last_error();

/// Returns 0, or the number of the error.
int write_to(HANDLE file, std::string_view bytes);

std::wstring to_utf16(std::string_view text);

}  // namespace mazelint::cli
