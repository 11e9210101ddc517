#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazelint/tile.hpp"

namespace mazelint::detail {

constexpr std::size_t index_of(Direction direction) { return static_cast<std::size_t>(direction); }

/// For a set of directions in one byte.
constexpr std::uint8_t side_bit(Direction side) {
  return static_cast<std::uint8_t>(1U << index_of(side));
}

constexpr Direction turned(Direction direction, unsigned quarters_clockwise) {
  return static_cast<Direction>((static_cast<unsigned>(direction) + quarters_clockwise) & 3U);
}

constexpr bool is_vertical(Direction direction) { return index_of(direction) % 2 == 0; }

constexpr std::optional<Direction> direction_named(std::string_view name) {
  for (const Direction direction : kDirections) {
    if (name_of(direction) == name) return direction;
  }
  return std::nullopt;
}

inline std::uint64_t manhattan(Cell a, Cell b) {
  return static_cast<std::uint64_t>(std::abs(a.x - b.x)) +
         static_cast<std::uint64_t>(std::abs(a.y - b.y));
}

/// The direction in which a follower's hand points.
constexpr Direction side_of(Hand hand, Direction heading) {
  return turned(heading, hand == Hand::left ? 3 : 1);
}

constexpr std::string_view name_of(Hand hand) { return hand == Hand::left ? "left" : "right"; }

/// What a wall follower tries, in order: its hand's side, ahead, the other side, back.
constexpr std::array<Direction, 4> preferences(Direction heading, Hand hand) {
  const Direction side = side_of(hand, heading);
  return {side, heading, opposite(side), opposite(heading)};
}

/// The first of them in a set that has a bit for each direction. Back, if the set is empty.
constexpr Direction choice_of(Hand hand, Direction heading, unsigned legal) {
  for (const Direction direction : preferences(heading, hand)) {
    if ((legal >> index_of(direction) & 1U) != 0) return direction;
  }
  return opposite(heading);
}

/// `choice_of` as a table, by hand, heading and set.
inline constexpr auto kChoices = [] {
  std::array<std::array<std::array<Direction, 16>, 4>, 2> choices{};
  for (unsigned index = 0; index < 128; ++index)
    choices[index / 64][index / 16 % 4][index % 16] =
        choice_of(static_cast<Hand>(index / 64), kDirections[index / 16 % 4], index % 16);
  return choices;
}();

/// Those of its preferences that a follower tried, up to the one that it took.
inline std::vector<Direction> tried_up_to(Direction taken, Direction heading, Hand hand) {
  const std::array order = preferences(heading, hand);
  return {order.begin(), std::ranges::find(order, taken) + 1};
}

inline std::string to_string(Cell cell) {
  return "[" + std::to_string(cell.x) + ", " + std::to_string(cell.y) + "]";
}

}  // namespace mazelint::detail
