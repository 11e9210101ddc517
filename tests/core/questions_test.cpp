// `visit`, `off_limits` and `after` against the twin.

#include <gtest/gtest.h>

#include <map>

#include "mazelint/check.hpp"
#include "mazelint/world.hpp"
#include "support/compare.hpp"
#include "support/random_level.hpp"
#include "support/seeds.hpp"

namespace mazelint::test {
namespace {

/// For each offending cell, the fewest moves that offend there.
using Offending = std::map<std::pair<BreachKind, int>, int>;

bool offends(const twin::Board& board, BreachKind kind, twin::Touch touch) {
  const twin::Square& square = board.at(touch.cell);
  return kind == BreachKind::off_limits
             ? square.off_limits
             : square.after >= 0 && (touch.keys >> square.after & 1) == 0;
}

Offending offending_cells(const twin::Game& game, const twin::Board& board) {
  Offending found;
  std::set<int> visited;
  const auto note = [&](twin::Touch touch, int moves) {
    visited.insert(touch.cell);
    for (const BreachKind kind : {BreachKind::off_limits, BreachKind::too_early}) {
      if (offends(board, kind, touch)) found.emplace(std::pair(kind, touch.cell), moves);
    }
  };
  for (const twin::Player player : game.reached()) {
    if (game.distance(player) == 0) note({player.cell, 0}, 0);
  }
  for (const twin::Player player : game.reached()) {
    for (int direction = 0; direction < 5; ++direction) {
      std::vector<twin::Touch> touches;
      game.move(player, direction, &touches);
      for (const twin::Touch touch : touches) note(touch, game.distance(player) + 1);
      const int next = direction < 4 ? game.beside(player.cell, direction) : -1;
      if (next >= 0 && board.at(next).wall) visited.insert(next);
    }
  }
  for (int cell = 0; cell < board.size(); ++cell) {
    if (board.at(cell).visit && !visited.contains(cell)) found[{BreachKind::unreachable, cell}] = 0;
  }
  return found;
}

void expect_route(const Breach& breach, int fewest, const twin::Game& game,
                  const twin::Board& board) {
  const auto number = [&](Cell cell) { return cell.y * board.width + cell.x; };
  ASSERT_TRUE(breach.start.has_value());
  const int start = number(breach.start.value_or(Cell{}));
  std::vector<twin::Touch> touches;
  if (breach.route.empty()) {
    touches.push_back({start, 0});
  } else {
    const auto before = game.replay(start, breach.route.substr(0, breach.route.size() - 1));
    ASSERT_TRUE(before.has_value());
    game.move(before.value_or(twin::Player{}),
              static_cast<int>(std::string_view("URDLA").find(breach.route.back())), &touches);
  }
  EXPECT_TRUE(std::ranges::any_of(touches, [&](twin::Touch touch) {
    return touch.cell == number(breach.cell) && offends(board, breach.kind, touch);
  }));
  EXPECT_TRUE(breach.route_kind == RouteKind::unproved || std::ssize(breach.route) == fewest);
}

void expect_breaches(const twin::Board& board, std::size_t max_key_sets) {
  const twin::Game game(board);
  Offending left = offending_cells(game, board);
  const Maze maze = maze_from(board);
  const CheckResult result = check(maze, {.max_traps = 0, .max_key_sets = max_key_sets});
  EXPECT_EQ(check(maze, {.summary = true}).breach_count, result.breaches.size());
  EXPECT_EQ(result.verdict == Verdict::clean, left.empty() && game.trap_cells() == 0);
  for (const Breach& breach : result.breaches) {
    int fewest = INT32_MAX;
    for (const Cell cell : breach.cells) {
      const auto same = left.extract({breach.kind, cell.y * board.width + cell.x});
      ASSERT_FALSE(same.empty());
      fewest = std::min(fewest, same.mapped());
    }
    if (breach.kind != BreachKind::unreachable) expect_route(breach, fewest, game, board);
  }
  EXPECT_EQ(left, Offending());

  const CheckResult allowed = check(maze, {.allow = {allowance_for(maze)}});
  EXPECT_EQ(allowed.verdict, game.shortest() < 0 ? Verdict::unsolvable : Verdict::clean);
  EXPECT_EQ(allowed.breach_count + allowed.unused_allowances.size(), 0);
}

TEST(Questions, AgreeWithTheTwinOnEveryTrait) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    for (int round = 0; round < (MAZELINT_SAMPLING == 1 ? 30 : 3); ++round) {
      twin::Board board = random_level(random, 1 + below(random, 14), 2 + below(random, 9));
      if (below(random, 5) == 0) add_water(random, board);
      const int rarity = 3 + below(random, 20);
      const bool asks_for_keys = below(random, 2) == 0;
      for (twin::Square& square : board.squares) {
        square.visit = below(random, rarity) == 0;
        square.off_limits = below(random, rarity) == 0;
        if (asks_for_keys && below(random, rarity) == 0) square.after = below(random, 3);
      }
      expect_breaches(board, round % 3 == 0 ? 1 : 65536);
    }
  });
}

