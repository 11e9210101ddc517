#pragma once

// Text is laid out without a font, so that an SVG is the same on every machine.

#include <string>
#include <string_view>

namespace mazelint::detail {

/// What is not UTF-8, or may not stand in XML, becomes U+FFFD.
std::u32string letters_of(std::string_view text);

/// Room enough for the text at this size, in the common sans-serif fonts.
double text_width(std::string_view text, double size);

/// The text, or if it is wider than this at size 1, its first characters and an ellipsis.
std::string shortened(std::string_view text, double widest);

}  // namespace mazelint::detail
