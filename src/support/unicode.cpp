#include "support/unicode.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <cstdint>

namespace mazelint::detail {
namespace {

bool steers_a_terminal(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7f && code <= 0x9f);
  const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return control || reorders;
}

}  // namespace

std::size_t character_length(std::string_view text) {
  if (text.empty() || utf8::find_invalid(text.substr(0, 4)) == 0) return 1;
  const char* next = text.data();
  utf8::unchecked::next(next);
  return static_cast<std::size_t>(next - text.data());
}

char narrowed(std::string_view text) {
  const std::string_view character = text.substr(0, 3);
  if (!text.starts_with('\xef') || !is_utf8(character)) return 0;
  const char32_t code = utf8::utf8to32(character).front();
  return code > U'\uff00' && code < U'\uff5f' ? static_cast<char>(code - U'\uff00' + U' ') : '\0';
}

bool is_utf8(std::string_view text) { return utf8::is_valid(text); }

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view valid = text.substr(0, utf8::find_invalid(text));
    for (const char32_t code : utf8::utf8to32(valid)) {
      if (steers_a_terminal(code)) {
        result += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
      } else {
        utf8::append(code, result);
      }
    }
    text.remove_prefix(valid.size());
    if (text.empty()) break;
    result += fmt::format("\\x{:02x}", static_cast<std::uint8_t>(text.front()));
    text.remove_prefix(1);
  }
  return result;
}

}  // namespace mazelint::detail
