#pragma once

#include "read/text/cell_rows.hpp"

namespace mazelint::detail {

/// The cells of a text map, as far as an alphabet tells them from the lines above them.
struct FoundCells {
  /// Throws `Error`.
  FoundCells(Reading& reading, const Alphabet& alphabet);

  /// Settles which blanks are cells, and which cells are two glyphs wide. Throws `Error`.
  void tidy(Reading& reading, const Alphabet& alphabet);

  TextLines lines;
  SizeLine size;
  CellRows cells;

 private:
  CellRows find_cells(Reading& reading, const Alphabet& alphabet);
};

}  // namespace mazelint::detail
