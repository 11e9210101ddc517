#pragma once

#include <string_view>

#include "config/config.hpp"
#include "read/editor/level.hpp"

namespace mazelint::detail {

/// Whether a pattern with `*` and `?` matches the whole text, in any ASCII letter case.
bool matches(std::string_view pattern, std::string_view text);

/// Whether all of the rule's conditions hold for the thing.
bool matches(const Rule& rule, const Thing& thing);

}  // namespace mazelint::detail
