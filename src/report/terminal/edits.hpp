#pragma once

#include "report/terminal/style.hpp"

namespace mazelint::detail {

/// Prints each edit of a fix as a hunk of a patch.
void print_edits(const Report& report, const Style& style, const Print& print);

}  // namespace mazelint::detail
