#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mazelint::detail {

inline constexpr std::string_view kBase64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

inline std::string to_base64(std::string_view bytes) {
  std::string text;
  std::size_t pending = 0;
  unsigned bits = 0;
  for (const char byte : bytes) {
    pending = pending << 8U | static_cast<std::uint8_t>(byte);
    for (bits += 8; bits >= 6; bits -= 6) text += kBase64Digits[pending >> (bits - 6) & 63U];
  }
  if (bits > 0) text += kBase64Digits[pending << (6 - bits) & 63U];
  text.resize((text.size() + 3) / 4 * 4, '=');
  return text;
}

/// Passes over white space and padding. Empty if there is any other stray character.
inline std::optional<std::string> from_base64(std::string_view text) {
  std::string bytes;
  std::size_t pending = 0;
  unsigned bits = 0;
  for (const char letter : text) {
    const std::size_t digit = kBase64Digits.find(letter);
    if (digit == std::string_view::npos) {
      if (std::string_view("= \t\r\n").find(letter) == std::string_view::npos) return std::nullopt;
      continue;
    }
    pending = pending << 6U | digit;
    for (bits += 6; bits >= 8; bits -= 8) bytes += static_cast<char>(pending >> (bits - 8));
  }
  return bytes;
}

}  // namespace mazelint::detail
