// Text and micromouse formats: what is read, what is assumed and what is refused.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "mazelint/lint.hpp"
#include "practice/problem.hpp"
#include "support/compare.hpp"
#include "support/reading.hpp"
#include "support/seeds.hpp"
#include "support/words.hpp"

namespace mazelint::test {
namespace {

using namespace std::string_literals;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string lines_of(const Rows& rows, std::string_view between_cells = "") {
  std::string text;
  for (const std::string& row : rows) {
    for (const char& glyph : row) text.append(&glyph == row.data() ? "" : between_cells) += glyph;
    text += '\n';
  }
  return text;
}

ReadOptions with_ends_of(const twin::Board& board, Format format = Format::automatic) {
  const Maze maze = maze_from(board);
  return {.format = format, .starts = maze.starts(), .goals = maze.goals()};
}

TEST(RoundTrip, BlockFormats) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    const Rows rows =
        random_rows(random, 3 + below(random, 40), 3 + below(random, 12), "...#", 'E');
    const twin::Board board = twin::board_of(rows, true);
    const std::string width = std::to_string(board.width);
    const std::string height = std::to_string(board.height);
    const std::string plain = lines_of(rows);
    for (const std::string& text :
         {plain, fmt::format("{} {}\n{}", width, height, plain),
          fmt::format("{} {}\n{}", height, width, plain), lines_of(rows, " "),
          lines_of(rows, "   "), lines_of(rows, "\t"), lines_of(rows, "; "),
          replaced(plain, "#", "█"), replaced(replaced(lines_of(rows, ","), "#", "1"), ".", "0"),
          detail::text_of({detail::Problem::poj, {rows}})}) {
      ASSERT_EQ(difference(read_one(text).maze, board), "");
    }
    const std::string header = "type octile\nheight " + height + "\nwidth " + width + "\nmap\n";
    const std::string body = replaced(replaced(plain, "#", "@"), "E", "G");
    ASSERT_EQ(difference(read_one(header + body, with_ends_of(board)).maze, board), "");
  });
}

TEST(RoundTrip, Csp) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    const Rows rows =
        random_rows(random, 2 + below(random, 40), 1 + below(random, 12), "+++-|.#", 'T');
    for (const std::string& text :
         {detail::sized_text(detail::Problem::csp, rows), lines_of(rows)}) {
      const bool shows_its_format = text.find_first_of("+-|") != std::string::npos;
      const Map map =
          read_one(text, {.format = shows_its_format ? Format::automatic : Format::csp});
      ASSERT_EQ(difference(map.maze, twin::board_of(rows, false)), "");
    }
  });
}

/// A closed square maze in which only one of two neighbours has each wall.
twin::Board random_mouse_maze(std::mt19937& random) {
  const int side = 3 + below(random, 14);
  twin::Board board{side, side, {}};
  for (int cell = 0; cell < board.size(); ++cell) {
    const int x = cell % side;
    const int y = cell / side;
    board.squares.push_back(
        {.start = x == 0 && y == side - 1,
         .goal = std::abs(2 * x + 1 - side) <= 1 && std::abs(2 * y + 1 - side) <= 1,
         .thin_wall = {y == 0 || below(random, 3) == 0, x == side - 1, y == side - 1,
                       x == 0 || below(random, 3) == 0}});
  }
  return board;
}

std::string lattice_of(const twin::Board& board, std::size_t cell_width, char post) {
  std::string text;
  for (int y = 0; y <= board.height; ++y) {
    std::string cells;
    for (int x = 0; x < board.width; ++x) {
      const bool is_last = y == board.height;
      text += post + std::string(cell_width,
                                 is_last || board.at(y * board.width + x).thin_wall[0] ? '-' : ' ');
      if (!is_last)
        cells +=
            (board.at(y * board.width + x).thin_wall[3] ? '|' : ' ') + std::string(cell_width, ' ');
    }
    text += post + "\n"s + (cells.empty() ? "" : cells + "|\n");
  }
  return text;
}

TEST(RoundTrip, ThinWallFormats) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    const twin::Board board = random_mouse_maze(random);
    std::string maz;
    std::string num;
    for (int x = 0; x < board.width; ++x) {
      for (int y = 0; y < board.height; ++y) {
        maz += '\0';
        num += std::to_string(x) + " " + std::to_string(y);
        for (int bit = 1;
             const bool wall : board.at((board.height - 1 - y) * board.width + x).thin_wall) {
          maz.back() = static_cast<char>(maz.back() + (wall ? bit : 0));
          num += wall ? " 1" : " 0";
          bit *= 2;
        }
        num += '\n';
      }
    }
    for (const std::string& bytes : {maz, num, lattice_of(board, 1, '+'), lattice_of(board, 2, '+'),
                                     lattice_of(board, 3, 'o')}) {
      ASSERT_EQ(difference(read_one(bytes).maze, board), "");
    }
  });
}

