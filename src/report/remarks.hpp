#pragma once

#include <string>

#include "report/style.hpp"

namespace mazelint::detail {

/// A line for each note and warning of the map.
std::string remark_lines(const Map& map, const Style& style);

}  // namespace mazelint::detail
