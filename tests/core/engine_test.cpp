// The engine against its naive twin.

#include <gtest/gtest.h>

#include <algorithm>
#include <future>

#include "analysis/walks/walks.hpp"
#include "maze/builder.hpp"
#include "maze/glyphs.hpp"
#include "practice/generate.hpp"
#include "support/compare.hpp"
#include "support/in_brief.hpp"
#include "support/seeds.hpp"
#include "support/tasks.hpp"

namespace mazelint::test {
namespace {

using detail::maze_of;
using detail::Problem;

constexpr std::array kSides{1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 97};
constexpr std::array kBags{"++++++++++--||..###", "+++++++++++++++++.#", "+++#", "+-|."};

/// Calls `visit(rows)` for every `stride`th CSP map of this size.
template <class Visit>
void for_each_csp_map(std::size_t width, std::size_t height, std::size_t stride, Visit visit) {
  const std::size_t cells = width * height;
  std::size_t count = cells * (cells - 1);
  for (std::size_t cell = 2; cell < cells; ++cell) count *= 5;
  Rows rows(height);
  for (std::size_t number = 0; number < count; number += stride) {
    std::string glyphs;
    std::size_t rest = number;
    for (; glyphs.size() + 2 < cells; rest /= 5) glyphs += "#+-|."[rest % 5];
    glyphs.insert(rest % (cells - 1), "S").insert(rest / (cells - 1), "T");
    for (std::size_t y = 0; y < height; ++y) rows[y] = glyphs.substr(y * width, width);
    visit(rows);
  }
}

TEST(Engine, AgreesInFullOnEveryCspMapOfUpToSixCells) {
  for (const auto& [width, height] :
       {std::pair(1U, 2U), {2, 1}, {1, 3}, {3, 1}, {2, 2}, {2, 3}, {3, 2}}) {
    for_each_csp_map(width, height, std::min(MAZELINT_SAMPLING, 3), [](const Rows& rows) {
      ASSERT_EQ(difference(maze_of(Problem::csp, rows), twin::board_of(rows, false)), "")
          << testing::PrintToString(rows);
    });
  }
}

TEST(Engine, AnswersEveryThreeByThreeCspMap) {
  for_each_csp_map(3, 3, MAZELINT_SAMPLING, [](const Rows& rows) {
    const twin::Board board = twin::board_of(rows, false);
    const twin::Game game(board);
    const CheckResult result = check(maze_of(Problem::csp, rows), {.summary = true});
    ASSERT_EQ(result.verdict == Verdict::unsolvable ? -1 : static_cast<int>(result.trap_cells),
              game.shortest() < 0 ? -1 : game.trap_cells())
        << testing::PrintToString(rows);
  });
}

Maze built_with(const detail::SimdKernels& kernels, const Rows& rows) {
  detail::Builder builder({detail::width_of(rows), detail::height_of(rows), {}},
                          detail::legend_of(csp_glyphs()), true, kernels);
  for (const std::string& row : rows) builder.add_row(row);
  return std::move(builder).finish();
}

TEST(Engine, AgreesOnEachSimdTargetWhereSidesStraddleBlocksAndVectors) {
  std::mt19937 random(1);
  for (const int width : kSides) {
    for (const int height : kSides) {
      if (width * height < 2) continue;
      const Rows rows = random_rows(random, width, height, kBags[random() % kBags.size()], 'T');
      for (const detail::SimdKernels& kernels : detail::supported_kernels()) {
        ASSERT_EQ(difference(built_with(kernels, rows), twin::board_of(rows, false)), "")
            << kernels.name << " " << width << "x" << height;
      }
    }
  }
}

#ifdef __aarch64__
TEST(Engine, UsesNeon) { EXPECT_EQ(detail::supported_kernels().front().name, "neon"); }
#endif

TEST(Engine, BuildsMazesOnThreadsThatComeAndGo) {
  for (int round = 0; round < 200; ++round) {
    const auto count = [] {
      return check(Maze::from_rows({"S~~E", "#v##", "#v##"}, {{'~', "floor"}})).trap_cells;
    };
    std::future<std::uint64_t> first = std::async(std::launch::async, count);
    std::future<std::uint64_t> second = std::async(std::launch::async, count);
    ASSERT_EQ(first.get() + second.get(), 4);
  }
}

TEST(Engine, FindsAnyUnknownByteOnEachSimdTarget) {
  const detail::SharedLegend legend = detail::legend_of(text_glyphs());
  for (const detail::SimdKernels& kernels : detail::supported_kernels()) {
    for (detail::Kind byte = 0; byte < 256; ++byte) {
      std::string row(70, '^');
      row[byte % 70] = static_cast<char>(byte);
      EXPECT_EQ(detail::Builder({70, 1, {}}, legend, true, kernels).add_row(row),
                legend->knows(byte) ? std::nullopt : std::optional<std::size_t>(byte % 70))
          << kernels.name << " " << byte;
    }
  }
}

TEST(Engine, AgreesOnTwoThreads) {
  constexpr int kWidth = 521;
  constexpr int kHeight = 515;
  static_assert(std::uint64_t{kWidth} * kHeight >= detail::kCellsWorthAThread);
  std::mt19937 random(2);
  for (const char* bag : {kBags[0], kBags[1]}) {
    const Rows rows = random_rows(random, kWidth, kHeight, bag, 'T');
    EXPECT_EQ(difference(maze_of(Problem::csp, rows), twin::board_of(rows, false), 2), "") << bag;
  }
  // Long corridors with a few drops, where the two floods meet and share their work.
  detail::Random carver(3);
  Rows rows = detail::random_poj_maze({kWidth, kHeight}, 0.2, carver);
  for (std::string& row : rows) {
    std::ranges::replace(row, 'E', 'T');
    std::ranges::replace_if(
        row, [&](char glyph) { return glyph == '.' && below(random, 300) != 0; }, '+');
  }
  ASSERT_EQ(check(maze_of(Problem::csp, rows)).verdict, Verdict::traps);
  EXPECT_EQ(difference(maze_of(Problem::csp, rows), twin::board_of(rows, false), 2), "");
}

TEST(Engine, AgreesWhereOneWayStepsAreTooManyToShareTheFlood) {
  std::mt19937 random(4);
  const Rows rows = random_rows(random, 1200, 900, "+++++++++++++++++++++++++++++-|.#", 'T');
  const twin::Board board = twin::board_of(rows, false);
  const twin::Game game(board);
  const CheckResult result = check(maze_of(Problem::csp, rows), {.summary = true});
  EXPECT_EQ(result.reachable_cells, game.reachable_cells());
  EXPECT_EQ(result.trap_cells, game.trap_cells());
}

TEST(Engine, SharesTheFloodOnEachSimdTarget) {
  std::mt19937 random(5);
  detail::Random carver(5);
  for (const int spacing : {20, 200, 5000}) {
    Rows rows = detail::random_poj_maze({523, 505}, 0.3, carver);
    for (std::string& row : rows) {
      std::ranges::replace(row, 'E', 'T');
      std::ranges::replace_if(
          row, [&](char glyph) { return glyph == '.' && below(random, spacing) != 0; }, '+');
    }
    const twin::Board board = twin::board_of(rows, false);
    const twin::Game game(board);
    for (const detail::SimdKernels& kernels : detail::supported_kernels()) {
      const CheckResult result = check(built_with(kernels, rows), {.summary = true, .threads = 2});
      EXPECT_EQ(result.reachable_cells, game.reachable_cells()) << kernels.name;
      EXPECT_EQ(result.trap_cells, game.shortest() < 0 ? 0 : game.trap_cells()) << kernels.name;
    }
  }
}

/// With the ends anywhere, so that followers may loop and the goal may be walled in.
Rows corridors_with_loose_ends(detail::Size size, std::mt19937& random) {
  detail::Random carver(random());
  Rows rows = detail::random_poj_maze(size, below(random, 3) / 4.0, carver);
  if (below(random, 3) == 0) return rows;
  for (std::string& row : rows)
    std::ranges::replace_if(row, [](char glyph) { return glyph != '#'; }, '.');
  detail::at(rows, {below(random, size.width), below(random, size.height)}) = '#';
  detail::at(rows, {1 + below(random, size.width / 2), below(random, size.height)}) = 'E';
  detail::at(rows, {size.width - 2, 1 + below(random, size.height - 2)}) = 'S';
  return rows;
}

TEST(Engine, WalksContractedCorridorsAsTheTwinDoes) {
  std::mt19937 random(6);
  for (int round = 0; round < 2000 / std::min(MAZELINT_SAMPLING, 10); ++round) {
    const detail::Size size{7 + below(random, 60), 5 + below(random, 60)};
    const Rows rows = round % 4 == 0 ? random_rows(random, size.width, size.height, "...#", 'E')
                                     : corridors_with_loose_ends(size, random);
    const Maze maze = maze_of(Problem::poj, rows);
    const twin::Board board = twin::board_of(rows, true);
    ASSERT_EQ(difference(maze, board), "") << testing::PrintToString(rows);
    SolveResult wanted = solve(maze);
    if (wanted.left.outcome == Outcome::stuck) continue;
    const detail::Grid& grid = detail::grid_of(maze);
    std::optional<detail::Corridors> graph = detail::Corridors::survey(grid, 2, 8 << round % 3, 1);
    if (!graph) FAIL() << "a two-way map was refused";
    SolveResult result = detail::walk_corridors(grid, *graph, {}, 2);
    result.left.loop_cause = wanted.left.loop_cause;
    result.right.loop_cause = wanted.right.loop_cause;
    ASSERT_EQ(difference(result, board), "") << testing::PrintToString(rows);
  }
}

TEST(Engine, CountsContractedCorridorsOnEachSimdTargetAndFromEachHeading) {
  std::mt19937 random(8);
  const auto lengths = [](const SolveResult& result) {
    return std::tuple(result.shortest.value_or(Path{UINT64_MAX}).moves, result.left.moves,
                      result.right.moves);
  };
  for (int round = 0; round < 1000 / std::min(MAZELINT_SAMPLING, 10); ++round) {
    Rows rows = corridors_with_loose_ends({7 + below(random, 90), 5 + below(random, 40)}, random);
    for (std::string& row : rows) {
      std::ranges::replace(row, '.', '+');
      std::ranges::replace(row, 'E', 'T');
    }
    const SolveOptions options{.summary = true, .heading = kDirections[random() % 4]};
    const SolveResult wanted = solve(maze_of(Problem::csp, rows), {.heading = options.heading});
    if (wanted.left.outcome == Outcome::stuck) continue;
    for (const detail::SimdKernels& kernels : detail::supported_kernels()) {
      const Maze maze = built_with(kernels, rows);
      const detail::Grid& grid = detail::grid_of(maze);
      std::optional<detail::Corridors> graph =
          detail::Corridors::survey(grid, 2, 8 << round % 5, 1);
      if (!graph) FAIL() << "a two-way map was refused";
      ASSERT_EQ(lengths(detail::walk_corridors(grid, *graph, options, 2)), lengths(wanted))
          << kernels.name << testing::PrintToString(rows);
    }
  }
}

TEST(Engine, ContractsCorridorsTooLongForAWord) {
  Rows rows(301, std::string(301, '#'));
  for (std::size_t y = 1; y < 300; ++y) {
    // It turns within each patch, so that no rim cuts it short.
    y % 2 == 1 ? void(rows[y].replace(1, 200, 200, '.'))
               : void(rows[y][y % 4 == 2 ? 200 : 1] = '.');
  }
  rows[1][1] = 'S';
  rows[299][100] = 'E';
  const Maze maze = maze_of(Problem::poj, rows);
  const detail::Grid& grid = detail::grid_of(maze);
  const auto wanted = static_cast<std::uint64_t>(twin::Game(twin::board_of(rows, true)).shortest());
  for (const bool summary : {false, true}) {
    std::optional<detail::Corridors> graph = detail::Corridors::survey(grid, 2);
    if (!graph) FAIL() << "a two-way map was refused";
    const SolveResult result = detail::walk_corridors(grid, *graph, {.summary = summary}, 2);
    EXPECT_EQ(result.shortest.value_or(Path{}).moves, wanted);
    EXPECT_EQ(result.left.moves, wanted);
  }
}

TEST(Engine, AgreesOnLargeMazesOfCorridors) {
  std::mt19937 random(7);
  for (int round = 0; round < (MAZELINT_SAMPLING == 1 ? 4 : 1); ++round) {
    const Rows rows = corridors_with_loose_ends({769, 343 + round}, random);
    const Maze maze = maze_of(Problem::poj, rows);
    ASSERT_TRUE(detail::Corridors::survey(detail::grid_of(maze), 2));
    EXPECT_EQ(difference(maze, twin::board_of(rows, true), 2), "");
  }
}

TEST(Engine, ContractsNoMapWithAOneWayStep) {
  for (const Rows& rows : {Rows{"S+.+T"}, Rows{"S", "-", "T"}, Rows{"S+++++++|T"}})
    EXPECT_FALSE(detail::Corridors::survey(detail::grid_of(maze_of(Problem::csp, rows)), 1, 8, 1));
}

Rows random_poj_rows(unsigned seed) {
  detail::Random random(seed);
  const detail::Size size = detail::random_size(Problem::poj, random);
  return detail::random_poj_maze(size, seed % 3 / 2.0, random);
}

TEST(Properties, MirroringSwapsTheHands) {
  for_many_seeds([](unsigned seed) {
    Rows rows = random_poj_rows(seed);
    const SolveResult original = solve(maze_of(Problem::poj, rows));
    for (std::string& row : rows) std::ranges::reverse(row);
    const SolveResult mirrored = solve(maze_of(Problem::poj, rows));
    ASSERT_EQ(original.left.moves, mirrored.right.moves);
    ASSERT_EQ(original.right.moves, mirrored.left.moves);
  });
}

TEST(Properties, NoFollowerBeatsTheShortestPath) {
  for_many_seeds([](unsigned seed) {
    const Rows rows = random_poj_rows(seed);
    ASSERT_EQ(difference(maze_of(Problem::poj, rows), twin::board_of(rows, true)), "");
    const SolveResult result = solve(maze_of(Problem::poj, rows));
    const std::uint64_t shortest = result.shortest.value_or(Path{UINT64_MAX}).moves;
    ASSERT_LE(shortest, result.left.moves.value_or(0));
    ASSERT_LE(shortest, result.right.moves.value_or(0));
  });
}

TEST(Properties, ABorderOfWallsChangesNoCount) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    Rows rows = random_rows(random, 2 + below(random, 40), 1 + below(random, 40), kBags[0], 'T');
    const std::string bare = detail::answer_to({Problem::csp, {rows}});
    for (std::string& row : rows) row.insert(0, "#").append("#");
    rows.insert(rows.begin(), std::string(rows[0].size(), '#'));
    rows.push_back(rows.front());
    ASSERT_EQ(detail::answer_to({Problem::csp, {rows}}), bare);
  });
}

