#pragma once

// The shapes of each symbol, in the maze and in the legend alike.

#include "draw/scene/scene.hpp"

namespace mazelint::detail {

std::string_view caption_of(Symbol symbol);

/// The colour with which the symbol fills its cell, if it does.
std::optional<Color> ground_of(Symbol symbol);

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

}  // namespace mazelint::detail
