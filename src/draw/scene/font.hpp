#pragma once

#include <vector>

#include "draw/scene/scene.hpp"

namespace mazelint::detail {

/// The label drawn with a pen, so that a PNG needs no font file.
std::vector<Stroke> strokes_of(const Label& label);

/// Room enough for the text at this size, both in strokes and in a common sans-serif font.
double text_width(const std::string& text, double size);

}  // namespace mazelint::detail
