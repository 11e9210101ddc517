// A program as a user of version 1.0 wrote it, with the whole public API. It must compile and pass
// in every later release: add tests below, but never edit one. JSON fields, flags, config keys and
// generated maps are pinned in cli/compatibility.md.

#include <gtest/gtest.h>

#include <fstream>
#include <mazelint/check.hpp>
#include <mazelint/draw.hpp>
#include <mazelint/error.hpp>
#include <mazelint/maze.hpp>
#include <mazelint/read.hpp>
#include <mazelint/solve.hpp>
#include <mazelint/tile.hpp>

namespace {

using namespace mazelint;
using Cells = std::vector<Cell>;
using Names = std::vector<std::string>;

Maze cellar() {
  return Maze::from_rows({"k.S", "##v", "ED."}, {{'k', "key=red"}, {'D', "door=red"}});
}

TEST(Version1, Tiles) {
  Directions sides{Direction::up, Direction::left};
  sides.add(Direction::down);
  sides.remove(Direction::left);
  EXPECT_TRUE(sides.contains(Direction::down) && !sides.contains(Direction::right) &&
              !sides.empty());
  const Tile tile{.wall = false,
                  .exit_to = sides,
                  .enter_from = Directions::all(),
                  .thin_walls = {},
                  .start = true,
                  .goal = true,
                  .ice = true,
                  .respawn = false,
                  .teleport = "t",
                  .names = {"n"},
                  .keys = {"k"},
                  .doors = {"d"}};
  EXPECT_EQ(parse_tile("exit_to=up,down start goal ice teleport=t name=n key=k door=d"), tile);
  EXPECT_LT((Cell{.x = 5, .y = 0}), (Cell{0, 1}));
}

TEST(Version1, Mazes) {
  const Maze maze = Maze::from_tiles(2, 1, {{.start = true}, {.goal = true}});
  EXPECT_EQ((Cell{maze.width(), maze.height()}), (Cell{2, 1}));
  EXPECT_EQ(maze.starts(), Cells{maze.origin()});
  EXPECT_TRUE(maze.contains({1, 0}) && maze.tile(maze.goals().at(0)).goal);
  EXPECT_EQ(maze.walk({0, 0}, "RL"), (Cells{{0, 0}, {1, 0}, {0, 0}}));
  EXPECT_FALSE(CellSet().contains({0, 0}));
}

TEST(Version1, Errors) {
  const Error made("code", "message", Place{.file = "f", .line = 1, .column = 2});
  EXPECT_STREQ(static_cast<const std::runtime_error&>(made).what(), "message");
  try {
    Maze::from_rows({"S?"});
    FAIL();
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), "unknown-glyph");
    EXPECT_EQ(error.place().column, 2);
  }
}

TEST(Version1, Check) {
  const CheckResult result = check(
      cellar(),
      CheckOptions{.summary = false, .max_traps = 5, .max_key_sets = 9, .threads = 1, .allow = {}});
  EXPECT_EQ(result.verdict, Verdict::traps);
  EXPECT_EQ(std::tuple(result.reachable_cells, result.trap_cells, result.allowed_cells,
                       result.traps_truncated),
            std::tuple(7U, 2U, 0U, false));
  EXPECT_TRUE(result.reachable.contains({2, 1}) && result.winning.contains({2, 1}) &&
              result.trapped.contains({2, 1}));
  EXPECT_TRUE(result.unreachable_goals.empty() && result.unreachable_keys.empty() &&
              result.unused_allowances.empty());

  const Trap& trap = result.traps.at(0);
  const Entry entry{.from = {2, 0}, .to = {2, 1}};
  EXPECT_EQ(std::tuple(trap.size, trap.cells, trap.route, trap.entry_count),
            std::tuple(2U, Cells{{2, 1}, {2, 2}}, "D", 1U));
  EXPECT_EQ((Cells{trap.top_left, trap.bottom_right, trap.start}), (Cells{{2, 1}, {2, 2}, {2, 0}}));
  EXPECT_EQ(std::tuple(trap.keys, trap.missing_keys), std::tuple(Names{}, Names{"red"}));
  EXPECT_TRUE(trap.entry == entry && trap.entries == std::vector{entry} && !trap.allowed);

  const CheckResult allowed =
      check(cellar(), {.allow = {Allowance{.entries = {entry}, .reason = "why"}}});
  EXPECT_TRUE(allowed.verdict == Verdict::clean && allowed.allowed.contains({2, 2}));

  const CheckResult blocked = check(Maze::from_rows({"S.#E"}));
  const Approach approach = blocked.approach.value_or(Approach{});
  EXPECT_EQ(blocked.verdict, Verdict::unsolvable);
  EXPECT_EQ(std::tuple(approach.cell, approach.goal, approach.start, approach.route),
            std::tuple(Cell{1, 0}, Cell{3, 0}, Cell{0, 0}, "R"));
}

