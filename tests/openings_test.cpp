// The border's only opening, as the end that a map lacks.

#include <gtest/gtest.h>

#include "support/reading.hpp"

namespace mazelint::test {
namespace {

TEST(OneOpening, IsTheOtherEnd) {
  EXPECT_EQ(sketch(read_one("#.##\n#.S#\n####\n").maze), "#G##/#.S#/####");
  EXPECT_EQ(sketch(read_one("#.##\n#.E#\n####\n").maze), "#S##/#.G#/####");
  EXPECT_EQ(sketch(read_one("#.##\n#..#\n####\n", {.starts = {{2, 1}}}).maze), "#G##/#.S#/####");
  EXPECT_EQ(sketch(read_one("#S###\n#...#\n###.#\n").maze), "#S###/#...#/###G#");
  EXPECT_EQ(sketch(read_one("#.###\n#...#\n###E#\n").maze), "#S###/#...#/###G#");
  const Map lattice = read_one("+  +--+\n|     |\n+  +  +\n|     |\n+  +  +\n|   G |\n+--+--+\n");
  EXPECT_EQ(lattice.maze.starts(), (std::vector<Cell>{{0, 0}}));
}

TEST(OneOpening, IsNoEndWhereThatWouldBeAGuess) {
  EXPECT_EQ(refusal("#.##\n#..#\n####\n"), "no-start 1:1");
  EXPECT_EQ(refusal("#S##\n#..#\n####\n"), "no-goal 1:1");
  EXPECT_EQ(refusal("#.##\n#.S.\n####\n"), "no-goal 1:1");
  EXPECT_EQ(refusal("....\n..S.\n....\n"), "no-goal 1:1");
  EXPECT_EQ(refusal("#####\n#.S.#\n#...#\n"), "no-goal 1:1");
}

}  // namespace
}  // namespace mazelint::test
