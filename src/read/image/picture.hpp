#pragma once

// A picture of a maze.

#include "read/reading.hpp"

namespace mazelint::detail {

bool is_png(Sample& sample);
bool is_image(Sample& sample);

/// Reads the request's pixels if it has any, and else the input.
void read_picture(Reading& reading);

}  // namespace mazelint::detail
