#pragma once

#include <functional>
#include <optional>
#include <string>

#include "bits/layout.hpp"
#include "report/terminal/style.hpp"

namespace mazelint::detail {

/// One character that stands for a cell.
struct Mark {
  std::string glyph;
  Ink ink = Ink::plain;
};

/// What to show instead of a cell's own glyph, if anything.
using Marker = std::function<std::optional<Mark>(Cell)>;

/// The glyph that the file has for the cell or, where it has none, one that suggests its traits.
Mark own_mark(const Game& game, Cell cell);

/// A part of a map in text, with line numbers, or y, beside it.
class Excerpt {
 public:
  /// One of its maps, whole.
  Excerpt(const Game& game, const Style& style, const Layout& part);
  /// The cells near `focus`.
  Excerpt(const Game& game, const Style& style, Cell focus);

  [[nodiscard]] bool fits_terminal() const;
  void print(const Marker& marker, const Print& print) const;
  /// A line that points at the focus.
  [[nodiscard]] std::string caret(Ink ink, const Message& message) const;
  /// A line of explanation under the excerpt.
  [[nodiscard]] std::string footnote(const Message& message) const;
  [[nodiscard]] std::string gutter(std::string_view label) const;
  [[nodiscard]] std::string row_label(int y) const;

 private:
  [[nodiscard]] std::size_t label_width() const;
  [[nodiscard]] std::string walls_above(int y) const;
  [[nodiscard]] std::string cells(int y, const Marker& marker) const;

  const Game& game_;
  const Style& style_;
  Cell first_;
  Cell last_;
  std::optional<Cell> focus_;
  bool lattice_;
};

}  // namespace mazelint::detail
