// Several maps as one: the engine against its twin.

#include "mazelint/world.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "support/compare.hpp"
#include "support/in_brief.hpp"
#include "support/one_rule.hpp"
#include "support/random_level.hpp"
#include "support/seeds.hpp"

namespace mazelint::test {
namespace {

using Names = std::vector<std::string>;

/// Three random levels, two or all of them edge to edge, with warps and door mats between them.
class RandomWorld {
 public:
  /// `fix` refuses water and the action key.
  RandomWorld(std::mt19937& random, bool is_for_fix) : random_(random), is_for_fix_(is_for_fix) {
    for (int map = 0; map < 3; ++map) add_level(map);
    maps[0].corner = Cell{};
    maps[1].corner = {levels_[0].width, below(random, 7) - 3};
    if (below(random, 2) == 0)
      maps[2].corner = {std::min(0, levels_[0].width - levels_[2].width), -levels_[2].height};
    stack_levels();
    for (int cell = 0; cell < board.size(); ++cell) find_neighbours(cell);
    const twin::Board before = board;
    const twin::Game unlinked(before);
    for (int count = below(random, 12); count > 0; --count) add_warp(before);
    while (follow_one(before, unlinked)) continue;
    settle_ends();
  }

  std::vector<WorldMap> maps;
  twin::Board board;

 private:
  void add_level(int map) {
    twin::Board level = random_level(random_, 2 + below(random_, 9), 2 + below(random_, 9));
    for (twin::Square& square : level.squares) square.coin = square.lock = -1;
    for (const int number : {3 + 2 * map, 4 + 2 * map}) {
      if (below(random_, 2) == 0)
        level.at(below(random_, level.size())).*
            (below(random_, 2) == 0 ? &twin::Square::coin : &twin::Square::lock) = number;
    }
    if (!is_for_fix_ && below(random_, 4) == 0) add_water(random_, level);
    level.at(0).wall = false;
    level.at(0).ice = true;
    maps.push_back({"map " + std::to_string(map), maze_from(level)});
    tops_.push_back(board.height);
    board.width = std::max(board.width, level.width);
    board.height += level.height + (map < 2 ? 1 : 0);
    levels_.push_back(std::move(level));
  }

  [[nodiscard]] int number(std::size_t map, Cell cell) const {
    return (tops_[map] + cell.y) * board.width + cell.x;
  }
  [[nodiscard]] Cell own_cell(int cell) const {
    return {cell % board.width,
            cell / board.width - tops_[static_cast<std::size_t>(board.at(cell).map)]};
  }

  void stack_levels() {
    const int size = board.size();
    board.squares.assign(static_cast<std::size_t>(size), {.wall = true, .map = -1});
    for (std::size_t map = 0; map < levels_.size(); ++map) {
      const twin::Board& level = levels_[map];
      const auto moved = [&](int cell) {
        return number(map, {cell % level.width, cell / level.width});
      };
      for (int cell = 0; cell < level.size(); ++cell) {
        twin::Square& square = board.at(moved(cell)) = level.at(cell);
        square.map = static_cast<int>(map);
        if (square.teleport >= 0) square.teleport = moved(square.teleport);
      }
    }
  }

  void find_neighbours(int cell) {
    if (board.at(cell).map < 0) return;
    const WorldMap& own = maps[static_cast<std::size_t>(board.at(cell).map)];
    for (std::size_t side = 0; side < 4; ++side) {
      const Cell next{own_cell(cell).x + std::array{0, 1, 0, -1}[side],
                      own_cell(cell).y + std::array{-1, 0, 1, 0}[side]};
      for (std::size_t map = 0; map < maps.size(); ++map) {
        const std::optional<Cell> corner = maps[map].corner;
        if (!own.corner || !corner || &maps[map] == &own) continue;
        const Cell there{next.x + own.corner->x - corner->x, next.y + own.corner->y - corner->y};
        if (maps[map].maze.contains(there)) board.at(cell).seam[side] = number(map, there);
      }
    }
  }

