#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace mazelint::detail {

/// Reads a TMX map, tileset or template into the shape of Tiled's JSON, so that one reader serves
/// both. Attributes stay text. Throws `Error`.
nlohmann::json parse_tiled_xml(std::string_view text, const std::string& file);

}  // namespace mazelint::detail
