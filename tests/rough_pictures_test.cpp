// Pictures as people have them: drawn at random, roughed up, and read back.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "mazelint/report.hpp"
#include "practice/generate.hpp"
#include "support/compare.hpp"
#include "support/reading.hpp"
#include "support/sketchpad.hpp"

namespace mazelint::test {
namespace {

constexpr Paint kBlack{0, 0, 0};
constexpr Paint kWhite{255, 255, 255};
constexpr Paint kRedPaint{225, 20, 20};
constexpr Paint kGreenPaint{0, 170, 0};
constexpr Paint kBluePaint{30, 60, 255};

/// A maze of blocks, whose even rows and columns are drawn `wall` pixels thick.
struct Plan {
  Plan(std::uint64_t seed, int columns, int lines, int wall_pixels, int corridor_pixels)
      : width(2 * columns + 1),
        height(2 * lines + 1),
        wall(wall_pixels),
        corridor(corridor_pixels) {
    detail::Random random(seed);
    rows = detail::random_poj_maze({width, height}, 0.1, random);
    for (std::string& row : rows)
      std::ranges::replace_if(row, [](char glyph) { return glyph != '.'; }, '#');
  }

  void open() {
    detail::at(rows, start = {1, 0}) = detail::at(rows, goal = {width - 2, height - 1}) = '.';
  }
  [[nodiscard]] int at(int slot) const {
    return margin + slot / 2 * (wall + corridor) + slot % 2 * wall;
  }
  [[nodiscard]] Path path() const {
    Rows marked = rows;
    detail::at(marked, start) = 'S';
    detail::at(marked, goal) = 'E';
    return solve(Maze::from_rows(marked)).shortest.value_or(Path{});
  }

  [[nodiscard]] Sketchpad drawn(Paint ink = kBlack, Paint paper = kWhite) const {
    Sketchpad pad(at(width) + margin, at(height) + margin, paper);
    for (int slot = 0; slot < width * height; ++slot) {
      const int x = slot % width;
      const int y = slot / width;
      if (rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)] == '#')
        pad.fill(at(x), at(y), at(x + 1) - at(x), at(y + 1) - at(y), ink);
    }
    return pad;
  }
  /// From the middle of one slot to that of another.
  void stroke(Sketchpad& pad, Cell from, Cell to, int thickness, Paint paint) const {
    const auto edge = [&](int slot) { return (at(slot) + at(slot + 1) - thickness) / 2; };
    const int left = edge(std::min(from.x, to.x));
    const int top = edge(std::min(from.y, to.y));
    pad.fill(left, top, edge(std::max(from.x, to.x)) - left + thickness,
             edge(std::max(from.y, to.y)) - top + thickness, paint);
  }
  void draw_solution(Sketchpad& pad, int thickness, Paint paint) const {
    Cell here = start;
    for (const char move : path().route) {
      const Cell next{here.x + (move == 'R') - (move == 'L'),
                      here.y + (move == 'D') - (move == 'U')};
      stroke(pad, std::exchange(here, next), next, thickness, paint);
    }
  }

  /// Its size and its shortest path, in cells.
  [[nodiscard]] std::string answer() const {
    const std::uint64_t moves = path().moves;
    if (wall == corridor) return fmt::format("{}x{} {}", width, height, moves);
    return fmt::format("{}x{} {}", width / 2, height / 2, moves / 2 - (start.y == 0 ? 1 : 0));
  }

  int width;
  int height;
  int wall;
  int corridor;
  int margin = 0;
  Rows rows;
  Cell start{1, 1};
  Cell goal{width - 2, height - 2};
};

std::string answer_of(const Report& report) {
  if (report.error() != nullptr) return name_of(report.error()->code());
  const Maze& maze = report.map()->maze;
  return fmt::format("{}x{} {}", maze.width(), maze.height(),
                     report.solved()->shortest.value_or(Path{}).moves);
}

