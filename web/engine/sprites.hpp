#pragma once

// The pictures' own colours and shapes, a cell at a time.

#include <string>
#include <vector>

#include "json.hpp"

namespace mazelint::web {

/// Colours, lines, and the marks that belong to no tile.
Json style();

/// A picture of each tile. Keys are numbered as they come.
Json sprites(const std::vector<std::string>& traits);

}  // namespace mazelint::web
