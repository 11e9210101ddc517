#pragma once

#include "report/terminal/style.hpp"

namespace mazelint::detail {

/// Prints each finding of a check with an excerpt of its map, and the maps that are not reached.
void print_findings(const Report& report, const Style& style, const Print& print);

}  // namespace mazelint::detail
