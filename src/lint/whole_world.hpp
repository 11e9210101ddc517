#pragma once

#include "lint/batch.hpp"

namespace mazelint::detail {

/// Hands over all maps of these paths as one, or else a failure for each that cannot be read.
void read_world(Batch& batch, const std::vector<std::string>& paths, unsigned threads,
                const TakeMap& take_map, const Take& take_failure);

}  // namespace mazelint::detail
