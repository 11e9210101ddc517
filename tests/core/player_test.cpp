#include "mazelint/player.hpp"

#include <gtest/gtest.h>

#include <unordered_set>

#include "mazelint/fix.hpp"
#include "support/in_brief.hpp"

namespace mazelint::test {
namespace {

using Moves = std::vector<std::int64_t>;

Maze with_keys(const std::vector<std::string>& rows) {
  return Maze::from_rows(rows, {{'k', "key=red"},
                                {'D', "door=red"},
                                {'s', "key=small"},
                                {'L', "lock=small"},
                                {'o', "respawn"}});
}

Player after(Player player, std::string_view route) {
  for (const char letter : route) player = player.pressed(letter).value_or(player);
  return player;
}

TEST(Guide, IsSafeForEverybodyUnlessTheKeysAreGiven) {
  const Maze maze = with_keys({"kS>.DE"});
  EXPECT_EQ(guide(maze).moves_to_goal, (Moves{5, 6, -1, -1, 1, 0}));
  EXPECT_EQ(guide(maze).safe_moves[1], Directions{Direction::left});
  EXPECT_EQ(guide(maze, KeyNames{}).moves_to_goal, (Moves{5, 6, -1, -1, -1, 0}));
  const Guide with_key = guide(maze, KeyNames{"red"});
  EXPECT_EQ(with_key.moves_to_goal, (Moves{5, 4, 3, 2, 1, 0}));
  EXPECT_EQ(with_key.safe_moves[1], (Directions{Direction::left, Direction::right}));
}

TEST(Guide, CoversCellsThatNoStartLeadsTo) {
  EXPECT_EQ(guide(Maze::from_rows({"S#.E"})).moves_to_goal, (Moves{-1, -1, 1, 0}));
}

TEST(Guide, IsSafeForAPlayerWhoGivesTheirOwnKeys) {
  const Maze toggle = Maze::from_rows({"St>DE"}, {{'t', "toggle=a"}, {'D', "door=a"}});
  EXPECT_EQ(guide(toggle, KeyNames{}).safe_moves[1], Directions{Direction::left});
  EXPECT_EQ(Player(toggle, Cell{1, 0}, KeyNames{}, {}), after(Player(toggle), "RLR"));
  const Maze locks = with_keys({"SsLLE"});
  EXPECT_EQ(guide(locks, KeyNames{"small"}).moves_to_goal[1], -1);
  EXPECT_EQ(Player(locks, Cell{1, 0}, KeyNames{"small"}, {}), after(Player(locks), "R"));
  EXPECT_EQ(fault_of([&] { return guide(locks, KeyNames{"Small"}); }), "bad-value");
}

TEST(Guide, SpendsAGivenKeyOnTheLockThatIsEntered) {
  EXPECT_EQ(guide(with_keys({"SLLE"}), KeyNames{"small"}).moves_to_goal, (Moves{-1, -1, 1, 0}));
}

TEST(Players, BeginAnywhereWithAnyKeys) {
  const Maze maze = with_keys({"S#o.DE"});
  EXPECT_FALSE(Player(maze, Cell{3, 0}).can_win());
  EXPECT_EQ(Player(maze, Cell{3, 0}).moves_to_goal(), std::nullopt);
  const Player player(maze, Cell{3, 0}, KeyNames{"red"}, {});
  EXPECT_EQ(player.moves_to_goal(), 2);
  EXPECT_EQ(player.safe_moves(), "R");
  EXPECT_EQ(after(player, "L").cell(), (Cell{0, 0}));
  EXPECT_EQ(fault_of([&] { return Player(maze, Cell{1, 0}); }), "on-wall");
  EXPECT_EQ(fault_of([&] { return Player(maze, Cell{6, 0}); }), "off-map");
  EXPECT_EQ(fault_of([&] { return player.restored({{{0, 0}}, {9}}); }), "bad-value");
}

TEST(Players, AreEqualByTheirWholeStateHoweverTheyBegan) {
  const Maze maze = with_keys({"LSLE", "#s##", "#kD#"});
  const Player fetched = after(Player(maze), "DDUU");
  const std::unordered_set<Player> players{
      fetched, after(fetched, "DU"), after(fetched, "LR"), after(fetched, "RL"),
      after(Player(maze, Cell{1, 1}, KeyNames{"red"}, {}), "ULR")};
  EXPECT_EQ(players.size(), 3);
  EXPECT_EQ(after(fetched, "LR").keys(), after(fetched, "RL").keys());
  EXPECT_EQ(after(Player(maze, {}, KeyNames{"small", "red"}, {}), "DUL").state(),
            after(Player(maze, Cell{1, 2}, KeyNames{"small", "red"}, {}), "UUL").state());
  EXPECT_NE(Player(maze), Player(with_keys({".SE"})));
}

TEST(Polling, EndsAFixOrASearchOverKeys) {
  const CheckOptions stopping{.poll = [] { throw std::range_error("stop"); }};
  EXPECT_THROW(check(with_keys({"kS>.DE"}), stopping), std::range_error);
  const Player player(with_keys({"kS>.DE"}), std::nullopt, stopping);
  EXPECT_THROW(static_cast<void>(player.moves_to_goal()), std::range_error);
  int polls = 0;
  const CheckOptions later{.poll = [&] {
    if (++polls == 3) throw std::range_error("stop");
  }};
  EXPECT_THROW(fix(Maze::from_rows({"S...E", "#v#v#"}), {.check = later}), std::range_error);
}

}  // namespace
}  // namespace mazelint::test
