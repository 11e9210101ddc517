#pragma once

#include "draw/scene_builder.hpp"

namespace mazelint::detail {

/// The cells of a large maze as pixels. The maze is cut into slots: one a cell or, with thin walls,
/// two by two, for the cell, two of its sides and a post. A slot gets a few pixels, or a pixel
/// takes the mean of many slots.
class Overview {
 public:
  explicit Overview(const Grid& grid);

  [[nodiscard]] double cell_side() const;
  [[nodiscard]] Image paint(const Shader& shader) const;

 private:
  [[nodiscard]] std::optional<Shade> shade_of_slot(std::int64_t x, std::int64_t y,
                                                   const Shader& shader) const;
  [[nodiscard]] Color color_of_patch(std::int64_t left, std::int64_t top,
                                     const Shader& shader) const;

  const Grid& grid_;
  std::int64_t slots_a_cell_;
  std::int64_t columns_;
  std::int64_t rows_;
  std::int64_t pixels_a_slot_;
  std::int64_t slots_a_pixel_;
};

}  // namespace mazelint::detail
