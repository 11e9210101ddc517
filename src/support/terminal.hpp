#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "support/unicode.hpp"

namespace mazelint::detail {

enum class Ink : std::uint8_t { plain, strong, faint, bad, caution, good, route, gutter };

/// Colours text, where colour is wanted.
struct Paint {
  bool color = false;

  std::string operator()(Ink ink, std::string_view text) const {
    constexpr std::array kCodes{"", "1", "2", "1;31", "1;33", "1;32", "1;36", "34"};
    if (!color || ink == Ink::plain || text.empty()) return std::string(text);
    return std::string("\x1b[") + kCodes[static_cast<std::size_t>(ink)] + "m" + std::string(text) +
           "\x1b[0m";
  }
};

/// One line in a compiler's manner: `where: kind: message`.
inline std::string diagnostic(Paint paint, const std::string& where, Ink ink, std::string_view kind,
                              std::string_view message) {
  return paint(Ink::strong, where + ":") + " " + paint(ink, std::string(kind) + ":") + " " +
         printable(message) + "\n";
}

}  // namespace mazelint::detail
