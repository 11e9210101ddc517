#pragma once

#include <string_view>

namespace mazelint::fuzz {

/// Feeds bytes to a parser, and what it accepts to the analyses, reports and pictures. The only
/// acceptable failure is `Error`; it aborts if the two analyses contradict each other.
void exercise(std::string_view parser, std::string_view bytes);

}  // namespace mazelint::fuzz
