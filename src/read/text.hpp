#pragma once

#include "maze/legend.hpp"
#include "read/reading.hpp"

namespace mazelint::detail {

/// The text format's glyphs, under the config's legend, under `--tile`.
Glyphs text_glyphs_for(const Reading& reading);

}  // namespace mazelint::detail
