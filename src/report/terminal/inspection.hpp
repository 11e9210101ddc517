#pragma once

// How `check` saw a map, for somebody who is debugging a solution or a config.

#include "mazelint/check.hpp"
#include "report/terminal/style.hpp"

namespace mazelint::detail {

/// Nothing, if the report lacks what the view needs. It must have a map.
void print_view(View view, const Report& report, const Style& style, const Print& print);

}  // namespace mazelint::detail
