#pragma once

#include <cstdint>
#include <vector>

#include "read/editor/document.hpp"

namespace mazelint::detail {

/// The tile ids in `data`, as `layer` says they are encoded and compressed. Throws `Error` unless
/// there are exactly `count`; memory follows what is really there, and never passes that count.
std::vector<std::uint32_t> decode_tile_data(const Node& layer, const Node& data, std::size_t count);

}  // namespace mazelint::detail