Report solved(const Sketchpad& pad, const ReadOptions& options = {}) {
  try {
    return lint_map(read_pixels(pad.pixels(), options), SolveOptions{});
  } catch (const Error& error) {
    return {"-", std::nullopt, error};
  }
}

Report solved(const std::string& bytes) { return lint_bytes(bytes, {SolveOptions{}}).at(0); }

void add_surroundings(std::mt19937& random, Sketchpad& pad, Paint ink) {
  if (below(random, 4) == 0) {
    for (int letter = 0; letter < 12; ++letter)
      pad.fill(8 + 3 * letter, 7 + below(random, 3), 1 + below(random, 2), 2 + below(random, 5),
               ink);
  }
  if (below(random, 4) == 0) {
    for (const int x : {0, pad.width - 2}) pad.fill(x, 0, 2, pad.height, ink);
    for (const int y : {0, pad.height - 2}) pad.fill(0, y, pad.width, 2, ink);
  }
  for (int specks = below(random, 4) == 0 ? pad.width * pad.height / 1000 : 0; specks > 0; --specks)
    pad.fill(below(random, pad.width), below(random, pad.height), 1, 1 + below(random, 2), ink);
}

/// The answer, and what was read.
std::pair<std::string, std::string> try_at_random(unsigned seed) {
  std::mt19937 random(seed);
  const bool has_blocks = below(random, 3) == 0;
  const int wall = has_blocks ? 5 + below(random, 5) : 2 + below(random, 3);
  Plan plan(seed, 5 + below(random, 8), 5 + below(random, 8), wall,
            has_blocks ? wall : 10 + below(random, 8));
  plan.margin = 20 + below(random, 15);
  const bool has_marks = below(random, 3) == 0;
  if (!has_marks) plan.open();
  const auto [ink, paper] =
      std::array{std::pair(kBlack, kWhite), std::pair<Paint, Paint>({20, 45, 105}, {245, 238, 215}),
                 std::pair<Paint, Paint>({140, 140, 140}, kWhite)}[random() % 3];
  Sketchpad pad = plan.drawn(ink, paper);
  if (has_marks) {
    plan.stroke(pad, plan.start, plan.start, plan.corridor * 2 / 3, kGreenPaint);
    plan.stroke(pad, plan.goal, plan.goal, plan.corridor * 2 / 3, kRedPaint);
  } else if (below(random, 2) == 0) {
    plan.draw_solution(pad, 2 + below(random, 2), kRedPaint);
  }
  add_surroundings(random, pad, ink);
  if (const double zoom = 0.8 + below(random, 90) / 100.0; below(random, 2) == 0)
    pad = pad.resampled(zoom, zoom * (0.97 + below(random, 7) / 100.0), 1 + below(random, 3) / 2.0);
  return {plan.answer(), answer_of(below(random, 3) == 0 ? solved(pad.jpeg(50 + below(random, 40)))
                                                         : solved(pad))};
}

TEST(RoughPictures, AreNearlyAllReadAndNoneWrongly) {
  constexpr unsigned kRounds = 200;
  unsigned refused = 0;
  for (unsigned seed = 0; seed < kRounds; ++seed) {
    const auto [wanted, read] = try_at_random(seed);
    if (read.starts_with("no-")) {
      ++refused;
    } else {
      EXPECT_EQ(read, wanted) << "seed " << seed;
    }
  }
  EXPECT_LE(refused, kRounds / 30);
}

TEST(RoughPictures, OpenInEveryFileTypeUnlessCutOff) {
  Plan plan(1, 5, 4, 2, 6);
  plan.open();
  const Sketchpad pad = plan.drawn();
  for (const std::string& bytes :
       {pad.jpeg(90), pad.bmp(), pad.netpbm(1), pad.netpbm(2), pad.netpbm(4), pad.netpbm(5)}) {
    EXPECT_EQ(answer_of(solved(bytes)), plan.answer()) << bytes.substr(0, 2);
    EXPECT_EQ(read_one(bytes).format, Format::image);
    EXPECT_EQ(refusal(bytes.substr(0, bytes.size() - 40)), "bad-image") << bytes.substr(0, 2);
    EXPECT_EQ(refusal(bytes, {.max_cells = 99}), "too-large");
  }
  EXPECT_EQ(read_one("P2\n2 3\n###\nS E").format, Format::text);
  EXPECT_EQ(fault_of([&] { read_pixels({3, 3, pad.pixels().rgba}); }), "bad-image");
}

