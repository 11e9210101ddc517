#pragma once

#include "read/reading.hpp"

namespace mazelint::detail {

/// Returns the format asked for or, under `auto`, the one that the content shows, and decodes the
/// input if that format is text. Consumes nothing but a byte-order mark. Throws `Error` for a file
/// of a kind that is not read, or that could be either of two.
Format prepare_input(Reading& reading);

/// `tiled` or `ldtk` if the text is such a JSON document, else `automatic`.
Format json_format(std::string_view text);

}  // namespace mazelint::detail
