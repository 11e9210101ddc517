#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace mazelint::detail {

/// The length in bytes of the first character. A byte that is not UTF-8 counts as one character.
std::size_t character_length(std::string_view text);

bool is_utf8(std::string_view text);

/// The text with escapes for bytes that are not UTF-8 and for characters that steer a terminal.
std::string printable(std::string_view text);

}  // namespace mazelint::detail
