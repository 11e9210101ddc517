#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "read/editor/document.hpp"

namespace mazelint::detail {

using TakeIds = std::function<void(std::span<const std::uint32_t>)>;

/// Hands over the tile ids in `data`, a piece at a time, as `layer` says they are encoded and
/// compressed. Throws `Error` unless there are exactly `count`, and never hands over more.
void decode_tile_data(const Node& layer, const Node& data, std::size_t count, const TakeIds& take);

}  // namespace mazelint::detail