  void add_warp(const twin::Board& before) {
    const int from = below(random_, board.size());
    const int to = below(random_, board.size());
    if (before.at(from).map < 0 || before.at(to).map < 0 || !warps_.insert(from).second) return;
    int when = below(random_, 7);
    if (when == 4 && is_for_fix_) ++when;
    maps[static_cast<std::size_t>(before.at(from).map)].warps.emplace_back(
        own_cell(from),
        Warp{when < 4 ? std::optional(static_cast<Direction>(when)) : std::nullopt,
             "MAP " + std::to_string(before.at(to).map) + ".tmx:" + std::to_string(own_cell(to).x) +
                 "," + std::to_string(own_cell(to).y),
             when == 4});
    waiting_.push_back({from, when, to});
  }

  /// On a wall that no jump lands in, only a door mat works, for a player whom a warp has put
  /// there.
  bool follow_one(const twin::Board& before, const twin::Game& game) {
    const auto next = std::ranges::find_if(waiting_, [&](const std::array<int, 3>& link) {
      return !before.at(link[0]).wall || game.is_behind_a_ledge(link[0]) ||
             (link[1] < 5 && !board.at(link[0]).wall);
    });
    if (next == waiting_.end()) return false;
    const auto [from, when, to] = *next;
    waiting_.erase(next);
    twin::Square& square = board.at(from);
    (when < 5 ? square.mat[static_cast<std::size_t>(when)] : square.teleport) = to;
    square.goal = false;
    if (const twin::Square wall = board.at(to); wall.wall)
      board.at(to) = {.entry = {},
                      .thin_wall = wall.thin_wall,
                      .teleport = game.is_behind_a_ledge(to) ? wall.teleport : -1,
                      .key = wall.key,
                      .drop = wall.drop,
                      .toggle = wall.toggle,
                      .coin = wall.coin,
                      .jump = wall.jump,
                      .visit = wall.visit,
                      .off_limits = wall.off_limits,
                      .after = wall.after,
                      .mat = wall.mat,
                      .seam = wall.seam,
                      .map = wall.map};
    return true;
  }

  void settle_ends() {
    if (std::ranges::any_of(board.squares, &twin::Square::goal)) return;
    for (twin::Square& square : board.squares) square.goal = square.start;
  }

  std::mt19937& random_;
  bool is_for_fix_;
  std::vector<twin::Board> levels_;
  std::vector<int> tops_;
  std::set<int> warps_;
  std::vector<std::array<int, 3>> waiting_;  ///< From, when and to.
};

TEST(World, AgreesWithEveryTraitAndLinkMixed) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    for (int round = 0; round < 3; ++round) {
      const RandomWorld world(random, false);
      ASSERT_EQ(difference(World(world.maps).maze(), world.board), "");
    }
  });
}

TEST(World, HoldsAKeyAsIfItLayOnEveryStart) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    twin::Board board = random_level(random, 2 + below(random, 9), 2 + below(random, 9));
    for (twin::Square& square : board.squares) {
      if (square.start) square.key = -1;
      if (square.drop == 0) square.drop = -1;
      if (square.toggle == 0) square.toggle = -1;
    }
    const World holding({{"a", maze_from(board)}}, {.have = {"0"}});
    for (twin::Square& square : board.squares) square.key = square.start ? 0 : square.key;
    const twin::Game game(board);
    const CheckResult result = check(holding.maze());
    ASSERT_EQ(result.reachable_cells, game.reachable_cells());
    ASSERT_EQ(result.verdict == Verdict::unsolvable, game.shortest() < 0);
    if (game.shortest() < 0) return;
    ASSERT_EQ(result.trap_cells, game.trap_cells());
    ASSERT_EQ(solve(holding.maze()).shortest.value_or(Path{}).moves, game.shortest());
  });
}

TEST(World, IsFloodedAndFixedByTheRuleForAMove) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    const World world(RandomWorld(random, true).maps);
    expect_floods_to_follow_move(world.maze());
    expect_fix_to_follow_move(world.maze(), random);
  });
}

WorldMap room(const std::string& name, const Rows& rows, const std::string& warp = "") {
  return {name, Maze::from_rows(rows, {{'w', warp}, {'*', ""}})};
}