/// Each slot of the plan is stretched to its own width and height.
Sketchpad drawn_oblong(const Plan& across, const Plan& down) {
  Sketchpad pad(across.at(across.width) + across.margin, down.at(down.height) + down.margin,
                kWhite);
  for (int slot = 0; slot < across.width * across.height; ++slot) {
    const int x = slot % across.width;
    const int y = slot / across.width;
    if (across.rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)] == '#')
      pad.fill(across.at(x), down.at(y), across.at(x + 1) - across.at(x),
               down.at(y + 1) - down.at(y), kBlack);
  }
  return pad;
}

TEST(RoughPictures, MayHaveOblongCells) {
  // The wall and the corridor across, and then down.
  const std::vector<std::array<int, 4>> shapes{{3, 33, 3, 21}, {2, 18, 2, 28}, {1, 12, 1, 30},
                                               {4, 27, 2, 15}, {12, 12, 8, 8}, {7, 7, 17, 17},
                                               {16, 16, 9, 9}, {3, 3, 2, 2}};
  for (const auto& [wall_x, corridor_x, wall_y, corridor_y] : shapes) {
    Plan across(11, 7, 6, wall_x, corridor_x);
    Plan down(11, 7, 6, wall_y, corridor_y);
    across.open();
    across.margin = down.margin = 9;
    const Sketchpad pad = drawn_oblong(across, down);
    EXPECT_EQ(answer_of(solved(pad)), across.answer()) << corridor_x;
    if (corridor_y < 4) continue;
    EXPECT_EQ(answer_of(solved(pad.resampled(1.13, 1.13, 1).jpeg(80))), across.answer())
        << corridor_x;
  }
}

TEST(RoughPictures, SayHowOblongTheCellsAre) {
  Plan plan(12, 6, 5, 4, 4);
  plan.open();
  const Map map = read_pixels(plan.drawn().resampled(3, 2, 0).pixels());
  EXPECT_EQ(map.assumptions.at(0).message.text(),
            "read the picture as 13 by 11 cells, each a block of 12 by 8 pixels, and took the dark "
            "parts as walls");
}

TEST(RoughPictures, TakeACellTwiceAsWideAsTallForOne) {
  for (const auto& [wall, size] : {std::pair(8, "13x11 "), {2, "6x5 "}}) {
    Plan across(13, 6, 5, wall == 8 ? 16 : 2, wall == 8 ? 16 : 18);
    across.open();
    const std::string read = answer_of(solved(drawn_oblong(across, Plan(13, 6, 5, wall, 8))));
    EXPECT_TRUE(read.starts_with(size)) << read;
  }
}

