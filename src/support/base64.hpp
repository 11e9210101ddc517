#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mazelint::detail {

std::string to_base64(std::string_view bytes);

/// Passes over white space and padding. Empty if there is any other stray character.
std::optional<std::string> from_base64(std::string text);

}  // namespace mazelint::detail