TEST(Allowances, NeedEveryWayIn) {
  const Maze maze = Maze::from_rows({"S....E", "v#v#v#", "...#.#"});
  const Allowance first{{{{0, 0}, {0, 1}}}, "first"};
  const Allowance second{{{{2, 0}, {2, 1}}, {{3, 0}, {3, 1}}}, "second"};
  EXPECT_EQ(check(maze, {.allow = {first}}).allowed_cells, 0);

  const CheckResult result = check(maze, {.allow = {first, second}});
  EXPECT_EQ(result.allowed_cells, 5);
  EXPECT_EQ(result.trap_cells, 2);
  EXPECT_EQ(result.traps.at(0).allowed, "first");
  EXPECT_EQ(result.unused_allowances, (std::vector<Entry>{{{3, 0}, {3, 1}}}));

  const CheckResult one = check(maze, {.max_traps = 1, .allow = {first, second}});
  ASSERT_EQ(one.traps.size(), 1);
  EXPECT_FALSE(one.traps[0].allowed);
  EXPECT_TRUE(one.traps_truncated);
}

TEST(Allowances, NeverCoverATrappedStart) {
  const Maze maze = Maze::from_rows({"SE", "v#", "S#"});
  EXPECT_EQ(check(maze, {.allow = {{{{{0, 0}, {0, 1}}}, "drop"}}}).verdict, Verdict::traps);
}

}  // namespace
}  // namespace mazelint::test
