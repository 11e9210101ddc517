#include "shell.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "support/unicode.hpp"
#include "support/words.hpp"
#include "system/system.hpp"

namespace mazelint::cli {

using detail::joined;
using detail::split;

bool shell_is_powershell() { return kOnWindows && std::getenv("MSYSTEM") == nullptr; }

std::string powershell_text(std::string_view text) {
  std::string quoted = "'";
  for (const std::string shown = detail::printable(text); const char letter : shown) {
    quoted += letter;
    // PowerShell ends a text at curly quotes too.
    for (const std::string_view quote : {"'", "‘", "’", "‚", "‛"}) {
      if (quoted.size() > quote.size() && quoted.ends_with(quote)) quoted += quote;
    }
  }
  return quoted + "'";
}

std::string shell_word(std::string_view word, std::string_view also_plain) {
  const bool plain = !word.empty() && std::ranges::all_of(word, [&](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           ("./_-+" + std::string(also_plain)).find(letter) != std::string::npos;
  });
  // PowerShell cuts a word at a comma, and a flag at a dot.
  const bool is_cut = word.find(',') != std::string::npos ||
                      (word.starts_with('-') && word.find('.') != std::string::npos);
  if (shell_is_powershell() && (!plain || is_cut)) {
    // Double quotes suit cmd too, but only around words in which neither shell expands anything.
    const bool is_safe = detail::printable(word) == word &&
                         word.find_first_of("\"$`%!") == std::string::npos &&
                         word.find("\xe2\x80") == std::string::npos && !word.ends_with('\\');
    return is_safe ? '"' + std::string(word) + '"' : powershell_text(word);
  }
  if (plain) return std::string(word);
  if (detail::printable(word) != word) {
    std::string escaped;
    for (const char letter : word) {
      const bool is_itself = letter >= ' ' && letter <= '~' && letter != '\'' && letter != '\\';
      escaped += is_itself        ? std::string{letter}
                 : letter == '\n' ? "\\n"
                                  : fmt::format("\\x{:02x}", static_cast<unsigned char>(letter));
    }
    return "$'" + escaped + "'";
  }
  const std::vector<std::string_view> pieces = split(word, '\'');
  return "'" + joined(std::vector<std::string>(pieces.begin(), pieces.end()), R"('\'')") + "'";
}

std::string printable_with_tabs(std::string_view line) {
  std::vector<std::string> pieces;
  for (const std::string_view piece : split(line, '\t')) pieces.push_back(detail::printable(piece));
  return joined(pieces, "\t");
}

}  // namespace mazelint::cli
