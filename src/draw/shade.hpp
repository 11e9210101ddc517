#pragma once

#include <functional>
#include <optional>

#include "draw/symbols.hpp"

namespace mazelint::detail {

/// How a floor cell is marked.
struct Shade {
  std::optional<Symbol> symbol{};  ///< Where cells are large enough for shapes.
  Color color = kFloorColor;       ///< Where they are not.
  bool is_urgent = false;          ///< It must show even in a pixel that holds many cells.
};

using Shader = std::function<Shade(Cell)>;

}  // namespace mazelint::detail
