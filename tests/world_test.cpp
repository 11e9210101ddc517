// Several maps as one: the engine against its twin, and then files.

#include "mazelint/world.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "mazelint/report.hpp"
#include "support/compare.hpp"
#include "support/random_level.hpp"
#include "support/tmx.hpp"

namespace mazelint::test {
namespace {

using Names = std::vector<std::string>;
using testing::IsSubstring;

/// Three random levels, two or all of them edge to edge, with warps and door mats between them.
class RandomWorld {
 public:
  explicit RandomWorld(std::mt19937& random) : random_(random) {
    for (int map = 0; map < 3; ++map) add_level(map);
    maps[0].corner = Cell{};
    maps[1].corner = {levels_[0].width, below(random, 7) - 3};
    if (below(random, 2) == 0)
      maps[2].corner = {std::min(0, levels_[0].width - levels_[2].width), -levels_[2].height};
    stack_levels();
    for (int cell = 0; cell < board.size(); ++cell) find_neighbours(cell);
    const twin::Board before = board;
    for (int count = below(random, 12); count > 0; --count) add_warp(before);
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
    const int when = below(random_, 6);
    maps[static_cast<std::size_t>(before.at(from).map)].warps.emplace_back(
        own_cell(from),
        Warp{when < 4 ? std::optional(static_cast<Direction>(when)) : std::nullopt,
             fmt::format("MAP {}.tmx:{},{}", before.at(to).map, own_cell(to).x, own_cell(to).y)});
    if (before.at(from).wall) return;
    twin::Square& square = board.at(from);
    (when < 4 ? square.mat[static_cast<std::size_t>(when)] : square.teleport) = to;
    square.goal = false;
    if (before.at(to).wall)
      board.at(to) = {.entry = {},
                      .thin_wall = before.at(to).thin_wall,
                      .seam = before.at(to).seam,
                      .map = before.at(to).map};
  }

  void settle_ends() {
    if (std::ranges::any_of(board.squares, &twin::Square::goal)) return;
    for (twin::Square& square : board.squares) square.goal = square.start;
  }

