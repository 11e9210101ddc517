#pragma once

// A value for each cell, in an array `[y, x]` that also has room for what lies beside a world's
// maps.

#include <nanobind/ndarray.h>

#include <span>

#include "bindings.hpp"

namespace mazelint::python {

inline std::size_t places_of(const Maze& maze) {
  return static_cast<std::size_t>(maze.width()) * static_cast<std::size_t>(maze.height());
}

/// Calls `value_at(cell, number)` for the maze's cells, which are numbered in reading order.
template <class Value, class ValueAt>
void fill_cells(const Maze& maze, std::span<Value> places, ValueAt value_at) {
  const Cell origin = maze.origin();
  const int width = maze.width();
  std::size_t place = 0;
  std::size_t number = 0;
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < width; ++x, ++place) {
      const Cell cell{origin.x + x, origin.y + y};
      if (maze.contains(cell)) places[place] = static_cast<Value>(value_at(cell, number++));
    }
  }
}

/// A bit for each: reachable, winning whatever the player holds, trapped, and allowed.
inline void fill_marks(const Maze& maze, const CheckResult& result,
                       std::span<std::uint8_t> places) {
  fill_cells(maze, places, [&](Cell cell, std::size_t /*number*/) {
    const bool is_trapped = result.trapped.contains(cell);
    return (result.reachable.contains(cell) ? 1U : 0U) |
           (result.winning.contains(cell) && !is_trapped ? 2U : 0U) | (is_trapped ? 4U : 0U) |
           (result.allowed.contains(cell) ? 8U : 0U);
  });
}

inline void fill_numbers(const Maze& maze, const std::vector<std::int64_t>& numbers,
                         std::span<std::int64_t> places) {
  fill_cells(maze, places, [&](Cell /*cell*/, std::size_t number) { return numbers[number]; });
}

/// NumPy takes the values over.
template <class Value>
nb::object array_of(std::vector<Value> values, std::initializer_list<std::size_t> shape) {
  auto kept = std::make_unique<std::vector<Value>>(std::move(values));
  void* data = kept->data();
  const nb::capsule owner(
      kept.release(), [](void* held) noexcept { delete static_cast<std::vector<Value>*>(held); });
  return nb::ndarray<nb::numpy, Value>(data, shape, owner).cast();
}

}  // namespace mazelint::python
