#pragma once

#include <array>
#include <string_view>

#include "mazelint/read.hpp"

namespace mazelint::detail {

/// As flags and JSON write them, in the order of `Format`.
inline constexpr std::array<std::string_view, 11> kFormatNames{
    "auto", "csp", "poj", "text", "lattice", "maz", "num", "movingai", "png", "tiled", "ldtk"};

constexpr std::string_view name_of(Format format) {
  return kFormatNames[static_cast<std::size_t>(format)];
}

}  // namespace mazelint::detail
