#pragma once

#include <functional>

#include "draw/scene/scene.hpp"
#include "maze/grid.hpp"

namespace mazelint::detail {

/// How a floor cell is marked.
struct Shade {
  std::optional<Symbol> symbol{};  ///< Where cells are large enough for shapes.
  Color color = kFloorColor;       ///< Where they are not.
  bool is_urgent = false;          ///< It must show even in a pixel that holds many cells.
};

using Shader = std::function<Shade(Cell)>;

/// The cells of a large maze as pixels. The maze is cut into slots: one a cell or, with thin walls,
/// two by two, for the cell, two of its sides and a post. A slot gets a few pixels, or a pixel
/// takes the mean of many slots.
class Overview {
 public:
  /// `extent` is the number of cells that must fit across the picture.
  Overview(const Grid& grid, std::int64_t extent);

  [[nodiscard]] double cell_side() const;
  [[nodiscard]] Image paint(const Layout& cells, const Shader& shader) const;

 private:
  [[nodiscard]] std::int64_t slots(std::int64_t cells) const {
    return slots_a_cell_ * (cells + 1) - 1;
  }
  [[nodiscard]] std::optional<Shade> shade_of_slot(const Layout& cells, std::int64_t x,
                                                   std::int64_t y, const Shader& shader) const;
  [[nodiscard]] Color color_of_patch(const Layout& cells, std::int64_t left, std::int64_t top,
                                     const Shader& shader) const;

  const Grid& grid_;
  std::int64_t slots_a_cell_;
  std::int64_t pixels_a_slot_;
  std::int64_t slots_a_pixel_;
};

}  // namespace mazelint::detail