std::vector<std::pair<Cell, std::uint64_t>> breaches_of(const Maze& maze,
                                                        const CheckOptions& options = {}) {
  std::vector<std::pair<Cell, std::uint64_t>> all;
  for (const Breach& breach : check(maze, options).breaches)
    all.emplace_back(breach.cell, breach.size);
  return all;
}

TEST(Questions, ListTheLargestGroupsFirst) {
  const Maze maze = Maze::from_rows({"SE#c#cc#c", "######c##"}, {{'c', "visit"}});
  EXPECT_EQ(breaches_of(maze, {.max_traps = 2}),
            (std::vector<std::pair<Cell, std::uint64_t>>{{{5, 0}, 3}, {{3, 0}, 1}}));
  EXPECT_EQ(check(maze, {.max_traps = 2}).breach_count, 3);
}

TEST(Questions, DoNotVisitASolidThingFromTheOtherSideOfTheMap) {
  Rows rows(9, "########");
  rows.front() = "######SE";
  rows.back() = "c#######";
  EXPECT_EQ(breaches_of(Maze::from_rows(rows, {{'c', "wall visit"}})),
            (std::vector<std::pair<Cell, std::uint64_t>>{{{0, 8}, 1}}));
}

TEST(Questions, AllowAGroupOnlyWhileItHasNotGrown) {
  const CheckOptions known{.allow = {allowance_for(Maze::from_rows({"SE#cc."}, {{'c', "visit"}}))}};
  EXPECT_EQ(check(Maze::from_rows({"SE#.c#"}, {{'c', "visit"}}), known).verdict, Verdict::clean);
  EXPECT_EQ(check(Maze::from_rows({"SE#.cc"}, {{'c', "visit"}}), known).verdict, Verdict::broken);
}

TEST(Questions, KeepTheAllowedCellsOfASummaryOnRequest) {
  const Maze maze = Maze::from_rows({"S.E", "#v#"});
  const CheckResult result =
      check(maze, {.summary = true, .allow = {allowance_for(maze)}, .keep_cells = true});
  EXPECT_TRUE(result.allowed.contains({1, 1}));
}

TEST(Questions, TakeAnEdgeAsOpenOnlyWhereNothingLiesBeyondIt) {
  const std::map<char, std::string> legend{{'m', "warp=b:0,1 warp_when=up"}, {'w', "warp=b:0,1"}};
  const World world(
      {{"a", Maze::from_rows({"#m#w#..#", "#S......", "######E#"}, legend), {}, Cell{0, 0}},
       {"b", Maze::from_rows({"##", ".#", "##"}), {}, Cell{8, 0}}});
  EXPECT_TRUE(breaches_of(world.maze()).empty());
  const CheckResult result = check(world.maze(), {.open_edges = true});
  ASSERT_EQ(result.breaches.size(), 1);
  EXPECT_EQ(result.breaches[0].cells, (std::vector<Cell>{{5, 0}, {6, 0}}));
  EXPECT_EQ(result.breaches[0].side, Direction::up);
}

TEST(Questions, AreAskedOfAWallThatAWarpLeadsInto) {
  const auto breaches = [](const std::string& traits) {
    const World world({{"a", Maze::from_rows({"ESw", "###"}, {{'w', "warp=b:0,0"}})},
                       {"b", Maze::from_rows({"Xw"}, {{'X', traits}, {'w', "warp=a:1,0"}})}});
    return check(world.maze()).breach_count;
  };
  EXPECT_EQ(breaches("wall"), 0);
  EXPECT_EQ(breaches("wall visit"), 0);
  EXPECT_EQ(breaches("wall off_limits"), 1);
}

TEST(Questions, AWorldListsItsLargestTrapsInTheOrderOfTheirRoutes) {
  const World world({{"a", Maze::from_rows({"S.......E", "#v#v#v#v#", "#####.#.#", "#######.#"})}});
  const CheckResult result = check(world.maze(), {.max_traps = 2});
  ASSERT_EQ(result.traps.size(), 2);
  EXPECT_EQ(std::pair(result.traps[0].size, result.traps[1].size),
            (std::pair<std::uint64_t, std::uint64_t>(2, 3)));
  EXPECT_TRUE(result.traps_truncated);
}

}  // namespace
}  // namespace mazelint::test