  std::mt19937& random_;
  std::vector<twin::Board> levels_;
  std::vector<int> tops_;
  std::set<int> warps_;
};

RC_GTEST_PROP(World, AgreesWithEveryTraitAndLinkMixed, (unsigned seed)) {
  std::mt19937 random(seed);
  for (int round = 0; round < 3; ++round) {
    const RandomWorld world(random);
    RC_ASSERT(difference(World(world.maps).maze(), world.board) == std::string());
  }
}

WorldMap room(const std::string& name, const Rows& rows, const std::string& warp = "") {
  return {name, Maze::from_rows(rows, {{'w', warp}, {'*', ""}})};
}

TEST(World, FindsPlaces) {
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

TEST(World, SettlesItsEnds) {
  const std::vector maps{room("a", {"S.w"}, "goal warp=b"), room("b", {"S.E"}), room("c", {"E#"})};
  const World marked(maps);
  EXPECT_EQ(marked.maze().goals(), (std::vector{marked.find("b:2,0"), marked.find("c:0,0")}));
  EXPECT_EQ(codes(marked.warnings()), "several-ends several-ends");
  EXPECT_EQ(codes(World(maps, {{"a"}, {"b:E"}}).warnings()), "");
  EXPECT_EQ(codes(World({maps[0]}).notes()), "starts-as-goals");
  EXPECT_EQ(fault_of([&] { static_cast<void>(World({maps[2]})); }), "no-start");
  EXPECT_EQ(fault_of([&] { static_cast<void>(World(maps, {{"c:1,0"}})); }), "on-wall");
  EXPECT_EQ(fault_of([&] { static_cast<void>(World(maps, {.max_cells = 14})); }), "too-large");
}

std::vector<Report> lint_world(const MemoryFiles& files, const Names& paths = {"."}) {
  return lint_files(paths, {.read = in_memory(files), .world = WorldOptions{}});
}

std::uint64_t reached(const std::vector<Report>& reports) {
  return reports.at(0).checked() != nullptr ? reports[0].checked()->reachable_cells : 0;
}

TEST(WorldFiles, CountsAWideKeyOnceThoughItsLocksAreInAnotherFile) {
  EXPECT_EQ(reached(lint_world(
                {{"a.tmx", tmx(4, 1,
                               objects(object(R"(name="Player")") +
                                       object(R"(type="chest" x="10" width="20" height="10")") +
                                       marked(R"(x="30")", "warp=b:in")))},
                 {"b.tmx", tmx(4, 1,
                               objects(object(R"(name="in")") + marked(R"(x="10")", "lock=a") +
                                       marked(R"(x="20")", "lock=a")))},
                 {"mazelint.toml", "[[rule]]\nclass = 'chest'\nadd = 'key=a'"}})),
            5);
}

TEST(WorldFiles, KeepsTheObjectsOfTwoMapsApart) {
  const std::string button = object(R"(name="Player")", with(property("opens", "2", "object") +
                                                             property("mazelint", "key={opens}")));
  const std::string door = marked(R"(id="2" x="10")", "door={@id}");
  const std::vector<Report> reports =
      lint_world({{"a.tmx", tmx(3, 1, objects(button + door + marked(R"(x="20")", "warp=b:0,0")))},
                  {"b.tmx", tmx(3, 1, objects(door))}});
  EXPECT_EQ(reached(reports), 3);
  EXPECT_EQ(reports.at(0).checked()->unreachable_keys, Names{"object 2 of b"});
}

TEST(WorldFiles, TellsMapsOfOneNameApartByTheirFolders) {
  const std::string button = object(R"(name="Player")", with(property("opens", "2", "object") +
                                                             property("mazelint", "key={opens}")));
  const std::string door = marked(R"(id="2" x="10")", "door={@id}");
  for (const char* place : {"warp=b/room:0,0", "warp=../room.tmx:0,0"}) {
    const std::vector<Report> reports = lint_world(
        {{"b/a/room.tmx", tmx(3, 1, objects(button + door + marked(R"(x="20")", place)))},
         {"b/room.tmx", tmx(3, 1, objects(door))}});
    EXPECT_EQ(reached(reports), 3) << place;
  }
}

TEST(WorldFiles, GivesACellRuleToTheMapThatAPlaceWouldMean) {
  const auto with_wall_at = [](const std::string& place) {
    return lint_world({{"maps/cave.maze", "S.."},
                       {"maps/cave.b.maze", "..."},
                       {"spare.tmx", tmx(1, 1, "")},
                       {"mazelint.toml", "[[cell]]\nadd = 'wall'\nat = '" + place + "'"}},
                      {"maps"});
  };
  EXPECT_EQ(reached(with_wall_at("cave.b:1,0")), 3);
  EXPECT_EQ(reached(with_wall_at("levels/cave.lua:1,0")), 1);
  EXPECT_EQ(codes(with_wall_at("cave.2:1,0").at(0).map()->warnings),
            "dot-is-floor dot-is-floor unused-rule");
}

TEST(WorldFiles, KeepsAWideGateWideThoughItHasAName) {
  const std::string gate = marked(R"(x="10" width="10" height="30")", "door=red name=gate");
  EXPECT_EQ(reached(lint_world({{"a.tmx", tmx(3, 3, objects(object(R"(name="Player")") + gate))}})),
            3);
}

TEST(WorldFiles, WarnsOfABarrierThatNothingShuts) {
  const std::string things = object(R"(name="Player")") + marked(R"(x="10")", "barrier=red");
  EXPECT_EQ(codes(lint_world({{"a.tmx", tmx(2, 1, objects(things))}}).at(0).map()->warnings),
            "no-walls unwired-trait");
}

TEST(WorldFiles, LetsThePlayerOffAnExitThatIsAWarp) {
  const auto side = [](const char* to) {
    return object(R"(name="Exit" x="10")") + marked(R"(x="10")", fmt::format("warp={}:1,0", to));
  };
  const std::vector<Report> reports =
      lint_world({{"a.tmx", tmx(2, 1, objects(object(R"(name="Player")") + side("b")))},
                  {"b.tmx", tmx(2, 1, objects(side("a")))}});
  EXPECT_EQ(reached(reports), 4);
  EXPECT_EQ(reports.at(0).conclusion(), Conclusion::clean);
}

TEST(WorldFiles, JoinsTheMapsOfATiledWorld) {
  MemoryFiles files{
      {"land/x0y0.tmx", tmx(2, 1, objects(object(R"(name="Player")")))},
      {"land/x1y0.tmx", tmx(2, 1, "")},
      {"land/x3y0.tmx", tmx(2, 1, "")},
      {"cave.tmx", tmx(1, 3, "")},
      {"land/all.world",
       R"x({"maps":[{"fileName":"../cave.tmx","x":30,"y":10}],"patterns":[{"regexp":"x(\\d+)y(\\d+)","multiplierX":20}]})x"}};
  EXPECT_EQ(reached(lint_world(files, {"land/all.world"})), 7);
  EXPECT_EQ(reached(lint_world(files, {".", "land/all.world"})), 7);
  EXPECT_EQ(reached(lint_world(files)), 2);
  for (const auto& [world, fault] :
       std::map<std::string, std::string>{{R"({"patterns":[{"regexp":"(x"}]})", "bad-value"},
                                          {R"({"maps":[{"fileName":"gone.tmx"}]})", "cannot-read"},
                                          {"{}", "no-map"}}) {
    files["land/all.world"] = world;
    EXPECT_EQ(lint_world(files, {"land/all.world"}).at(0).error()->code(), fault);
  }
}

TEST(WorldFiles, GivesNoVerdictIfAMapCannotBeRead) {
  const std::vector<Report> reports =
      lint_world({{"a.maze", "S.E"}, {"b.maze", "?"}, {"c.tmx", "<map"}});
  ASSERT_EQ(reports.size(), 2);
  EXPECT_TRUE(
      std::ranges::all_of(reports, [](const Report& report) { return report.error() != nullptr; }));
}

TEST(WorldFiles, TakesCellsEndsAndAllowancesFromTheConfig) {
  MemoryFiles files{
      {"town.maze", "..\n"},
      {"pit.tmx", tmx(1, 1, "")},
      {"mazelint.toml",
       "[world]\nstart = 'town:0,0'\n[[cell]]\nat = 'Town:1,0'\nadd = 'warp=pit:0,0'\n"}};
  const Report trapped = lint_world(files).at(0);
  EXPECT_PRED_FORMAT2(IsSubstring, R"(entries = [{ from = "town:0,0", to = "pit:0,0" }])",
                      to_text(trapped));
  EXPECT_PRED_FORMAT2(IsSubstring, "pit has no known way out at all", to_text(trapped));
  EXPECT_PRED_FORMAT2(IsSubstring, R"("entry":{"from":[0,0,"town"],"to":[0,0,"pit"]})",
                      to_json(trapped));
  files["mazelint.toml"] += "[[allow]]\nentries = [{ from = 'town:0,0', to = 'pit:0,0' }]";
  EXPECT_EQ(lint_world(files).at(0).conclusion(), Conclusion::clean);
  EXPECT_EQ(sketch(lint_files({"town.maze"}, {.read = in_memory(files)}).at(0).map()->maze), ".B");
}

}  // namespace
}  // namespace mazelint::test
