#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace mazelint::detail {

/// The length in bytes of the first character. A byte that is not UTF-8 counts as one character.
std::size_t character_length(std::string_view text);

/// The ASCII character of which the text begins with a full-width form, or 0.
char narrowed(std::string_view text);

/// Whether the character only says how to draw the one before it, as after an emoji.
inline bool is_selector(std::string_view character) {
  return character == "\ufe0e" || character == "\ufe0f";
}

bool is_utf8(std::string_view text);

/// The text with escapes for bytes that are not UTF-8 and for characters that steer a terminal.
std::string printable(std::string_view text);

}  // namespace mazelint::detail
