#pragma once

// A picture of a maze.

#include "read/reading.hpp"

namespace mazelint::detail {

bool is_png(Sample& sample);
void read_png(Reading& reading);

}  // namespace mazelint::detail
