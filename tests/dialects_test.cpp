// Text mazes as people have them, and whether a refusal's advice leads to an answer.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "mazelint/report.hpp"
#include "practice/generate.hpp"
#include "support/compare.hpp"
#include "support/reading.hpp"

namespace mazelint::test {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

void expect_sketches(const Cases& cases, const ReadOptions& options = {}) {
  for (const auto& [text, wanted] : cases) {
    const std::string fault = refusal(text, options);
    EXPECT_EQ(fault == "no error" ? sketch(read_one(text, options).maze) : fault, wanted) << text;
  }
}

constexpr const char* kBend = "#S##/#..#/##G#";

TEST(Dialects, ReadsArrays) {
  expect_sketches({
      {"[[1,0,1,1],[1,0,0,1],[1,1,0,1]]", kBend},
      {"{\"maze\": [\n [1,0,1,1],\n [1,0,0,1],\n [1,1,0,1]\n]}", kBend},
      {"[[1. 0. 1.\n  1.]\n [1. 0. 0.\n  1.]\n [1. 1. 0.\n  1.]]", kBend},
      {"import numpy as np\nm = np.array([[1,0,1,1], # top\n[1,0,0,1],[1,1,0,1]], dtype=int)",
       kBend},
      {"m = ((1,0,1,1),(1,0,0,1),(1,1,0,1),)", kBend},
      {"/* [[0]]\n*/ int m[3][4] = {{1,0,1,1}, // in\n{1,0,0,1},{1,1,0,1}};", kBend},
      {"String[] m = new String[] {\"# ##\", \"#  #\", \"## #\"};", kBend},
      {"[['#' ' ' '#' '#']\n ['#' ' ' ' ' '#']\n ['#' '#' ' ' '#']]", kBend},
      {"[1, 0, 1, 1]\n[1, 0, 0, 1]\n[True, True, False, True]", kBend},
      {"m = \"\"\"\n# ##\n#  #\n## #\n\"\"\"", kBend},
      {"[[1,0],\n[1,0],\n[1,", "cut-off 3:4"},
      {"[[1,0],[0,0],\n[1,12]]", "bad-row 2:4"},
      {"[[1,0],[0,0],\n[1]]", "bad-row 2:3"},
      {R"(["#","S","#","#","E","#"])", "bad-row 1:3"},
      {"[[1,0],[1,0]]\nstart = (0, 1)", "stray-text 2:1"},
      {"[[1 0]\n [0 1]\n ...\n [1 0]]", "bad-row 3:2"},
      {"level (\"one\")\nS.E\n###", "S.G/###"},
  });
}

TEST(Dialects, ReadsTables) {
  expect_sketches({
      {"1.0,0.0,1.0,1.0\n1.0,0.0,0.0,1.0\n1.0,1.0,0.0,1.0", kBend},
      {"1.00e+00 2.00e+00\n1.00e+00 3.00e+00", "#S/#G"},
      {"1.0,0.5\n1.0,0.0", "bad-row 1:5"},
      {",0,1,2,3\n0,1,0,1,1\n1,1,0,0,1\n2,1,1,0,1", kBend},
      {"   0  1  2  3\n0  1  0  1  1\n1  1  0  0  1\n2  1  1  0  1", kBend},
      {"0,1,2,3,\n1E+00,0,1,1,\n1,0,0,1,\n1,1,0,1,\n,,,,", kBend},
      {"P2\n1 0 1 1\n1 0 0 1\n1 1 0 1", kBend},
      {"A;B;C;D\n1;0;1;1\n1;0;0;1\n1;1;0;1", kBend},
      {"1\t1\t0\t1\t1\n2\t1\t0\t0\t1\n3\t1\t1\t0\t1", kBend},
      {"0,1,0,1,1,1\n1,1,0,0,1,1\n2,1,1,0,1,1", "#S###/#..##/##G##"},
      {"1,2,1,1,1,1\n1,0,0,0,3,1", "#S####/#...G#"},
      {"1 0 1 1 1 1\n2 0 0 0 0 3", "#.####/S....G"},
  });
  expect_sketches({{"0,1,2\nS,0,E", ".#~/S.G"}}, {.tiles = {{"2", "ice"}}});
}

TEST(Dialects, GivesMeaningsOnlyToGlyphsThatNobodyNamed) {
  expect_sketches({{"S.F\n###", "S.G/###"},
                   {"Fun\nS..F\n####", "S..G/####"},
                   {"S.F\n##E", "unknown-glyph 1:3"},
                   {"0 00\n0  0\n00 0", kBend},
                   {"S 0\n0 E", "S./.G"},
                   {"Ｓ．＃\n＃．Ｅ", "S.#/#.G"},
                   {"3\nS##\n. #\n#.E", "S##/..#/#.G"}});
  expect_sketches({{"S00  E", "S....G"}, {"SFE", "S~G"}},
                  {.tiles = {{"0", "floor"}, {"F", "ice"}}});
  expect_sketches({{"\u2764\ufe0f.E", "S.G"}}, {.tiles = {{"\u2764\ufe0f", "start"}}});
  for (const char* square : {"\u2b1c", "\u2b1c\ufe0f"})
    expect_sketches({{"S\u2b1c\ufe0f\u2b1cE", "S~~G"}}, {.tiles = {{square, "ice"}}});
}

TEST(Dialects, HalvesCellsThatAreTwoGlyphsWide) {
  const std::string doubled = "##########\n##S     ##\n######  ##\n## E    ##\n##########";
  expect_sketches({{doubled, "#####/#S..#/###.#/#G..#/#####"}});
  EXPECT_EQ(read_one(doubled, {.format = Format::text}).maze.width(), 10);
  EXPECT_EQ(read_one(doubled, {.tiles = {{"#", "wall"}}}).maze.width(), 10);
  EXPECT_EQ(read_one("##########\n##S     ##\n####    ##\n## E    ##\n##########").maze.width(),
            10);
}

/// The maze as text in one style. `blocks` has a wall wherever x and y are both even.
class Styles {
 public:
  explicit Styles(Rows blocks) : blocks_(std::move(blocks)) {}

  /// `glyphs` has a post's glyph for each sum of its arms: up 1, right 2, down 4 and left 8.
  [[nodiscard]] std::string drawn(const std::vector<std::string>& glyphs, int width,
                                  bool is_compact) const {
    std::string text;
    for (int y = 0; y < height(); y += is_compact ? 2 : 1, text += '\n') {
      for (int x = 0; x < std::ssize(blocks_[0]); ++x) {
        const std::size_t arms = is_wall(x, y - 1) + 2 * is_wall(x + 1, y) + 4 * is_wall(x, y + 1) +
                                 8 * is_wall(x - 1, y);
        const std::size_t line = y % 2 == 0 ? 10 : 5;
        for (int times = x % 2 == 0 ? 1 : width; times > 0; --times)
          text += is_wall(x, y) == 0 ? " " : glyphs[x % 2 + y % 2 == 0 ? arms : line];
      }
    }
    return text;
  }

  [[nodiscard]] std::string underscored() const {
    std::string text;
    for (int y = 0; y < height(); y += 2, text += '\n') {
      for (int x = 0; x < std::ssize(blocks_[0]); ++x)
        text += x % 2 == 1 ? " _"[is_wall(x, y)] : " |"[is_wall(x, y - 1)];
    }
    return text;
  }

  [[nodiscard]] std::string listed(bool is_hex) const {
    std::string text = is_hex ? "" : "  cell  ,E,W,N,S\n";
    for (int y = 1; y < height(); y += 2, text += '\n') {
      for (int x = 1; x < std::ssize(blocks_[0]); x += 2) {
        const std::array walls{is_wall(x, y - 1), is_wall(x + 1, y), is_wall(x, y + 1),
                               is_wall(x - 1, y)};
        text += is_hex ? fmt::format("{:X}", walls[0] + 2 * walls[1] + 4 * walls[2] + 8 * walls[3])
                       : fmt::format("\"({}, {})\",{},{},{},{}\n", y / 2 + 1, x / 2 + 1,
                                     1 - walls[1], 1 - walls[3], 1 - walls[0], 1 - walls[2]);
      }
    }
    return text + (is_hex ? "\n0,0\n1,1\n" : "");
  }

 private:
  [[nodiscard]] int height() const { return static_cast<int>(blocks_.size()); }
  [[nodiscard]] std::size_t is_wall(int x, int y) const {
    const bool is_inside = x >= 0 && y >= 0 && x < std::ssize(blocks_[0]) && y < height();
    return is_inside && blocks_[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)] != '.'
               ? 1
               : 0;
  }
  Rows blocks_;
};

TEST(Dialects, ReadsEveryDrawingOfThinWallsAlike) {
  const auto ascii = [](const char* post, const char* level, const char* upright) {
    std::vector<std::string> glyphs(16, post);
    glyphs[10] = level;
    glyphs[5] = upright;
    return glyphs;
  };
  const std::vector<std::string> box{"·", "╵", "╶", "└", "╷", "│", "┌", "├",
                                     "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
  const ReadOptions ends{.starts = {{0, 0}}, .goals = {{1, 1}}};
  const auto walls_of = [&](const std::string& text) {
    const Maze maze = read_one(text, ends).maze;
    std::string walls;
    for (int cell = 0; cell < maze.width() * maze.height(); ++cell) {
      const Directions sides = maze.tile({cell % maze.width(), cell / maze.width()}).thin_walls;
      for (const Direction side :
           {Direction::up, Direction::right, Direction::down, Direction::left})
        walls += sides.contains(side) ? '1' : '0';
    }
    return std::pair(maze.width(), walls);
  };
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    detail::Random random(seed);
    const int width = 9 + static_cast<int>(seed % 5) * 2;
    const Styles maze(detail::random_poj_maze({width, 11}, 0, random));
    const auto wanted = walls_of(maze.listed(true));
    ASSERT_EQ(wanted.first, width / 2);
    for (const std::string& text :
         {maze.listed(false), maze.underscored(), maze.drawn(box, 1, true),
          maze.drawn(box, 0, true), maze.drawn(box, 3, false),
          maze.drawn(ascii("+", "-", "|"), 1, false), maze.drawn(ascii("+", "-", "|"), 2, false),
          maze.drawn(ascii("*", "-", "|"), 3, false), maze.drawn(ascii("#", "-", "|"), 3, false),
          maze.drawn(ascii("+", "#", "#"), 3, false), maze.drawn(ascii("*", "*", "*"), 3, false)}) {
      ASSERT_EQ(refusal(text, ends), "no error") << text;
      ASSERT_EQ(walls_of(text), wanted) << text;
    }
  }
}

TEST(Dialects, ReadsEndsAndFaultsOfThinWalls) {
  expect_sketches({{"+-+-+\n|P T|\n+-+-+", "SG"},
                   {" _ _\n|S|E|\n|_ _|", "SG/|."},
                   {".---.---.\n| S   G |\n.---.---.", "SG"},
                   {"+-+---+\n|S|  G|\n+ +   +\n|     |\n+-+---+", "SG/|."},
                   {"+-+-+-+\n|S A G|\n+-+-+-+", "unknown-glyph 2:4"},
                   {"D7\n\n1,0\n0,0\nW", "GS"},
                   {"D7\n\n2,0\n0,0", "off-map 3:1"},
                   {"D7\nD\n\n1,0\n0,0", "bad-row 2:2"},
                   {"cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0", "GS"},
                   {"cell,E,W,N,S\n\"(1, 2)\",0,1,0,0", "cut-off"},
                   {"```json\n{\"type\": \"map\", \"layers\": []}\n```", "bad-json 2:1"}});
}

TEST(Dialects, PutAPostWhereAWallEndsInTheOpen) {
  expect_sketches({{"┌───┬───┐\n│ S │ G │\n│   ╵   │\n│       │\n└───────┘", "SG/|."},
                   {"┌───────┐\n│ S   G │\n├───╴   │\n│       │\n└───────┘", "SG/|."},
                   {"+-------+\n| S   G |\n+----   |\n|       |\n+-------+", "SG/|."},
                   {" _____\n|S __ |\n|____G|", "S../|.G"}});
  for (const char* row : {"| - + - |", "| - - - |"}) {
    const std::string text = fmt::format("+ - + - +\n|S      |\n{}\n|      G|\n+ - + - +", row);
    expect_sketches({{text, "S./|G"}});
    EXPECT_EQ(lint_bytes(text).at(0).conclusion(), Conclusion::unsolvable);
  }
}

TEST(Dialects, CloseNoGapBetweenTwoPosts) {
  expect_sketches(
      {{"+--------+\n|S       |\n+---  ---+\n|      G |\n+--------+", "unknown-glyph 3:7"},
       {"+-+-+\n|S|G|\n|   |\n| | |\n+-+-+", "unknown-glyph 4:3"},
       {"+- -+\n| S |\n+- -+\n| G |\n+- -+", "S/G"}});
}

TEST(Dialects, DoubtADashedWallAmongSolidOnes) {
  const std::string rooms = "+---+\n| S |\n+- -+\n| G |\n+---+";
  const auto under = [&](const char* answer) {
    return lint_bytes(rooms, {.read = {.assume = {{"unclear-wall", answer}}}}).at(0).conclusion();
  };
  EXPECT_EQ(lint_bytes(rooms).at(0).conclusion(), Conclusion::unchecked);
  EXPECT_EQ(under("wall"), Conclusion::unsolvable);
  EXPECT_EQ(under("floor"), Conclusion::clean);
  EXPECT_EQ(lint_bytes("+- -+\n| S |\n+- -+\n| G |\n+- -+").at(0).conclusion(),
            Conclusion::unsolvable);
}

TEST(Dialects, TakeNoMatrixOfBlocksForHexDigits) {
  expect_sketches({{"11111\n10101\n10101\n10001\n11111\n1,1\n3,3", "unknown-glyph 6:2"}});
}

ReadOptions following(const std::vector<Advice>& advice, ReadOptions options = {}) {
  for (const std::string& value : advice.at(0).values) {
    const std::vector<std::string_view> names = format_names();
    if (advice[0].option == Option::tiles)
      options.tiles[value.substr(0, value.rfind('='))] = value.substr(value.rfind('=') + 1);
    if (advice[0].option == Option::format)
      options.format = static_cast<Format>(std::ranges::find(names, value) - names.begin());
  }
  return options;
}

constexpr const char* kHook = "#####/#S..#/###.#/#G..#/#####";

TEST(Legends, AreToldByAClosedFrame) {
  for (const char* text :
       {"XXXXX\nXsOOX\nXXXOX\nXeOOX\nXXXXX", "▓▓▓▓▓\n▓☺░░▓\n▓▓▓░▓\n▓★░░▓\n▓▓▓▓▓",
        "9,9,9,9,9\n9,5,7,7,9\n9,9,9,7,9\n9,6,7,7,9\n9,9,9,9,9",
        "=====\n=S  =\n=== =\n=$  =\n=====", "WWWWW\nWSPPW\nWWWPW\nWEPPW\nWWWWW",
        "墙墙墙墙墙\n墙起路路墙\n墙墙墙路墙\n墙终路路墙\n墙墙墙墙墙",
        "00000\n0S..0\n000.0\n0E..0\n00000", "5\n5\nXXXXX\nXS  X\nXXX X\nXF  X\nXXXXX",
        "#####\n#s--#\n###-#\n#g--#\n#####",
        "XXXXXXXXXX\nXXS     XX\nXXXXXX  XX\nXX E    XX\nXXXXXXXXXX"}) {
    expect_sketches({{text, kHook}});
    const Report report = lint_bytes(text).at(0);
    EXPECT_EQ(verdict_of(report).word.text(),
              "clean, assuming that the characters mean what was guessed")
        << text;
  }
  expect_sketches({{"#-##\n#--#\n##-#", kBend},
                   {"0100\n0110\n0010", kBend},
                   {"0000000\n0211110\n0000010\n0111110\n0100000\n0111130\n0000000",
                    "#######/#S....#/#####.#/#.....#/#.#####/#....G#/#######"}});
}

TEST(Legends, AreADoubtWhereNothingTells) {
  for (const char* text :
       {"AOXO\nXOXX\nOOOX\nXXOB", "S *\n** \n  E", "OOOOOOO\nOSXOXEO\nOOOOOOO",
        "______\n_SXXX_\n___X__\n_XXXE_\n______\n", "000000\n0S1110\n000100\n0111E0\n000000",
        "SOOOOO\nOXXXXO\nOOOOXO\nOXXXXO\nOOOOOE", "0000000\n0111110\n0S000E0\n0111110\n0000000"}) {
    const Report report = lint_bytes(text, {SolveOptions()}).at(0);
    ASSERT_EQ(report.conclusion(), Conclusion::unchecked) << text;
    EXPECT_EQ(report.doubts()[0].remark.code, Code::which_is_wall);
    const ReadOptions other = following(report.doubts()[0].choices.at(1).options);
    EXPECT_TRUE(lint_bytes(text, {SolveOptions(), other}).at(0).doubts().empty()) << text;
  }
}

TEST(Legends, TakeWhatIsDrawnAmongSpacesForWalls) {
  for (const char ink : {'x', '*', '.'}) {
    std::string text = "x xx x\nS x  x\nx    x\n  x ux";
    std::ranges::replace(text, 'x', ink);
    expect_sketches({{text, "#.##.#/S.#..#/#....#/..#.G#"}});
  }
}

TEST(Margins, AreADoubtIfTheOnlyRouteLeadsThroughOne) {
  for (const char* text :
       {"S  #   \n   #   \n   #  E\n       \n", "       \nS  #   \n   #   \n   #  E",
        "  S   \n#####  \n  E   ", "   S  \n #####\n   E  "}) {
    const Report report = lint_bytes(text).at(0);
    ASSERT_EQ(report.conclusion(), Conclusion::unchecked) << text;
    EXPECT_EQ(report.doubts()[0].remark.code, Code::blank_margin);
  }
  EXPECT_EQ(
      lint_bytes("  #####  \n  S # #  \n  ### #  \n  E   #  \n  #####  \n").at(0).conclusion(),
      Conclusion::unsolvable);
}

TEST(Surroundings, ThatGiveTheEndsAreNotOverruled) {
  const std::string maze = "# #####\n#     #\n##### #\n";
  expect_sketches({{maze + "2 1\n3 1", "stray-text 5:1"},
                   {"1 1\n" + maze, "stray-text 1:1"},
                   {maze + "\nThe start is at 3, 1.", "no-start 1:1"}});
  for (const std::string& text :
       {"Start at 3, 1 and walk\n" + maze, std::string("start = (1, 1)\nm = [[1,0,1],[1,0,1]]"),
        std::string("+ +-+\n|   |\n+-+ +\n\nThe start is at 1, 0.")})
    EXPECT_TRUE(refusal(text).starts_with("no-start")) << text;
  for (const char* text :
       {"start = (1, 1); m = [[1,0,1],\n[1,0,1]]", "[[1,0,1],\n[1,0,1]]\n# (1, 1) is the start",
        "[[1,0,1], # start at 1, 1\n[1,0,1]]", "{{1,0,1},\n{1,0,1}}; /* 起点 (1, 1) */",
        "{ // startX 1, startY 1\n{1,0,1},{1,0,1}}",
        "start 0,0 goal 0,1\ncell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0"})
    EXPECT_TRUE(refusal(text).starts_with("no-start")) << text;
  for (const char* title : {"Legend of the keep, level 12\n", "Maze 21 (find the exit)\n"})
    EXPECT_EQ(refusal(title + maze), "no error") << title;
}

TEST(Legends, LeaveAFieldOfZerosOpen) {
  expect_sketches({{"S00000\n010010\n000000\n010010\n00000E", "S...../.#..#./....../.#..#./.....G"},
                   {"S0000\n01110\n01110\n01110\n0000E", "S..../.###./.###./.###./....G"}});
}

TEST(Legends, NeverTakeWhatMayBeAMechanicForFloor) {
  expect_sketches({{"#####\n#S~~#\n###~#\n#E~~#\n#####", "unknown-glyph 2:3"},
                   {"#####\n#S.o#\n###o#\n#E..#\n#####", "unknown-glyph 2:4"},
                   {"#####\n#SIE#\n#III#\n#####", "unknown-glyph 2:3"},
                   {"######\n#k.D.#\n######", "unknown-glyph 2:2"},
                   {"#######\n#S.x#..\n#######", "unknown-glyph 2:4"},
                   {"XXXXX\nXSk.X\nXXXDX\nXE..X\nXXXXX", "unknown-glyph 2:3"}});
  expect_sketches({{"#####\n#Skx#\n#####", "unknown-glyph 2:4"}}, {.tiles = {{"k", "key=k"}}});
  expect_sketches({{"#####\n#.k.#\n#####", "unknown-glyph 2:3"}},
                  {.starts = {{1, 1}}, .goals = {{3, 1}}});
}

TEST(Advice, ProposesAWholeLegend) {
  const char* text = "XXXXX\nXsOoX\nXXXoX\nXeOOX\nXXXXX";
  const Report refused = lint_bytes(text).at(0);
  ASSERT_NE(refused.error(), nullptr);
  EXPECT_NE(to_json(refused).find("\"suggested_tiles\":{"), std::string::npos);
  expect_sketches({{text, kHook}}, following(refused.error()->advice()));
}

TEST(Advice, ProposesNoLegendForWhatIsNoGrid) {
  for (const char* text :
       {"0 1\n1 2\n2 3\n3 4\n2 5\n4 5", "a b\nb c\nc d\nb d", "10,11\n11,12\n12,13",
        "0 1 7\n1 2 4\n2 3 9\n0 3 5", "0 1 1 0 N S\n1 1 0 0 N S\n0 0 1 1 N S",
        "Dear reader, this is no maze.\nIt is a letter, and a short one."}) {
    const Report refused = lint_bytes(text).at(0);
    ASSERT_NE(refused.error(), nullptr) << text;
    EXPECT_TRUE(refused.error()->advice().empty()) << text;
  }
}

TEST(Surroundings, OfATableAreSkipped) {
  expect_sketches(
      {{"Maze export\nMade: 2026-01-05\n\n1,0,1,1\n1,0,0,1\n1,1,0,1", kBend},
       {"Maze export,,,\nby the school,,,\n,,,\n1,0,1,1\n1,0,0,1\n1,1,0,1", kBend},
       {"1,0,1,1\n1,0,0,1\n1,1,0,1\nTotal,,,", kBend},
       {"Small maze\n==========\n\n# ##\n#  #\n## #\n\n# = wall\nS = exit", kBend},
       {"X,O,X,X\nX,O,O,X\n,,,\nX,X,O,X", kBend},
       {"Maze export\nMade: 2026-01-05\n\ncell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0",
        "GS"},
       {"1,0,1,1\n\n1,0,0,1\n1,1,0,1", kBend},
       {"1,0,1,1\n1,0,0,1\n,,,\n1,1,0,1", kBend},
       {"1;0;1;1\n1;0;0;1\n1;1;0;1\n;;;\nWalls are ones;;;", kBend}});
}

TEST(Surroundings, NeverHoldAPartOfAMap) {
  expect_sketches({{"#####\n#S E#\nabcd", "#####/#S.G#/~~~~."}},
                  {.tiles = {{"a", "ice"}, {"b", "ice"}, {"c", "ice"}, {"d", "ice"}}});
  expect_sketches(
      {{"#####\n#S E#\n#####\n\nThe solution:\n#####\n#S.E#\n#####", "unknown-glyph 5:2"},
       {"Level one\nS..\n...\n..E\n\nLevel two\nS#.\n##.\n.#E", "unknown-glyph 1:1"},
       {"#####\n#S E#\nabcde", "unknown-glyph 3:1"},
       {"1,1,1\nS,0,E\n1,1,1\n\n1,1,1\nS,0,E\n1,1,1", "bad-row 4:1"}});
}

TEST(Advice, LeadsFromEachGuessToTheOtherReading) {
  const std::string pacman = "%%%%%%\n%PG .%\n%%%%%%";
  expect_sketches({{pacman, "######/#S..G#/######"}},
                  following(read_one(pacman).doubts.at(0).choices.at(1).options));
  const std::string sized = "1 3\nS.T";
  EXPECT_EQ(read_one(sized, following(lint_bytes(sized).at(0).error()->advice())).format,
            Format::csp);
  const std::string swapped = "S1E\n010";
  expect_sketches({{swapped, "S.G/#.#"}},
                  following(lint_bytes(swapped).at(0).doubts()[0].choices.at(1).options));
}

TEST(Advice, NamesTheFormatThatReadsAFolder) {
  for (const char* maze : {"S.E", "+-+-+\n|S G|\n+-+-+"}) {
    const ReadOptions folder = in_memory({{"mazes/a.txt", maze}, {"mazes/b.txt", maze}});
    const std::vector<Advice> advice =
        lint_files({"mazes"}, {.read = folder}).at(0).error()->advice();
    const std::vector<Report> reports = lint_files({"mazes"}, {.read = following(advice, folder)});
    ASSERT_EQ(reports.size(), 2);
    EXPECT_EQ(reports[1].conclusion(), Conclusion::clean);
  }
}

}  // namespace
}  // namespace mazelint::test