TEST(RoughPictures, PairOneMarkWithOneOpening) {
  for (const int wall : {2, 12}) {
    Plan plan(14, 5, 5, wall, 12);
    detail::at(plan.rows, {1, 0}) = '.';
    const auto marked = [&](Paint paint) {
      Sketchpad pad = plan.drawn();
      plan.stroke(pad, {5, 5}, {5, 5}, 8, paint);
      return pad;
    };
    const auto ends = [](const Report& report) {
      if (report.error() != nullptr) return std::vector<Cell>();
      return std::vector{report.map()->maze.starts().at(0), report.map()->maze.goals().at(0)};
    };
    const Cell opening{wall == 2 ? 0 : 1, 0};
    const Cell mark = wall == 2 ? Cell{2, 2} : Cell{5, 5};
    EXPECT_EQ(ends(solved(marked(kRedPaint))), (std::vector{opening, mark}));
    EXPECT_EQ(ends(solved(marked(kRedPaint).jpeg(70))), (std::vector{opening, mark}));
    EXPECT_EQ(ends(solved(marked(kBluePaint))), (std::vector{opening, mark}));
    EXPECT_EQ(ends(solved(marked(kGreenPaint))), (std::vector{mark, opening}));
    EXPECT_EQ(ends(solved(marked(kRedPaint), {.starts = {mark}})), (std::vector{mark, opening}));
    EXPECT_EQ(answer_of(solved(plan.drawn())), "no-start");
    if (wall != 2) continue;
    Sketchpad lettered = marked(kRedPaint);
    plan.stroke(lettered, {7, 3}, {7, 3}, 3, kBlack);
    EXPECT_EQ(answer_of(solved(lettered)), "no-start") << "the letter may be the start";
  }
}

TEST(RoughPictures, TellTheEndsByTheirColours) {
  const auto start_with = [](Paint first, Paint second, bool has_openings) {
    Plan plan(2, 5, 5, 2, 10);
    if (has_openings) plan.open();
    Sketchpad pad = plan.drawn();
    plan.stroke(pad, {3, 3}, {3, 3}, 6, first);
    plan.stroke(pad, {7, 7}, {7, 7}, 6, second);
    const Report report = solved(pad);
    return report.map() != nullptr ? report.map()->maze.starts().at(0).x : -1;
  };
  EXPECT_EQ(start_with(kRedPaint, kBluePaint, true), 3);
  EXPECT_EQ(start_with(kBluePaint, kGreenPaint, true), 3);
  EXPECT_EQ(start_with(kBluePaint, kBluePaint, false), 1);
  EXPECT_EQ(start_with(kBluePaint, kBluePaint, true), 0);
  EXPECT_EQ(start_with(kRedPaint, kWhite, false), -1) << "one mark rules out the micromouse ends";
}

TEST(RoughPictures, TakeASecondColourOfWallsAndLinesBetweenAllBlocks) {
  for (const int wall : {2, 8}) {
    Plan plan(3, 6, 5, wall, 8);
    plan.open();
    Sketchpad pad = plan.drawn();
    pad.fill(0, 0, wall, pad.height, kRedPaint);
    EXPECT_EQ(answer_of(solved(pad)), plan.answer()) << wall;
  }
  for (const Paint rule : {kBlack, kWhite, Paint{200, 200, 200}, Paint{120, 120, 120}}) {
    Plan plan(4, 5, 4, 12, 12);
    plan.open();
    Sketchpad pad = plan.drawn();
    for (int at = 0; at < pad.width; at += 12) {
      pad.fill(at, 0, 1, pad.height, rule);
      pad.fill(0, at, pad.width, 1, rule);
    }
    EXPECT_EQ(answer_of(solved(pad)), plan.answer()) << int{rule[0]};
  }
}

TEST(RoughPictures, TakeARouteInAnyToneForFloor) {
  for (const Paint paint : {kBlack, Paint{90, 90, 90}, Paint{128, 128, 128}, kBluePaint}) {
    Plan plan(8, 7, 6, 2, 18);
    plan.open();
    Sketchpad pad = plan.drawn();
    plan.draw_solution(pad, 2, paint);
    EXPECT_EQ(answer_of(solved(pad)), plan.answer()) << int{paint[0]};
  }
}

TEST(RoughPictures, NeverFallBackOnTheMouseBesideAPaleMarkOrARoute) {
  const Plan plan(9, 6, 6, 2, 18);
  Sketchpad pale = plan.drawn();
  Sketchpad routed = pale;
  EXPECT_NE(answer_of(solved(pale)), "no-start");
  plan.stroke(pale, {1, 1}, {1, 1}, 18, {215, 215, 215});
  plan.draw_solution(routed, 3, kRedPaint);
  EXPECT_EQ(answer_of(solved(pale)), "no-start");
  EXPECT_EQ(answer_of(solved(routed)), "no-start");
}

