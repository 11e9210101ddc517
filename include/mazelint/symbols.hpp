#pragma once

// How each thing looks in a picture, for an editor or a game that draws its own board. The hues are
// Okabe and Ito's, which colour-blind readers can tell apart, and each thing also has its own
// shape.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mazelint/check.hpp"

namespace mazelint {

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  friend bool operator==(Color, Color) = default;
};

/// `#rrggbb`
std::string hex(Color color);

inline constexpr Color kPaper{255, 255, 255};
inline constexpr Color kWallColor{43, 48, 60};
inline constexpr Color kFloorColor{250, 248, 243};
inline constexpr Color kOutOfReachColor{214, 214, 214};
inline constexpr Color kTrapColor{213, 94, 0};
inline constexpr Color kRouteColor{0, 114, 178};
inline constexpr Color kLeftColor{230, 159, 0};
inline constexpr Color kRightColor{0, 158, 115};
inline constexpr Color kIceColor{86, 180, 233};
inline constexpr Color kTeleporterColor{204, 121, 167};
inline constexpr Color kHintColor{112, 117, 128};

/// In the legend's order.
enum class Symbol : std::uint8_t {
  start,
  goal,
  trap,
  no_return,
  nearest,
  fault,
  unreachable,
  out_of_bounds,
  too_early,
  open,
  close,
  allowed,
  out_of_reach,
  from_start,
  to_goal,
  legal_move,
  one_way,
  no_entry,
  conveyor,
  ice,
  spinner,
  stop,
  ledge,
  height,
  bridge,
  water,
  teleporter,
  mat,
  key,
  door,
  barrier,
  lock,
  toggle,
  drop,
  visit,
  off_limits,
  after,
};

/// That of a breach, `trap`, `allowed` or `out_of_reach`, if the check found the cell to be that.
/// Throws `Error` (`off-map`) for a cell that the maze does not have.
std::optional<Symbol> symbol_at(const Maze& maze, const CheckResult& result, Cell cell);

/// The picture of one cell.
struct Icon {
  std::string svg;  ///< A square that is clear around its shapes. Empty if there are none.
  Color ground;     ///< What belongs under it.
};

/// A symbol that points does so downwards.
Icon icon_of(Symbol symbol);

/// What the marks of the ends say.
struct EndLetters {
  char start = 'S';
  char goal = 'G';
};

/// The maze's own capital letters, where it has them, such as the `T` of CSP 201312-5.
EndLetters end_letters(const Maze& maze);

/// One for each tile. Keys are numbered as they come, so a key has the same number as its doors.
std::vector<Icon> icons_of(const std::vector<Tile>& tiles, EndLetters letters = {});

/// Lines have round ends and joins.
struct LineStyle {
  Color color;
  double width = 0;
  double dash = 0;  ///< With `gap`, the lengths of a dashed line's parts.
  double gap = 0;
};

enum class LineKind : std::uint8_t { shortest, left, right };

/// In pixels, for cells of this side.
LineStyle style_of(LineKind line, double side);

}  // namespace mazelint
