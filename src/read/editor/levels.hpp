#pragma once

#include <vector>

#include "read/editor/level.hpp"
#include "read/reading.hpp"

namespace mazelint::detail {

/// Gives the levels of one file their meaning, joins them to one another, and emits each that is
/// wanted as a map or as an error.
void emit_levels(Reading& reading, const std::vector<Level>& levels);

}  // namespace mazelint::detail