std::string utf16(const std::string& ascii, bool big_endian) {
  std::string bytes;
  for (const char letter : ascii)
    bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return bytes;
}

TEST(AsPeopleSaveThem, EveryFormatReadsLikeTheCleanFile) {
  const std::vector<std::pair<std::string, Format>> samples{
      {"2 4\nS+-T\n#.|#\n", Format::csp},
      {"S+-T\n#.|#\n", Format::csp},
      {"1\n4 3\n####\nS..E\n####\n", Format::poj},
      {"#####\n#S  E\n## ##\n", Format::text},
      {"#####\n     \n#####\n", Format::text},
      {"3 4\n####\nS..E\n####\n", Format::text},
      {"1 0 1\n1 0 1\n1 0 1\n", Format::text},
      {"1,S,1\n1,0,E\n", Format::text},
      {"+--+--+\n|S    |\n+  +--+\n|    G|\n+--+--+\n", Format::lattice},
      {"0 0 0 0 1 1\n1 0 0 0 1 0\n2 0 1 1 1 0\n0 1 1 0 0 1\n1 1 1 0 0 0\n2 1 1 1 1 0\n",
       Format::num}};
  for (const auto& [clean, format] : samples) {
    const auto indented = [&, text = clean](const std::string& indent) {
      return replaced(text, "\n", fmt::format("\n{}", indent)).insert(0, indent);
    };
    const std::string crlf = replaced(clean, "\n", "\r\n");
    for (const std::string& saved :
         {crlf,
          replaced(clean, "\n", "\r"),
          "\xef\xbb\xbf" + clean,
          "\xff\xfe" + utf16(crlf, false),
          "\xfe\xff" + utf16(clean, true),
          clean.substr(0, clean.size() - 1),
          "\n \n" + clean + "\n\n",
          replaced(clean, "\n", "\n\n"),
          replaced(clean, "\n", "\r\r\n"),
          replaced(clean, "\n", "  \n"),
          replaced(clean, "\n", "\t\n"),
          indented("    "),
          indented("\t"),
          indented("\u00a0"),
          fmt::format("```text\n{}```\n", clean),
          "My maze, the 2nd (draft)\n" + clean,
          "迷宫\n\n" + clean,
          fmt::format("My little maze!\n```\n{}```", clean),
          replaced(clean, " ", "\u00a0"),
          replaced(clean, " ", "\u3000"),
          clean + "\nA small maze, with one route (or none).\nS = start - see above\n",
          "Homework three\n==========\nDue on 2027-01-05\n\n" + clean,
          fmt::format("```\n{}```\n\n这是一个迷宫。\n", clean),
          crlf + "\x1a"}) {
      SCOPED_TRACE(testing::PrintToString(saved));
      ASSERT_EQ(refusal(saved), "no error");
      EXPECT_EQ(read_one(saved).format, format);
      EXPECT_EQ(sketch(read_one(saved).maze), sketch(read_one(clean).maze));
      EXPECT_EQ(sketch(read_one(saved, {.format = format}).maze), sketch(read_one(clean).maze));
      EXPECT_EQ(codes(read_one(saved).warnings), "");
    }
  }
}

