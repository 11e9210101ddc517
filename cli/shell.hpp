#pragma once

// Text that is safe to paste into a shell, or to show in a terminal.

#include <string>
#include <string_view>

namespace mazelint::cli {

/// Commands are written for Bash, except on Windows outside Git Bash and MSYS2.
bool shell_is_powershell();

/// In quotes within which PowerShell expands nothing.
std::string powershell_text(std::string_view text);

/// The word as the user's shell must be given it.
std::string shell_word(std::string_view word, std::string_view also_plain = {});

/// A line of another program's output.
std::string printable_with_tabs(std::string_view line);

}  // namespace mazelint::cli
