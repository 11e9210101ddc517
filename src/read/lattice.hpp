#pragma once

#include <vector>

#include "read/page.hpp"

namespace mazelint::detail {

/// Whether these filled lines begin with a row of posts, and then a row of cells.
bool looks_like_lattice(const std::vector<PageLine>& rows);

}  // namespace mazelint::detail
