#pragma once

// LDtk projects, from version 0.9. Each level is one map.

#include "read/reading.hpp"

namespace mazelint::detail {

bool is_ldtk(Sample& sample);
void read_ldtk(Reading& reading);

}  // namespace mazelint::detail
