#include "maze/grid.hpp"

namespace mazelint::detail {

bool Grid::is_open(const Passage& passage) const {
  if (!passage.is_seam || !passage.direction) return true;
  const unsigned passes = legend->masks(kind(passage.from)) & legend->masks(kind(passage.to)) >> 4U;
  return (passes & side_bit(*passage.direction)) != 0;
}

const Grid& Grid::own_grid(std::size_t map) const {
  return joined ? grid_of(joined->parts[map].maze) : *this;
}

Location Grid::locate(Cell cell) const {
  const std::size_t map = layout.map_at(cell);
  const Cell first = layout.maps()[map].origin();
  const Cell own = own_grid(map).layout.origin();
  return {map, {own.x + cell.x - first.x, own.y + cell.y - first.y}};
}

std::string Grid::label(std::size_t map) const { return joined ? joined->parts[map].label : ""; }

Address Grid::address(Cell cell) const {
  const Location at = locate(cell);
  return {at.cell, label(at.map)};
}

}  // namespace mazelint::detail
