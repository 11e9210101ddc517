#pragma once

// A glyph a cell.

#include "read/reading.hpp"

namespace mazelint::detail {

bool is_text(Sample& sample);
void read_text(Reading& reading);

}  // namespace mazelint::detail
