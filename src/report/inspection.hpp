#pragma once

// How `check` saw a map, for somebody who is debugging a solution or a config.

#include "mazelint/check.hpp"
#include "report/style.hpp"

namespace mazelint::detail {

/// The floods print nothing without a result.
void print_view(View view, const Map& map, const CheckResult* result, const Style& style,
                const Print& print);

}  // namespace mazelint::detail
