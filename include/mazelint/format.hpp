#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace mazelint {

/// The formats of docs/formats.md.
enum class Format : std::uint8_t {
  automatic,  ///< Tell the format from the content.
  csp,
  poj,
  text,
  lattice,
  hex,
  pyamaze,
  maz,
  num,
  movingai,
  png,
  image,  ///< A picture that is no PNG.
  tiled,
  ldtk,
  porymap,
};

/// Whether its maps are levels of things, which rules and conventions give a meaning.
constexpr bool is_from_editor(Format format) {
  return format == Format::tiled || format == Format::ldtk;
}

/// Each format's name, as JSON writes it, in the order of `Format`. The first is `auto`.
std::vector<std::string_view> format_names();

}  // namespace mazelint