TEST(RoughPictures, LoseTheTicksOfAPlotAndAdviseOnLightWalls) {
  Plan plan(10, 8, 8, 12, 12);
  plan.margin = 25;
  Sketchpad plot = plan.drawn();
  for (int at = 31; at < plot.height - 25; at += 30) plot.fill(18, at, 7, 1, kBlack);
  plan.margin = 0;
  Sketchpad light = plan.drawn(kWhite, kBlack);
  for (const auto& [cell, paint] : {std::pair(plan.start, kGreenPaint), {plan.goal, kRedPaint}}) {
    plot.fill(25 + plan.at(cell.x), 25 + plan.at(cell.y), 12, 12, paint);
    plan.stroke(light, cell, cell, 12, paint);
  }
  EXPECT_EQ(answer_of(solved(plot)), plan.answer());
  const Report refused = solved(light);
  ASSERT_NE(refused.error(), nullptr);
  EXPECT_EQ(refused.error()->advice().at(0).option, Option::invert);
  EXPECT_EQ(answer_of(solved(light, {.invert = true})), plan.answer());
}

TEST(RoughPictures, SayWhereAWallIsInDoubt) {
  Plan plan(5, 8, 8, 2, 20);
  plan.open();
  Sketchpad pad = plan.drawn();
  pad.fill(0, plan.at(5), 2, 10, kWhite);
  const Map map = read_pixels(pad.pixels(), {.starts = {{0, 0}}, .goals = {{7, 7}}});
  ASSERT_EQ(concerns(map), "unclear-floor");
  EXPECT_EQ(map.doubts[0].remark.cell, (Cell{0, 2}));
}

TEST(RoughPictures, TakeAFractionForTheCellSize) {
  for (const int wall : {2, 8}) {
    Plan plan(6, 9, 7, wall, 8);
    plan.open();
    plan.margin = 5;
    const Sketchpad pad = plan.drawn().resampled(1.23, 1.23, 1);
    const double side = 1.23 * (wall == 8 ? 8 : 10);
    EXPECT_EQ(answer_of(solved(pad, {.cell_size = side})), plan.answer());
    EXPECT_EQ(answer_of(solved(pad, {.cell_size = side * 1.37})), "no-lattice");
  }
}

TEST(RoughPictures, AreDrawnOnWithTheWalksThatWereAskedFor) {
  Plan plan(7, 5, 5, 2, 14);
  plan.open();
  const Report report = solved(plan.drawn(), {.keep_art = true});
  const auto has = [&](const DrawOptions& options, const char* text) {
    return draw(report, options).value_or("").find(text) != std::string::npos;
  };
  EXPECT_TRUE(has({.art = true}, "<image"));
  EXPECT_FALSE(has({}, "<image"));
  EXPECT_TRUE(has({.walks = {true, false, true}}, "right hand"));
  EXPECT_FALSE(has({.walks = {true, false, true}}, "left hand"));
  EXPECT_FALSE(has({.walks = {false, false, false}}, "shortest"));
}

TEST(Advice, LeadsFromARefusedPictureToAReading) {
  Sketchpad hall(70, 50, kBlack);
  hall.fill(10, 20, 30, 20, kWhite);
  hall.fill(20, 10, 40, 20, kWhite);
  ReadOptions options{.starts = {{1, 2}}, .goals = {{5, 1}}};
  const Report refused = solved(hall, options);
  ASSERT_EQ(answer_of(refused), "no-lattice");
  const std::vector<Advice>& advice = refused.error()->advice();
  options.cell_size =
      std::stod(std::ranges::find(advice, Option::cell_size, &Advice::option)->values.at(0));
  EXPECT_EQ(answer_of(solved(hall, options)), "7x5 5");
}

}  // namespace
}  // namespace mazelint::test