TEST(Refusals, HaveACodeAndAPlace) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "empty 1:1"},
      {" \n\n", "empty 1:1"},
      {"2 3\nS+T\n++\n", "bad-row 3:3"},
      {"2 3\nS+T\n++++\n", "bad-row 3:4"},
      {"3 3\nS+T\n+++\n", "cut-off 1:1"},
      {"1 3\nS+T\n+++\n", "bad-size 1:1"},
      {"2 3\nS+T\n+é+\n", "unknown-glyph 3:2"},
      {"2 3\nS+T\n+S+\n", "second-end 3:2"},
      {"1 3\nS++\n", "no-goal 2:1"},
      {"0 3\nS+T\n", "bad-size 1:1"},
      {"99999999999999999999999 4294967297\nS+T\n", "too-large 1:1"},
      {"30000 30000\nS+T\n", "bad-size 1:1"},
      {"2\n3 3\n###\nS.E\n###\n", "cut-off 6:1"},
      {"2\n3 3\n###\nS.E\n3 3\n###\nS.E\n###\n", "bad-size 2:1"},
      {"2 3\nS.T\n...\n", "ambiguous-format 1:1"},
      {"3 4\n####\nS..E\n", "bad-size 1:1"},
      {"#####\n#S.E#\n###\n#####\n", "bad-row 3:4"},
      {"#####  \n#S.E#  \n###  \n#####  \n", "bad-row 3:4"},
      {"#S.E#\n#...#\n\n#####\n", "bad-row 3:1"},
      {"█S█\n█?E\n", "unknown-glyph 2:2"},
      {"#####\n  #S.E#\n  #####\n", "bad-row 1:6"},
      {"11 11\n###########\n#S       E#\n", "bad-size 1:1"},
      {"#k#D#\n#S.E#\n", "unknown-glyph 1:2"},
      {"#S#\n#\xdb"
       "E\n",
       "unknown-glyph 2:2"},
      {"STAGE 1\n#######\n#S   E#\n", "mixed-letters 1:3"},
      {"S,0,1\n1,10,E\n", "bad-row 2:3"},
      {"n/a,1,1\nS,0,E\n1,1,1\n", "bad-row 1:1"},
      {"```\nS.E\n```\ntext\n```\n...\n```\n", "stray-text 4:1"},
      {"...\n.#.\n...\n", "no-start 1:1"},
      {"+--+--+\n|S   G|\n+--+--+\n|     |\n", "cut-off 4:1"},
      {"+--+--+\n|S   G|\n+--+\n", "bad-row 3:5"},
      {"+--+--+\n|S  |G|\n+--+--+\n", "unknown-glyph 2:5"},
      {"2 3\n+--+--+\n|S   G|\n+--+--+\n", "cut-off 1:1"},
      {"0 0 1 1 1 1\n2 0 1 1 1 1\n", "cut-off"},
      {"0 0 1 1 1 1\n2 0 1 1 1 1\n1 0 1 1 1 1\n1 0 1 1 1 1\n", "bad-cell 4:1"},
      {"0 0 1 1 1 1\n99999999999 2 1 1 1 1\n", "too-large 2:1"},
      {std::string(255, '\x0f'), "bad-size"},
      {"type octile-corner\nheight 1\nwidth 1\nmap\n.\n", "unsupported-format 1:1"},
      {"type octile\nheight 2\nwidth 2\nmap\n..\n", "cut-off 6:1"},
      {"\xff\xd8\xff\xe0", "bad-image"},
      {"%PDF-1.4", "unsupported-format"},
      {"PK\3\4", "unsupported-format"},
      {"\xff\xfeS\0E"s, "bad-encoding 1:3"}};
  for (const auto& [text, fault] : cases) EXPECT_EQ(refusal(text), fault) << text;
}

std::string message_for(const std::string& text, const ReadOptions& options = {}) {
  const Error error = *lint_bytes(text, {.read = options}).back().error();
  return fmt::format("{}: {}", error.place().line, worded(error.message(), error.advice()));
}

TEST(Refusals, GiveBothSizesAndNeverBlameATitlesEncoding) {
  for (const char* title : {"", "\xc3\xd4\xb9\xac"}) {
    EXPECT_EQ(message_for(title + "\n3 2\nS+T\n+++\n"s),
              "2: the size line says 3 rows of 2 cells, but the map has 2 rows of 3 cells; its two "
              "numbers are in the wrong order");
    EXPECT_EQ(message_for(title + "\n2\n3 3\n###\nS.E\n###\n###\n3 3\n###\nS.E\n###\n"s),
              "3: the size line says 3 rows of 3 cells, but the map has 4 rows of 3 cells");
    EXPECT_EQ(message_for(title + "\n2 3\nS+T+\n+++\n"s),
              "3: found 4 cells in row 1; expected 3, as the size above the map says");
  }
  EXPECT_EQ(message_for("2\n3 2\n###\nS.#\n#E#\n3 3\n###\nS.E\n###\n"),
            "2: the size line says 2 rows of 3 cells, but the map has 3 rows of 3 cells");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "CP932",
                      message_for("S\x81\xa1"
                                  "E\n"));
}

TEST(Judges, TakeNoRowOfNamedDigitsForASizeLine) {
  EXPECT_EQ(sketch(read_one("2 2\nST\n11", {.format = Format::csp, .tiles = {{"1", "ice"}}}).maze),
            "SG/~~");
}

