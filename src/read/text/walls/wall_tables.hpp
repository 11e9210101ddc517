#pragma once

// Formats that list each cell's walls, in rows from the top.

#include "read/reading.hpp"

namespace mazelint::detail {

bool is_pyamaze(Sample& sample);
void read_pyamaze(Reading& reading);

bool is_hex(Sample& sample);
void read_hex(Reading& reading);

}  // namespace mazelint::detail
