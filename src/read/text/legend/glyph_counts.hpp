#pragma once

#include <string>
#include <vector>

#include "read/text/cell_rows.hpp"

namespace mazelint::detail {

/// How often each glyph of a map occurs, and where.
class GlyphCounts {
 public:
  struct Glyph {
    std::string text;
    const Tile* tile = nullptr;  ///< Null if it has no meaning.
    std::size_t count = 0;
    std::size_t on_border = 0;
    std::size_t inside_border = 0;  ///< In the ring of cells just within it.
  };

  /// The cells and the alphabet must outlive this.
  GlyphCounts(const CellRows& cells, const Alphabet& alphabet);

  /// In reading order, and no more than a legend can hold.
  [[nodiscard]] const std::vector<Glyph>& glyphs() const { return glyphs_; }
  /// Without what a short row lacks.
  [[nodiscard]] std::size_t cells() const { return total_; }
  [[nodiscard]] bool has_inside() const { return cells_.width() > 2 && cells_.rows().size() > 2; }
  [[nodiscard]] std::size_t border() const { return ring(0); }

  /// The glyph that fills the border, but for a few gaps. Null if there is none.
  [[nodiscard]] const Glyph* frame() const;
  /// Whether another glyph fills the ring within the frame but for two ends. The frame may then be
  /// a margin.
  [[nodiscard]] bool has_second_frame() const;
  /// Whether the cells that are not the frame's hang together and keep out of its corners, as
  /// corridors do. On open ground, obstacles are scattered, and ends often lie in corners.
  [[nodiscard]] bool frame_holds_corridors() const;

 private:
  [[nodiscard]] std::size_t ring(std::size_t depth) const;
  template <class Visit>
  void for_each_cell(Visit visit) const;

  const CellRows& cells_;
  std::vector<Glyph> glyphs_;
  std::size_t total_ = 0;
};

}  // namespace mazelint::detail