TEST(Judges, MissTheCountOfMazes) {
  const std::string maze = "3 3\n###\nS.E\n###\n";
  EXPECT_EQ(codes(read_one(maze).notes), "no-count");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "begin with the number of mazes",
                      message_for(maze + maze));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "begin with the number of mazes",
                      message_for(maze, {.format = Format::poj}));
}

TEST(Judges, SamplesAreReadFromBetweenTheirHeadings) {
  for (const std::string& clean : {"2 4\nS+-T\n#.|#\n"s, "1\n4 3\n####\nS..E\n####\n"s}) {
    for (const char* form :
         {"样例输入\n{}样例输出\n2\n样例说明\n--+-+\n..|#X\n", "样例输入 {}样例输出 2",
          "{}样例输出\nI'm stuck!\n",
          "输入格式\n第一行是两个整数。\n输出格式\n一个整数。\n【输入样例1】\n{}【输出样例1】\n2\n",
          "输入 #1 复制\n{}输出 #1 复制\n2\n", "输入输出样例\n输入 #1\n复制\n{}输出 #1\n复制\n0\n",
          "输入输出样例\n样例 1\n输入\n{}输出\n0\n", "{}————————\n版权声明：本文为原创文章\n",
          "Input\nA map.\nOutput\nIts answer.\nSample Input\n\n{}\nSample Output\n\n37 5 5\n",
          "### Sample input 1:\n```\n{}```\n### Sample output 1:\n```\n2\n```\n",
          "Input:\n{}Output: 4 4 4\n"}) {
      const std::string pasted = fmt::format(fmt::runtime(form), clean);
      ASSERT_EQ(refusal(pasted), "no error") << pasted;
      EXPECT_EQ(read_one(pasted).format, read_one(clean).format) << pasted;
      EXPECT_EQ(sketch(read_one(pasted).maze), sketch(read_one(clean).maze)) << pasted;
    }
  }
  EXPECT_EQ(refusal("样例输入\n2 3\nS+T\n+?+\n样例输出\n0\n"), "unknown-glyph 4:2");
}

TEST(Encodings, KeepALastLetterThatAnAccentMightFollow) {
  EXPECT_EQ(read_one("S.Ev", {.encoding = "CP1258"}).maze.width(), 4);
}

TEST(Refusals, HonourTheCellLimitInEveryFormat) {
  for (const std::string& text :
       {"1 5\nS+++T\n"s, "S...E\n"s, "+-+-+-+-+-+\n|S       G|\n+-+-+-+-+-+\n"s,
        std::string(9, '\x0f')}) {
    EXPECT_TRUE(refusal(text, {.max_cells = 4}).starts_with("too-large")) << text;
  }
}

TEST(Assumptions, AreAllTold) {
  struct Case {
    const char* text;
    const char* maze;
    const char* doubts;
    const char* notes;
  };
  for (const Case& each : std::vector<Case>{
           {"S.T\n", "S.G", "", ""},
           {"####\nS  E\n#\n", "####/S..G/#...", "", ""},
           {"1 0 1 1 1 1\n1 0 0 0 0 0\n1 1 1 1 1 1\n", "#S####/#....G/######", "one-is-wall",
            "one-is-wall assumed-start assumed-goal"},
           {"#  ##\n#   #\n##  #\n", "#S.##/#...#/##G.#", "", "assumed-start assumed-goal"},
           {"# # # #\n# S   #\n# # E #\n", "####/#S.#/##G#", "", ""},
           {"#\t\t#\n#\tS\tE\n", "#.#/#SG", "", ""},
           {"Level one\nS..E\n", "S..G", "", "skipped-title"},
           {"Maze   \n#####  \n#S E#  \n", "#####/#S.G#", "", "skipped-title"},
           {"Map,,\nS,#,E\n.,.,.\n", "S#G/...", "", "skipped-title"},
           {"\xef\xbb\xbf\xef\xbb\xbf###\nS E\n", "###/S.G", "", ""},
           {"###\n   \nS#E\n   \n###\n", "###/.../S#G/.../###", "blank-lines", ""},
           {"S,,0\n0,0,E\n", "S../..G", "blank-is-floor", ""},
           {"+-+-+\n S G \n+-+-+\n\n+-+-+\n", "SG/..", "", ""},
           {"+-+-+-+\n|\t. | |\n+-+-+-+\n", "SG|", "", "assumed-start assumed-goal"}}) {
    const Map map = read_one(each.text);
    EXPECT_EQ(sketch(map.maze), each.maze);
    EXPECT_EQ(concerns(map), each.doubts) << each.text;
    EXPECT_EQ(codes(map.notes), each.notes) << each.text;
  }
}

