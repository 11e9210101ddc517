#pragma once

#include <set>

#include "read/image/colours.hpp"
#include "read/image/patches.hpp"

namespace mazelint::detail {

/// Sets the drawing's marks, and returns their colours. An open field of blocks may grow to the
/// picture's edges, since its marks show that the floor there is no margin.
std::set<std::size_t> find_marks(const std::vector<Patch>& patches, Drawing& drawing);

}  // namespace mazelint::detail
