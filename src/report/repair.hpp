#pragma once

#include "report/style.hpp"

namespace mazelint::detail {

/// Each edit as a hunk of a patch, unless the style is a summary; then the line that sums them up.
void print_repair(const Map& map, const FixResult& result, const Style& style, const Print& print);

}  // namespace mazelint::detail