TEST(AsPeopleSaveThem, Utf16WithoutAMarkMustBeNamed) {
  for (const bool big_endian : {false, true}) {
    const std::string map = utf16("#SE\n", big_endian);
    EXPECT_EQ(sketch(read_one(map, {.encoding = big_endian ? "UTF-16BE" : "UTF-16LE"}).maze),
              "#SG");
    try {
      read_one(map);
      ADD_FAILURE() << "the encoding was guessed";
    } catch (const Error& error) {
      EXPECT_EQ(error.advice().at(0).option, Option::encoding);
    }
  }
  EXPECT_EQ(refusal("S.E", {.config_text = utf16("version = 1\n", false)}), "bad-encoding");
}

TEST(Flags, ReplaceEndsAndGlyphs) {
  EXPECT_EQ(sketch(read_one("S..E\n", {.starts = {{2, 0}, {1, 0}}}).maze), ".SSG");
  EXPECT_EQ(sketch(read_one("#..#\n#.##\n",
                            {.format = Format::text, .starts = {{1, 0}}, .goals = {{1, 1}}})
                       .maze),
            "#S.#/#G##");
  EXPECT_EQ(sketch(read_one("#  #\n# ##\n#  #\n", {.starts = {{2, 2}}}).maze), "#G.#/#.##/#.S#");
  EXPECT_EQ(sketch(read_one("S❄-E\n", {.tiles = {{"❄", "ice"}, {"-", "wall"}}}).maze), "S~#G");
  EXPECT_EQ(sketch(read_one("1 4\nS+~T\n", {.tiles = {{"~", "ice"}}}).maze), "S.~G");
  EXPECT_EQ(refusal("S#E\n", {.starts = {{1, 0}}}), "on-wall");
  EXPECT_EQ(refusal("S.E\n", {.goals = {{0, 2}}}), "off-map");
  EXPECT_EQ(refusal("S.E\n", {.level = "2"}), "no-such-level");
}

TEST(Streaming, RowsMayStraddleReads) {
  std::mt19937 random(5);
  const Rows rows = random_rows(random, 70'001, 3, "++++++-|.", 'T');
  const std::string text = detail::sized_text(detail::Problem::csp, rows);
  const std::string wanted = sketch(detail::maze_of(detail::Problem::csp, rows));
  Scratch scratch;
  for (const char* line_end : {"\n", "\r\n", " \r"}) {
    EXPECT_TRUE(
        sketch(read_file(scratch.write("wide.in", replaced(text, "\n", line_end))).at(0).maze) ==
        wanted);
  }
}

TEST(Streaming, ASecondThreadFetchesALargeFileWhateverItsRows) {
  for (const auto& [width, height] : {std::pair(2047, 2300), {70'001, 70}, {300'007, 16}}) {
    std::string text = fmt::format("{} {}\r\n", height, width);
    for (int y = 0; y < height; ++y) {
      std::string row(static_cast<std::size_t>(width), '+');
      for (int x = y % 5; x < width; x += 7) row[static_cast<std::size_t>(x)] = "#.-"[(x + y) % 3];
      row.front() = y == 0 ? 'S' : '+';
      row.back() = y + 1 == height ? 'T' : '+';
      text += (y % 9 == 8 ? " " : "") + row + (y % 2 == 0 ? "\r\n" : "\n");
    }
    Scratch folder;
    const auto rows_of = [](const Map& map) {
      std::string glyphs;
      for (int y = 0; y < map.maze.height(); ++y) {
        for (int x = 0; x < map.maze.width(); x += 3) glyphs += map.glyph({x, y});
      }
      return glyphs;
    };
    EXPECT_TRUE(rows_of(read_file(folder.write("a.in", text), {.threads = 2}).at(0)) ==
                rows_of(read_one(text)));
    text[text.size() / 2 - 9] = '?';
    EXPECT_EQ(fault_of([&] { read_file(folder.write("a.in", text), {.threads = 2}); }),
              refusal(text));
  }
}

TEST(MovingAi, IgnoresLetterCase) {
  EXPECT_EQ(sketch(read_one("type octile\nheight 1\nwidth 8\nmap\n.Bbgstw.",
                            {.starts = {{0, 0}}, .goals = {{7, 0}}})
                       .maze),
            "S....##G");
}

}  // namespace
}  // namespace mazelint::test
