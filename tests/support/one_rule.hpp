#pragma once

#include <random>

#include "mazelint/maze.hpp"

namespace mazelint::test {

/// The floods reach and trap exactly the states that `move` does.
void expect_floods_to_follow_move(const Maze& maze);

/// After random edits, made and taken back, `fix`'s board moves as the edited maze does. And `fix`
/// finds nothing that `check` refuses, with some of the traps deliberate.
void expect_fix_to_follow_move(const Maze& maze, std::mt19937& random);

}  // namespace mazelint::test