TEST(World, IsNotAsWideAsItsWidestMap) {
  constexpr int kMaps = 2000;
  constexpr std::size_t kWidth = 1'000'000;  // As a rectangle, it would have 4,000 million cells.
  std::vector maps{room("road", {"S" + std::string(kWidth - 2, '.') + "w"}, "warp=0:0,0")};
  for (int map = 0; map < kMaps; ++map)
    maps.push_back(room(std::to_string(map), {map + 1 < kMaps ? ".w" : ".E"},
                        "warp=" + std::to_string(map + 1) + ":0,0"));
  const CheckResult result = check(World(maps).maze(), {.max_memory = 1U << 25U});
  EXPECT_EQ(result.verdict, Verdict::clean);
  EXPECT_TRUE(result.unreachable_maps.empty());
}

TEST(World, FindsAddresses) {
  const World world({room("a/Hall", {".S*"}), room("b/hall", {"..", ".."}), room("b/v1.2", {"."})});
  EXPECT_EQ(world.names(), (Names{"Hall", "hall", "v1.2"}));
  const auto at = [&](const char* place) { return world.locate(world.find(place)); };
  EXPECT_EQ(at("a/hall"), (Location{0, {1, 0}}));
  EXPECT_EQ(at("../A\\HALL.tmx:*"), (Location{0, {2, 0}}));
  EXPECT_EQ(at("game/b/hall: 1.0, 1"), (Location{1, {1, 1}}));
  EXPECT_EQ(at("elsewhere/v1.2:0,0"), (Location{2, {0, 0}}));
  for (const auto& [place, fault] :
       std::map<std::string, std::string>{{"hall:0,0", "ambiguous-map"},
                                          {"attic", "no-such-place"},
                                          {"b/hall", "no-such-place"},
                                          {"b/hall:.", "no-such-place"},
                                          {"v1.2:0,99999999999", "off-map"}}) {
    EXPECT_EQ(fault_of([&, name = place] { static_cast<void>(world.find(name)); }), fault) << place;
  }
  EXPECT_EQ(fault_of([&] { static_cast<void>(world.locate({0, 1})); }), "off-map");
}

TEST(World, WarnsOfBrokenLinksThatCannotBeReached) {
  const auto warnings = [](const std::string& traits) {
    return codes(World({room("a", {"SE#w"}, traits)}).warnings());
  };
  EXPECT_EQ(warnings("warp=a:0,0"), "");
  EXPECT_EQ(warnings("warp=b warp_when=up,down"), "warp-no-target");
  EXPECT_EQ(warnings("warp=a:4,0"), "warp-off-map");
  EXPECT_EQ(warnings("warp=a:2,0"), "warp-into-wall");
  EXPECT_EQ(warnings("wall warp=b"), "");
}

TEST(World, SpellsATileWithSeveralWarpsSoThatItReadsBack) {
  for (const char* traits :
       {"warp=b warp_when=up,down", "warp=b warp_when=up warp=c warp_when=down"}) {
    const Tile tile = parse_tile(traits);
    EXPECT_EQ(tile.warps.size(), 2) << traits;
    EXPECT_EQ(parse_tile(to_string(tile)), tile) << traits;
  }
}

TEST(World, SettlesItsEnds) {
  const std::vector maps{room("a", {"S.w"}, "goal warp=b"), room("b", {"S.E"}), room("c", {"E#"})};
  const World marked(maps);
  EXPECT_EQ(marked.maze().goals(), (std::vector{marked.find("b:2,0"), marked.find("c:0,0")}));
  EXPECT_EQ(codes(marked.warnings()), "several-ends several-ends");
  EXPECT_EQ(codes(World(maps, {{"a"}, {"b:E"}}).warnings()), "");
  EXPECT_EQ(codes(World({maps[0]}).notes()), "starts-as-goals");
  EXPECT_EQ(fault_of([&] { static_cast<void>(World({maps[2]})); }), "no-start");
  EXPECT_EQ(fault_of([&] { static_cast<void>(World(maps, {{"c:1,0"}})); }), "on-wall");
  EXPECT_EQ(fault_of([&] { static_cast<void>(World(maps, {.max_cells = 7})); }), "too-large");
}

}  // namespace
}  // namespace mazelint::test
