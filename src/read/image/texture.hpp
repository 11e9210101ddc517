#pragma once

#include "read/io/input.hpp"
#include "support/art.hpp"

namespace mazelint::detail {

/// A whole picture in colour. Throws `Error`.
Texture read_texture(Input& input);

}  // namespace mazelint::detail
