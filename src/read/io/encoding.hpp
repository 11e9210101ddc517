#pragma once

#include <string>
#include <string_view>

namespace mazelint::detail {

/// Throws `Error` for an unknown encoding, and with its place in `file` for a byte that is wrong.
std::string to_utf8(std::string_view bytes, const std::string& encoding, const std::string& file);

/// Stops at a character that the encoding lacks.
std::string from_utf8(std::string_view text, const std::string& encoding);

}  // namespace mazelint::detail
