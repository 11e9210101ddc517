// Keys, locks, switches and forced moves.

#include <gtest/gtest.h>

#include "mazelint/solve.hpp"
#include "support/compare.hpp"
#include "support/in_brief.hpp"
#include "support/one_rule.hpp"
#include "support/random_level.hpp"
#include "support/seeds.hpp"

namespace mazelint::test {
namespace {

TEST(Mechanics, AgreesWithAllMechanicsMixed) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    for (int round = 0; round < 10; ++round) {
      const twin::Board board = random_level(random, 1 + below(random, 19), 2 + below(random, 10));
      ASSERT_EQ(difference(maze_from(board), board), "");
    }
  });
}

TEST(Mechanics, AgreesOnWater) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    for (int round = 0; round < 10; ++round) {
      twin::Board board = random_level(random, 1 + below(random, 12), 2 + below(random, 10));
      add_water(random, board);
      ASSERT_EQ(difference(maze_from(board), board), "");
    }
  });
}

TEST(Mechanics, AreFloodedByTheRuleForAMove) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    for (int round = 0; round < 3; ++round)
      expect_floods_to_follow_move(
          maze_from(random_level(random, 1 + below(random, 19), 2 + below(random, 18))));
  });
}

TEST(Mechanics, AgreesOnSlidesLongEnoughToBeRemembered) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    twin::Board board = random_level(random, 150, 4);
    for (int x = 0; x < board.width; ++x) {
      board.at(board.width + x) = {.ice = true};
      board.at(2 * board.width + x) = {.push = 1};
    }
    board.at(board.width + below(random, 150)).key = 0;
    board.at(board.width + below(random, 150)).door = 0;
    board.at(2 * board.width + below(random, 150)).toggle = 1;
    board.at(0) = {.start = true};
    board.at(board.size() - 1) = {.goal = true};
    ASSERT_EQ(difference(maze_from(board), board), "");
  });
}

TEST(Mechanics, AgreesWhereSlidesAreFloodedOnTwoThreads) {
  std::mt19937 random(5);
  twin::Board board{521, 515, {}};
  for (int cell = 0; cell < board.size(); ++cell) {
    board.squares.push_back({.wall = below(random, 10) == 0,
                             .ice = below(random, 10) > 0,
                             .push = std::max(-1, below(random, 80) - 76)});
  }
  board.at(board.size() / 2) = {.start = true};
  board.at(board.size() / 2 + 1) = {.goal = true};
  const Maze maze = maze_from(board);
  ASSERT_GT(check(maze).reachable_cells, 50'000);
  EXPECT_EQ(difference(maze, board, 2), "");
}

// A question makes the moves onto a ring ones that the backward flood must wait for.
TEST(Mechanics, AgreesOnTwoThreadsWhereTheWayLeadsOverARing) {
  Rows rows(600, std::string(600, '.'));
  rows[0][0] = 'S';
  rows[597].assign(600, '#').replace(596, 2, "..");
  rows[598].assign(600, '#').replace(596, 4, "rdcE");
  rows[599].assign(600, '#').replace(596, 2, "ul");
  const Maze maze = Maze::from_rows(rows, {{'r', "drift=right"},
                                           {'d', "drift=down"},
                                           {'l', "drift=left"},
                                           {'u', "drift=up"},
                                           {'c', "visit"}});
  EXPECT_EQ(check(maze, {.summary = true, .threads = 2}).verdict, Verdict::clean);
}

TEST(Mechanics, NamesTheKeyThatWasLeftBehind) {
  const Maze maze =
      Maze::from_rows({"k.S.b", "##v##", "##D#B", "##E##"},
                      {{'k', "key=red"}, {'D', "door=red"}, {'b', "key=blue"}, {'B', "door=blue"}});
  const CheckResult result = check(maze);
  ASSERT_EQ(result.traps.size(), 1);
  EXPECT_EQ(result.traps[0].missing_keys, Rows{"red"});
}

TEST(Mechanics, NamesTheFewestMissingKeys) {
  // Either the key c, which is further away, or both a and b open the way on.
  const Maze maze = Maze::from_rows(
      {"c....Sab", "#####v##", "###EC.DE"},
      {{'a', "key=a"}, {'b', "key=b"}, {'c', "key=c"}, {'C', "door=c"}, {'D', "door=a door=b"}});
  EXPECT_EQ(check(maze).traps.at(0).missing_keys, Rows{"c"});
}

TEST(Mechanics, RefusesWhatHasNoMeaning) {
  const auto fault = [](const char* row, const std::map<char, std::string>& legend) {
    return fault_of([&] { check(Maze::from_rows({row}, legend)); });
  };
  EXPECT_EQ(fault("SaE", {{'a', "teleport=b"}}), "bad-teleport");
  EXPECT_EQ(fault("Sa#E", {{'a', "teleport=#"}}), "bad-teleport");
  EXPECT_EQ(fault("Sa..E", {{'a', "teleport=."}}), "bad-teleport");
  EXPECT_EQ(fault("SE", {{'E', "goal respawn"}}), "bad-teleport");
  EXPECT_EQ(fault("SE", {{'a', "teleport=unused"}}), "no error");
  EXPECT_EQ(fault("SaDE", {{'a', "key=a drop=a"}, {'D', "lock=a"}}), "bad-trait");
  EXPECT_EQ(fault("S.", {}), "no-goal");
}

TEST(Mechanics, LetsOnePathCrossAnother) {
  const Maze maze = Maze::from_rows({"#E##", "S=1.", "#2#1", "#2.1"}, {{'1', "height=1"},
                                                                       {'2', "height=2"},
                                                                       {'=', "bridge"},
                                                                       {'S', "start height=1"},
                                                                       {'E', "goal height=2"}});
  EXPECT_EQ(solve(maze).shortest.value_or(Path{}).route, "RRRDDLLUUU");
  EXPECT_EQ(check(maze).verdict, Verdict::clean);
}

TEST(Mechanics, LandsBehindALedgeWhateverIsThere) {
  const std::map<char, std::string> legend{{'J', "wall jump=right"}, {'D', "door=none"}};
  EXPECT_EQ(solve(Maze::from_rows({"SJ#JDE"}, legend)).shortest.value_or(Path{}).route, "RRR");
  EXPECT_EQ(check(Maze::from_rows({"ESJ##."}, legend)).traps.at(0).cells,
            (std::vector<Cell>{{3, 0}}));
  EXPECT_EQ(check(Maze::from_rows({"ESJ"}, legend)).verdict, Verdict::clean);
}

TEST(Mechanics, SpinsOverAnyGroundUntilAStop) {
  const std::map<char, std::string> legend{{'r', "spin=right"}, {'o', "stop"}};
  EXPECT_EQ(solve(Maze::from_rows({"Sr..o.E"}, legend)).shortest.value_or(Path{}).route, "RRR");
  EXPECT_EQ(solve(Maze::from_rows({"Sr....E"}, legend)).shortest.value_or(Path{}).route, "R");
}

}  // namespace
}  // namespace mazelint::test
