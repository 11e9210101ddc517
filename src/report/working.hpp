#pragma once

// The working behind an answer of `check`, for somebody who is debugging a solution or a config.

#include "mazelint/check.hpp"
#include "report/style.hpp"

namespace mazelint::detail {

void print_from_start(const Map& map, const CheckResult& result, const Style& style,
                      const Print& print);
void print_to_goal(const Map& map, const CheckResult& result, const Style& style,
                   const Print& print);
void print_moves(const Map& map, const Style& style, const Print& print);
void print_rules(const Map& map, const Style& style, const Print& print);

/// The bare map with its trap cells as `X`, as the CSP statement shows it.
void print_marked(const Map& map, const CheckResult& result, const Print& print);

}  // namespace mazelint::detail
