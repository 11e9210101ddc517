#pragma once

// The inputs of the two founding problems.

#include "read/reading.hpp"

namespace mazelint::detail {

bool is_csp(Sample& sample);
void read_csp(Reading& reading);

bool is_poj(Sample& sample);
void read_poj(Reading& reading);

}  // namespace mazelint::detail
