#pragma once

#include <random>

#include "twin.hpp"

namespace mazelint::test {

/// Any square may have any mix of traits, so keys lie on starts, goals on ice, and so on.
twin::Board random_level(std::mt19937& random, int width, int height);

/// Apart from the rest, since `fix` refuses it.
void add_water(std::mt19937& random, twin::Board& board);

}  // namespace mazelint::test
