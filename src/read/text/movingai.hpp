#pragma once

// The grid maps of Nathan Sturtevant's Moving AI benchmarks.

#include "read/reading.hpp"

namespace mazelint::detail {

bool is_movingai(Sample& sample);
void read_movingai(Reading& reading);

}  // namespace mazelint::detail
