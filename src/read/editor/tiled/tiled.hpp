#pragma once

// Tiled maps, in XML or JSON.

#include "read/reading.hpp"

namespace mazelint::detail {

bool is_tiled(Sample& sample);
void read_tiled(Reading& reading);

}  // namespace mazelint::detail
