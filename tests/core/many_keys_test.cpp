// Games with more keys, or more sets of them, than can be gone through one by one.

#include <gtest/gtest.h>

#include "mazelint/fix.hpp"
#include "mazelint/player.hpp"
#include "mazelint/solve.hpp"
#include "support/compare.hpp"
#include "support/in_brief.hpp"
#include "support/random_level.hpp"
#include "support/seeds.hpp"

namespace mazelint::test {
namespace {

/// Small keys below a corridor, a locked closet above each, and one more lock before the goal.
Maze hall(std::size_t keys, bool has_a_spare_key) {
  Rows rows{"##", "##", has_a_spare_key ? "Sk" : "S.", "##"};
  for (std::size_t key = 0; key < keys; ++key) {
    for (std::size_t y = 0; y < rows.size(); ++y) rows[y] += std::array{".#", "L#", "..", "k#"}[y];
  }
  for (std::size_t y = 0; y < rows.size(); ++y) rows[y] += y == 2 ? "LE" : "##";
  return Maze::from_rows(rows, {{'k', "key=small"}, {'L', "lock=small"}});
}

TEST(ManyKeys, AgreesWhereASetOfKeysIsLongerThanAWord) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    twin::Board board = random_level(random, 2 + below(random, 9), 2 + below(random, 9));
    const auto start = std::ranges::find_if(board.squares, &twin::Square::start);
    start->barrier = start->toggle = 2;
    // Keys in a row that is walled off only push the others' numbers up.
    for (int x = 0; x < board.width; ++x)
      board.squares.push_back({.thin_wall = {true, true, true, true}});
    ++board.height;
    std::vector<Tile> tiles = tiles_from(board);
    Tile& ballast = tiles.back();
    for (unsigned key = 0; key < 60 + seed % 10; ++key) {
      for (auto* names : {&ballast.keys, &ballast.drops, &ballast.barriers})
        names->push_back("!" + std::to_string(key));
    }
    ASSERT_EQ(difference(Maze::from_tiles(board.width, board.height, tiles), board), "");
  });
}

TEST(ManyKeys, FindsTheOneWayToWasteThirtySix) {
  EXPECT_EQ(check(hall(36, true)).verdict, Verdict::clean);
  const Maze maze = hall(36, false);
  const CheckResult result = check(maze);
  ASSERT_EQ(result.traps.size(), 1);
  const Trap& trap = result.traps[0];
  EXPECT_EQ(trap.route_kind, RouteKind::unproved);
  EXPECT_EQ(
      std::ranges::count(events_on(maze, trap.start, trap.route), EventKind::unlock, &Event::kind),
      36);
  Player player(maze);
  for (const char letter : trap.route) {
    ASSERT_TRUE(player.can_win());
    player = player.moved(direction_of(letter).value_or(Direction::up)).value_or(player);
  }
  EXPECT_FALSE(player.can_win());
}

TEST(ManyKeys, TellsTheStoryOfARoute) {
  const Maze maze = Maze::from_rows({"SkLtt.dAE"}, {{'k', "key=small"},
                                                    {'L', "lock=small"},
                                                    {'t', "toggle=a"},
                                                    {'S', "start key=b"},
                                                    {'d', "drop=b"},
                                                    {'A', "barrier=a barrier=b"}});
  std::string story;
  for (const Event& event : events_on(maze, {0, 0}, "RRRRRRRR"))
    story += std::to_string(event.move) + " " + std::string(name_of(event.kind)) + " " + event.key +
             ", ";
  EXPECT_EQ(story,
            "0 take b, 1 take small, 2 unlock small, 3 switch-on a, 4 switch-off a, 6 lose b, ");
}

TEST(ManyKeys, RefusesWhatNeedsTooMuchMemory) {
  EXPECT_EQ(fault_of([&] { check(hall(36, false), {.max_memory = 100'000}); }),
            "too-many-key-sets");
  EXPECT_EQ(fault_of([&] { solve(hall(4, false), {.max_memory = 600}); }), "too-many-key-sets");
  EXPECT_EQ(fault_of([&] { check(Maze::from_rows({"S~E"}, {{'~', "ice"}}), {.max_memory = 0}); }),
            "no error");
}

TEST(ManyKeys, SolvesExactlyOrNamesTheKeysThatStandInTheWay) {
  const Maze maze = Maze::from_rows(
      {"S...DcCE", "#a#b####"},
      {{'a', "key=a"}, {'b', "key=b"}, {'c', "key=c"}, {'D', "door=a door=b"}, {'C', "door=c"}});
  EXPECT_EQ(check(maze, {.max_key_sets = 1}).verdict, Verdict::clean);
  try {
    solve(maze, {.max_key_sets = 4});
    FAIL();
  } catch (const Error& error) {
    EXPECT_TRUE(std::string(error.what()).ends_with(": 'a', 'b'")) << error.what();
  }
}

TEST(ManyKeys, AreNoReasonNotToFixAPit) {
  Rows rows{"S", "#", "#"};
  std::map<char, std::string> legend{{'D', ""}};
  for (const char key : std::string("abcdefghijklmnopqrstuwxyz")) {
    legend[key] = std::string("key=") + key;
    legend['D'] += std::string(" door=") + key;
    rows = {rows[0] + "..", rows[1] + key + "#", rows[2] + "##"};
  }
  rows = {rows[0] + std::string(20, '.') + "DE", rows[1] + std::string(15, '#') + "v######",
          rows[2] + std::string(22, '#')};
  const Maze maze = Maze::from_rows(rows, legend);
  const FixResult result = fix(maze);
  EXPECT_TRUE(result.minimal);
  EXPECT_EQ(result.before.trap_cells, 1);
  EXPECT_EQ(check(edited(maze, result.edits.value_or(std::vector<Edit>()))).verdict,
            Verdict::clean);
}

}  // namespace
}  // namespace mazelint::test
