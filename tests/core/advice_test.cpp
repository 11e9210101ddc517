// What `fix` does for a designer's sake.

#include <gtest/gtest.h>

#include "mazelint/fix.hpp"
#include "mazelint/world.hpp"
#include "support/compare.hpp"
#include "support/random_level.hpp"
#include "support/seeds.hpp"

namespace mazelint::test {
namespace {

std::vector<Edit> edits_for(const Maze& maze, const FixOptions& options = {}) {
  return fix(maze, options).edits.value_or(std::vector<Edit>());
}

TEST(Advice, OpensTheWallUnderAnExitAndKeepsThePlaceBehindIt) {
  const World world(
      {{"town", Maze::from_rows({"#####", "#S.d#", "#####"}, {{'d', "warp=shop:2,1"}})},
       {"shop", Maze::from_rows({"#####", "#...#", "##d##"}, {{'d', "wall warp=town:2,1"}})}});
  const FixResult result = fix(world.maze());
  const std::vector<Edit> exit{{world.find("shop:2,2")}};
  EXPECT_EQ(result.edits, exit);
  EXPECT_EQ(result.causes, exit);
  EXPECT_TRUE(result.minimal);
  EXPECT_EQ(check(edited(world.maze(), exit)).verdict, Verdict::clean);
  EXPECT_TRUE(fix(world.maze(), {.edits = EditKinds::close}).causes.empty());
}

TEST(Advice, OpensNoExitThatLeadsOffLimits) {
  const World world({{"a", Maze::from_rows({"#d#e#", "S...E", "#v###"},
                                           {{'d', "wall warp=b:0,0"}, {'e', "wall warp=b:0,0"}})},
                     {"b", Maze::from_rows({"xw"}, {{'x', "off_limits"}, {'w', "warp=a:0,1"}})}});
  const std::vector<Edit> edits = edits_for(world.maze());
  EXPECT_EQ(edits.size(), 1);
  EXPECT_EQ(check(edited(world.maze(), edits)).verdict, Verdict::clean);
}

TEST(Advice, KeepsADoorNeededUnlessNothingElseWillDo) {
  const Rows rows{"#######", "#S.D.E#", "#.#####", "#k#####", "#######"};
  const std::map<char, std::string> legend{{'D', "door=red"}, {'k', "key=red exit_to="}};
  const FixResult forced = fix(Maze::from_rows(rows, legend));
  ASSERT_TRUE(forced.edits.has_value());
  EXPECT_EQ(forced.skipped_doors, (std::vector<Cell>{{3, 1}}));

  // One wall stands between the start and the goal, and two before the key.
  const Maze walled = Maze::from_rows({"########", "#k##S#E#", "####.D.#", "########"},
                                      {{'D', "door=red"}, {'k', "key=red"}});
  const FixResult result = fix(walled);
  EXPECT_EQ(result.edits, (std::vector<Edit>{{{2, 1}}, {{3, 1}}}));
  EXPECT_TRUE(result.skipped_doors.empty());
  EXPECT_EQ(result.lower_bound, 1);
}

TEST(Advice, SaysSoWheneverAWinNoLongerNeedsTheKey) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    Rows rows = random_rows(random, 7, 5, "......##v>", 'E');
    for (std::string& row : rows) {
      if (row[3] != 'S' && row[3] != 'E') row[3] = &row == &rows[2] ? 'D' : '#';
    }
    if (char& glyph = rows[0][static_cast<std::size_t>(below(random, 3))];
        glyph != 'S' && glyph != 'E')
      glyph = 'k';
    const Maze maze = Maze::from_rows(rows, {{'D', "door=red"}, {'k', "key=red"}});
    const Maze keyless = Maze::from_rows(rows, {{'D', "door=red"}, {'k', "floor"}});
    if (check(maze).verdict != Verdict::traps || check(keyless).verdict != Verdict::unsolvable)
      return;
    const FixResult result = fix(maze, {.effort = 20'000});
    EXPECT_EQ(check(edited(keyless, result.edits.value_or(std::vector<Edit>()))).verdict !=
                  Verdict::unsolvable,
              !result.skipped_doors.empty());
  });
}

TEST(Advice, NeverMakesABreach) {
  const std::map<char, std::string> legend{{'x', "off_limits"}, {'c', "visit"}};
  const Maze roof =
      Maze::from_rows({"#######", "#S#x#E#", "#.###.#", "#.###.#", "#######"}, legend);
  EXPECT_EQ(check(edited(roof, edits_for(roof))).verdict, Verdict::clean);
  const Maze chest = Maze::from_rows({"S.E", "#v#", "#c#"}, legend);
  EXPECT_FALSE(fix(chest, {.edits = EditKinds::close}).edits.has_value());

  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    twin::Board board = random_level(random, 3 + below(random, 4), 2 + below(random, 4));
    for (twin::Square& square : board.squares) {
      square.visit = below(random, 8) == 0;
      square.off_limits = below(random, 12) == 0;
    }
    const Maze maze = maze_from(board);
    const CheckResult before = check(maze);
    for (const Breach& breach :
         check(edited(maze, edits_for(maze, {.effort = 2000})), {.max_traps = 0}).breaches) {
      for (const Cell cell : breach.cells)
        ASSERT_TRUE(before.breached.contains(breach.kind) &&
                    before.breached.at(breach.kind).contains(cell));
    }
  });
}

TEST(Advice, CutsOffNoPlaceWhereOneOpeningWouldDo) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    const Maze maze = Maze::from_rows(random_rows(random, 6, 5, ".....###v>", 'E'));
    const FixResult result = fix(maze);
    if (result.before.verdict != Verdict::traps || !result.edits || result.edits->size() != 1 ||
        edits_for(maze, {.edits = EditKinds::open}).size() != 1)
      return;
    const CheckResult after = check(edited(maze, *result.edits));
    for (const Trap& trap : result.before.traps) {
      for (const Cell cell : trap.cells)
        EXPECT_TRUE(after.reachable.contains(cell) || cell == result.edits->front().cell);
    }
  });
}

}  // namespace
}  // namespace mazelint::test
