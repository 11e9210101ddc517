#pragma once

// How each thing looks, in the maze and in the legend alike. The hues are Okabe and Ito's, which
// colour-blind readers can tell apart, and each thing also has a shape or a letter of its own.

#include <cstdint>
#include <string_view>
#include <vector>

#include "draw/scene.hpp"
#include "mazelint/tile.hpp"

namespace mazelint::detail {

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
  teleporter,
  mat,
  key,
  door,
  barrier,
  lock,
  toggle,
  drop,
};

std::string_view caption_of(Symbol symbol);

Point unit_vector(Direction direction);

struct Look {
  Direction direction = Direction::down;  ///< Of a symbol that points.
  std::size_t key = 0;                    ///< The number, from 1, of the key that it is about.
  Color key_color = kPaper;
  bool is_clear = false;  ///< It leaves its ground unpainted.
};

/// That of its name, if it has a colour's; else one for its number.
Color color_of_key(const std::string& name, std::size_t number);

/// Adds the symbol in a square of this side.
void add_symbol(std::vector<Figure>& figures, Symbol symbol, Point centre, double side,
                Look look = {});

enum class LineKind : std::uint8_t { shortest, left, right };

/// A line of no points yet, for cells of this side.
Stroke stroke_of(LineKind line, double side);

}  // namespace mazelint::detail
