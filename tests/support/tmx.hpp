#pragma once

// Pieces of Tiled maps.

#include <fmt/format.h>

#include "reading.hpp"

namespace mazelint::test {

inline std::string property(std::string_view name, std::string_view value,
                            std::string_view type = "string") {
  return fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", name, type, value);
}

inline std::string with(const std::string& properties) {
  return "<properties>" + properties + "</properties>";
}

/// Cells are 10 pixels. Tile 1 is plain, 2 a wall, 3 a conveyor to the right and 4 a bridge.
inline std::string tmx(int width, int height, const std::string& layers,
                       std::string_view attributes = "") {
  return fmt::format(R"(<map width="{}" height="{}" tilewidth="10" tileheight="10" {}>
<tileset firstgid="1" name="set" tilewidth="10" tileheight="10"><tile id="1" class="Wall"/>
<tile id="2">{}</tile><tile id="3">{}</tile></tileset>{}</map>)",
                     width, height, attributes,
                     with(property("mazelint", "exit_to=right") + property("way", "Right")),
                     with(property("mazelint", "floor")), layers);
}

inline std::string layer(std::string_view name, std::string_view csv,
                         std::string_view attributes = "") {
  return fmt::format(R"(<layer name="{}" {}><data encoding="csv">{}</data></layer>)", name,
                     attributes, csv);
}

inline std::string objects(const std::string& content) {
  return R"(<objectgroup name="Things">)" + content + "</objectgroup>";
}

inline std::string object(std::string_view attributes, std::string_view content = "") {
  return fmt::format("<object {}>{}</object>", attributes, content);
}

/// An object with these traits.
inline std::string marked(std::string_view where, std::string_view traits) {
  return object(where, with(property("mazelint", traits)));
}

inline std::string seen(const std::string& map, const ReadOptions& options = {}) {
  return sketch(read_one(map, options).maze);
}

}  // namespace mazelint::test
