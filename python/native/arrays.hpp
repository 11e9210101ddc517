#pragma once

// Mazes from NumPy's arrays.

#include "bindings.hpp"
#include "mazelint/legend.hpp"

namespace mazelint::python {

/// Whole numbers of any width in the machine's byte order, by level, row and column. They are read
/// in place, however they are strided or aligned, and without the GIL.
class Numbers {
 public:
  explicit Numbers(nb::handle array);
  ~Numbers() { PyBuffer_Release(&view_); }
  Numbers(const Numbers&) = delete;
  Numbers& operator=(const Numbers&) = delete;

  [[nodiscard]] std::size_t size(int axis) const {
    return static_cast<std::size_t>(view_.shape[axis]);
  }
  /// An unsigned one of 64 bits wraps round.
  void read_row(std::size_t level, std::size_t row, std::span<std::int64_t> out) const;

 private:
  Py_buffer view_{};
  bool is_signed_ = false;
};

/// Levels in an array, with their ends if those are given apart: `[level, number, x or y]`.
class Levels {
 public:
  Levels(nb::handle cells, ArrayLegend legend, nb::handle starts, nb::handle goals);

  [[nodiscard]] std::size_t count() const { return cells_.size(0); }
  [[nodiscard]] std::size_t cells_each() const { return cells_.size(1) * cells_.size(2); }
  /// Throws `Error`.
  [[nodiscard]] Maze maze(std::size_t level, bool keep_tiles) const;

 private:
  Numbers cells_;
  ArrayLegend legend_;
  Numbers starts_;
  Numbers goals_;
};

}  // namespace mazelint::python