TEST(Version1, Solve) {
  const SolveResult result = solve(
      cellar(),
      SolveOptions{.summary = false, .heading = Direction::up, .max_key_sets = 9, .threads = 1});
  const Path path = result.shortest.value_or(Path{});
  EXPECT_EQ(std::tuple(path.moves, path.start, path.route), std::tuple(8U, Cell{2, 0}, "LLRRDDLL"));
  const Walk& walk = result.left;
  EXPECT_TRUE(walk.outcome == Outcome::arrived && walk.moves == 8 && walk.loop_moves == 0 &&
              walk.heading == Direction::up);
  EXPECT_EQ(std::tuple(walk.start, walk.end, walk.route),
            std::tuple(Cell{2, 0}, Cell{0, 2}, "LLRRDDLL"));
  EXPECT_EQ(solve(Maze::from_rows({"S#E"})).right.outcome, Outcome::stuck);
  EXPECT_EQ(solve(Maze::from_rows({"S.#E"})).right.outcome, Outcome::loops);
}

TEST(Version1, Read) {
  const std::filesystem::path folder = testing::TempDir() + "mazelint-version-1";
  std::filesystem::create_directories(folder / "maps");
  std::ofstream(folder / "mazelint.toml") << "[legend]\n'~' = 'ice'\n[[allow]]\nreason = 'why'\n";
  std::ofstream(folder / "maps/map.txt") << "Title line\n.~x.\n";
  const ReadOptions options{.format = Format::automatic,
                            .starts = {{0, 0}},
                            .goals = {{3, 0}},
                            .tiles = {{"x", "floor"}},
                            .config = find_config(folder / "maps"),
                            .level = std::nullopt,
                            .max_cells = 100,
                            .cell_size = 0,
                            .invert = false,
                            .starts_as_goals = false};
  const Map map = read_file(folder / "maps/map.txt", options).at(0);
  std::filesystem::remove_all(folder);
  EXPECT_TRUE(map.maze.tile({1, 0}).ice && map.format == Format::text && !map.level &&
              map.warnings.empty() && map.source);
  EXPECT_EQ(map.allow.at(0).reason, "why");
  const Remark& note = map.notes.at(0);
  EXPECT_TRUE(note.code == "skipped-title" && !note.message.empty() && !note.cell);
  EXPECT_EQ(read_bytes("1 3\nS+T\n").at(0).format, Format::csp);
  for (const Format format : {Format::poj, Format::lattice, Format::maz, Format::num,
                              Format::movingai, Format::png, Format::tiled, Format::ldtk}) {
    EXPECT_THROW(read_bytes("S.E", {.format = format}), Error);
  }
}

TEST(Version1, Draw) {
  EXPECT_TRUE(
      draw(cellar(), check(cellar()), DrawOptions{.format = PictureFormat::svg, .title = "t"})
          .starts_with("<svg"));
  EXPECT_TRUE(
      draw(cellar(), solve(cellar()), {.format = PictureFormat::png}).starts_with("\x89PNG"));
}

}  // namespace
