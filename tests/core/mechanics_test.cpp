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

TEST(Mechanics, RefusesSetsOfKeysThatNeedTooMuchMemoryAndNamesThem) {
  const Maze maze = Maze::from_rows(
      {"S...DcCE", "#a#b####"},
      {{'a', "key=a"}, {'b', "key=b"}, {'c', "key=c"}, {'D', "door=a door=b"}, {'C', "door=c"}});
  EXPECT_EQ(fault_of([&] { check(maze, {.max_memory = 100'000}); }), "no error");
  EXPECT_EQ(fault_of([&] { check(maze, {.max_memory = 600}); }), "too-many-key-sets");
  EXPECT_EQ(fault_of([&] { solve(maze, {.max_memory = 600}); }), "too-many-key-sets");
  EXPECT_EQ(fault_of([&] { check(Maze::from_rows({"S~E"}, {{'~', "ice"}}), {.max_memory = 0}); }),
            "no error");
  try {
    check(maze, {.max_key_sets = 4});
    FAIL();
  } catch (const Error& error) {
    EXPECT_TRUE(std::string(error.what()).ends_with(": 'a', 'b'")) << error.what();
  }
}

TEST(Mechanics, ChargesOnlyTheSearchesThatAreMade) {
  std::vector<std::string> rows(400, std::string(400, '.'));
  rows.front().replace(0, 9, "S.a.b.c.d");
  rows.back().replace(0, 12, "A.B.C.D.E#v#");
  const Maze maze = Maze::from_rows(rows, {{'a', "key=a"},
                                           {'b', "key=b"},
                                           {'c', "key=c"},
                                           {'d', "key=d"},
                                           {'A', "door=a"},
                                           {'B', "door=b"},
                                           {'C', "door=c"},
                                           {'D', "door=d"}});
  constexpr std::uint64_t kStates = std::uint64_t{16} * 400 * 400;
  EXPECT_EQ(check(maze, {.summary = true, .max_memory = kStates / 2}).trap_cells, 1);
  EXPECT_EQ(fault_of([&] { check(maze, {.summary = true, .max_memory = kStates / 3}); }),
            "too-many-key-sets");
  EXPECT_EQ(fault_of([&] { check(maze, {.max_memory = kStates}); }), "too-many-key-sets");
  EXPECT_EQ(check(maze, {.max_memory = kStates * 3 / 2}).traps.size(), 1);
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
    return fault_of([&] { check(Maze::from_rows({row}, legend), {.max_key_sets = 3}); });
  };
  EXPECT_EQ(fault("SaE", {{'a', "teleport=b"}}), "bad-teleport");
  EXPECT_EQ(fault("Sa#E", {{'a', "teleport=#"}}), "bad-teleport");
  EXPECT_EQ(fault("Sa..E", {{'a', "teleport=."}}), "bad-teleport");
  EXPECT_EQ(fault("SE", {{'E', "goal respawn"}}), "bad-teleport");
  EXPECT_EQ(fault("SE", {{'a', "teleport=unused"}}), "no error");
  EXPECT_EQ(fault("aSbDE", {{'a', "key=a"}, {'b', "key=b"}, {'D', "door=a door=b"}}),
            "too-many-key-sets");
  EXPECT_EQ(fault("aSbE", {{'a', "key=a"}, {'b', "key=b"}}), "no error");
  EXPECT_EQ(fault("SaDE", {{'a', "key=a drop=a"}, {'D', "lock=a"}}), "bad-trait");
  EXPECT_EQ(fault("S.", {}), "no-goal");
}

TEST(Mechanics, CountsSixtyFourKeys) {
  std::vector<Tile> tiles{{.start = true}};
  const auto add_pair = [&](int key) {
    tiles.push_back({.keys = {std::to_string(key)}});
    tiles.push_back({.doors = {std::to_string(key)}});
  };
  for (int key = 0; key < 64; ++key) add_pair(key);
  tiles.push_back({.goal = true});
  EXPECT_EQ(check(Maze::from_tiles(130, 1, tiles)).verdict, Verdict::clean);
  add_pair(64);
  EXPECT_EQ(fault_of([&] { Maze::from_tiles(132, 1, tiles); }), "too-many-keys");
}

}  // namespace
}  // namespace mazelint::test
