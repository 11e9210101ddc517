#pragma once

#include <cstdint>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "mazelint/check.hpp"
#include "mazelint/fix.hpp"
#include "mazelint/solve.hpp"

namespace mazelint {

enum class PictureFormat : std::uint8_t { svg, png };

/// Which walks of `solve` to draw. None gives a blank sheet.
struct Walks {
  bool shortest = true;
  bool left = true;
  bool right = true;
};

/// A view of the working behind a result.
enum class View : std::uint8_t {
  from_start,  ///< The cells that can be reached.
  to_goal,     ///< The cells from which a goal can be reached.
  moves,       ///< Each cell's legal directions.
  rules,       ///< What gave the cells their meaning. A picture has each cell's glyph.
  masks,       ///< Each tile's own exits, in hexadecimal: right 1, up 2, left 4, down 8.
  distances,   ///< The levels of a search that ran with `SolveOptions::keep_distances`.
};

struct DrawOptions {
  PictureFormat format = PictureFormat::svg;
  std::string title{};  ///< An SVG's title. Any text is safe here.
  /// For a `Report` that was read with `keep_art`: draws over its picture, or its level's tiles.
  bool art = false;
  Walks walks{};
  std::vector<View> show{};
  std::vector<Cell> faults{};  ///< To be marked as broken in a check. A `Report` adds its own.
  Language language = Language::english;  ///< Of the caption.
};

/// Refers to a result of `check`, `solve` or `fix`, each of which converts to it.
struct AnyResult {
  template <class Result>
    requires std::is_convertible_v<Result*, std::variant<CheckResult*, SolveResult*, FixResult*>>
  AnyResult(const Result& result) : pointer(&result) {}

  std::variant<const CheckResult*, const SolveResult*, const FixResult*> pointer;
};

/// Returns the bytes of a picture of this maze with the traps of `check`, the three walks of
/// `solve`, or the traps and edits of `fix`. A summary has nothing to show but the maze itself.
/// The SVG of the walks is animated, and also right when still. Large mazes are scaled down to
/// about 4,000 pixels a side. Time is linear in the cells and the routes.
/// A PNG takes its letters from the system's fonts, and has none if there is no font.
/// Throws `Error` (`off-map`, `bad-route`) if the result's routes do not fit the maze.
std::string draw(const Maze& maze, AnyResult result, const DrawOptions& options = {});

}  // namespace mazelint
