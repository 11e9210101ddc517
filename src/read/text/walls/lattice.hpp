#pragma once

// Thin walls drawn between posts.

#include "read/reading.hpp"

namespace mazelint::detail {

bool is_lattice(Sample& sample);
void read_lattice(Reading& reading);

}  // namespace mazelint::detail
