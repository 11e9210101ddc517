#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "mazelint/read.hpp"

namespace mazelint::detail {

/// Throws `Error` with the place of a syntax error, or of a value that is nested too deep.
nlohmann::json parse_json(std::string_view text, const std::string& file);

/// `tiled` or `ldtk` if the text is such a map, even a broken one; else `automatic`.
Format editor_of_json(std::string_view text);

}  // namespace mazelint::detail
