#include "read/formats.hpp"

#include <array>

#include "catalogue/files.hpp"

namespace mazelint {
namespace detail {
namespace {

constexpr bool kBinary = false;
constexpr bool kText = true;
constexpr bool kWithLevels = true;
constexpr bool kOneMap = false;
constexpr bool kAmongProse = true;

constexpr auto kFormats = std::to_array<FormatRow>({
    {Format::png, "png", is_png, read_picture, "", ".png", kBinary},
    {Format::image, "image", is_image, read_picture, "", ".png .jpg .jpeg .bmp .gif .pbm .pgm .ppm",
     kBinary},
    {Format::maz, "maz", is_maz, read_maz, ".maz", "", kBinary},
    {Format::porymap, "porymap", is_porymap, refuse_porymap},
    {Format::ldtk, "ldtk", is_ldtk, read_ldtk, ".ldtk .json", ".ldtk", kText, kWithLevels},
    {Format::tiled, "tiled", is_tiled, read_tiled, ".tmx .tmj .json", ".xml"},

    {Format::movingai, "movingai", is_movingai, read_movingai, ".map"},
    {Format::pyamaze, "pyamaze", is_pyamaze, read_pyamaze, "", ".csv"},
    {Format::hex, "hex", is_hex, read_hex},
    {Format::poj, "poj", is_poj, read_poj, "", "", kText, kWithLevels, kAmongProse},
    {Format::csp, "csp", is_csp, read_csp, "", "", kText, kOneMap, kAmongProse},
    {Format::lattice, "lattice", is_lattice, read_lattice, "", "", kText, kOneMap, kAmongProse},
    {Format::num, "num", is_num, read_num, ".num", "", kText, kOneMap, kAmongProse},
    {Format::text, "text", is_text, read_text, ".maze", "", kText, kOneMap, kAmongProse},
});

}  // namespace

std::span<const FormatRow> formats() { return kFormats; }

const FormatRow& row_of(Format format) {
  for (const FormatRow& row : kFormats) {
    if (row.format == format) return row;
  }
  throw Error(say::no_such_format());
}

}  // namespace detail

std::vector<std::string_view> format_names() {
  std::vector<std::string_view> names(detail::kFormats.size() + 1, "auto");
  for (const detail::FormatRow& row : detail::kFormats)
    names[static_cast<std::size_t>(row.format)] = row.name;
  return names;
}

}  // namespace mazelint
