#pragma once

// What happens along a route.

#include <string>
#include <vector>

#include "report/style.hpp"

namespace mazelint::detail {

/// For a world: the moves that begin on each map in turn, as in "town:0,1  RRD".
std::vector<std::string> legs_of(const Map& map, Cell start, std::string_view route,
                                 const Style& style);

/// The last few keys that were spent or lost, and switches that were thrown.
std::vector<std::string> losses_on(const Map& map, Cell start, std::string_view route);

}  // namespace mazelint::detail
