#pragma once

// The two micromouse formats that list each cell's walls. Both count y from the bottom.

#include "read/reading.hpp"

namespace mazelint::detail {

bool is_maz(Sample& sample);
void read_maz(Reading& reading);

bool is_num(Sample& sample);
void read_num(Reading& reading);

}  // namespace mazelint::detail
