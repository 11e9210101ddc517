#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>

#include "practice/cases.hpp"
#include "practice/generate.hpp"
#include "practice/strict.hpp"

namespace mazelint::detail {
namespace {

std::string fault_in(Problem problem, std::string_view text) {
  const std::optional<Error> error = validate_strictly(problem, text);
  return error ? std::to_string(error->place().line) + ":" + std::to_string(error->place().column) +
                     " " + error->what()
               : "valid";
}

TEST(Generate, EveryStressInputIsStrictlyValid) {
  for (const Problem problem : {Problem::csp, Problem::poj}) {
    CaseStream cases(problem, 400, 1);
    for (int run = 0; run < 400; ++run) {
      const std::string text = text_of(cases.next());
      ASSERT_EQ(fault_in(problem, text), "valid") << text;
    }
  }
}

TEST(Strict, SaysItsFindingsInChineseToo) {
  const auto chinese = [](std::string_view text) {
    return validate_strictly(Problem::poj, text).value().message().text(Language::chinese);
  };
  EXPECT_EQ(chinese("1\n3 41\n"), "高度是 41；题面规定的范围是 3 到 40");
  EXPECT_EQ(chinese("1\n3 3\r\n"), "这里是回车符（Windows 的换行）；应为尺寸 'w h'");
  EXPECT_EQ(chinese("1\n3 3\nS##\n#.E\n###\n"), "'S' 在角上");
}

TEST(Generate, CspMapsAreAUsefulMix) {
  std::map<Verdict, int> verdicts;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const Size size = random_size(Problem::csp, random);
    ++verdicts[check(maze_of(Problem::csp, random_csp_map(size, random))).verdict];
  }
  EXPECT_GT(verdicts[Verdict::traps], 120);
  EXPECT_GT(verdicts[Verdict::clean], 40);
  EXPECT_GT(verdicts[Verdict::unsolvable], 40);
}

struct Shape {
  int cells = 0;
  int passages = 0;
  int dead_ends = 0;
};

Shape shape_of(Rows rows) {
  Shape shape;
  for (int y = 1; y < height_of(rows) - 1; ++y) {
    for (int x = 1; x < width_of(rows) - 1; ++x) {
      if (at(rows, {x, y}) == '#') continue;
      const std::array around{at(rows, {x + 1, y}), at(rows, {x, y + 1}), at(rows, {x - 1, y}),
                              at(rows, {x, y - 1})};
      ++shape.cells;
      shape.passages += static_cast<int>(std::count(around.begin(), around.begin() + 2, '.'));
      shape.dead_ends += std::ranges::count(around, '#') == 3 ? 1 : 0;
    }
  }
  return shape;
}

TEST(Generate, MazesHaveTheSizeAskedAndRunFromPerfectToBraided) {
  Random random(1);
  for (int width = 3; width < 12; ++width) {
    for (int height = 3; height < 12; ++height) {
      const Rows rows = random_poj_maze({width, height}, 0, random);
      ASSERT_EQ(std::pair(width_of(rows), height_of(rows)), std::pair(width, height));
      EXPECT_FALSE(find_breach(Problem::poj, rows)) << testing::PrintToString(rows);
      EXPECT_EQ(shape_of(rows).passages, shape_of(rows).cells - 1) << testing::PrintToString(rows);
    }
  }
  EXPECT_EQ(shape_of(random_poj_maze({30, 21}, 1, random)).dead_ends, 0);
}

TEST(Strict, NamesTheFirstFault) {
  const std::vector<std::tuple<Problem, std::string, std::string>> cases{
      {Problem::csp, "1 2\nST\n", "valid"},
      {Problem::csp, "1 2\nST", "2:3 the last line has no newline"},
      {Problem::csp, "1 2\r\nST\r\n", "1:4 found a carriage return"},
      {Problem::csp, "1  2\nST\n", "1:3 expected 'R C'"},
      {Problem::csp, "01 2\nST\n", "1:1 expected 'R C'"},
      {Problem::csp, "1 2\nST \n", "2:3 found a stray space"},
      {Problem::csp, "1 2\nST\n\n", "3:1 found more"},
      {Problem::csp, "1 51\nST" + std::string(49, '+') + "\n", "1:1 the width is 51"},
      {Problem::poj, "1\n3 2\nS.E\n###\n", "2:1 the height is 2"},
      {Problem::poj, "1\n3 3\nS##\n#.E\n###\n", "3:1 'S' is in a corner"},
      {Problem::poj, "1\n3 3\n###\n#SE\n###\n", "4:2 'S' is not on the border"},
      {Problem::poj, "1\n3 3\n#.#\nS.E\n###\n", "3:2 the border is open"},
      {Problem::poj, "1\n4 3\n#SE#\n#..#\n####\n", "3:3 'S' and 'E' are side by side"},
      {Problem::poj, "1\n3 3\n###\nS#E\n###\n", "4:3 'E' cannot be reached"}};
  for (const auto& [problem, text, fault] : cases)
    EXPECT_EQ(fault_in(problem, text).substr(0, fault.size()), fault);
}

TEST(Working, FloodsBackAlongTheStepsThatLeadToTheGoal) {
  EXPECT_EQ(distances_to_goals(maze_of(Problem::csp, {"S-T", ".#|", "+-+", "|#."})),
            (std::vector<std::int64_t>{2, 1, 0, 5, -1, 1, 4, 3, 2, 5, -1, -1}));
}

TEST(Working, ListsWhatAFollowerTried) {
  const SolveResult result = solve(maze_of(Problem::poj, {"#S##", "#..E", "####"}));
  EXPECT_EQ(choices_on(result.right, Hand::right), (std::vector<std::string>{"LD", "LDR", "DR"}));
}

TEST(Shrink, ReachesTheSmallestMapWithATrapAndStaysValid) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Random random(seed);
    const auto has_trap = [](const TestInput& input) {
      EXPECT_EQ(fault_in(Problem::csp, text_of(input)), "valid");
      return check(maze_of(Problem::csp, input.maps[0])).verdict == Verdict::traps;
    };
    TestInput input{Problem::csp, {{"ST"}}};
    while (!has_trap(input)) input.maps = {random_csp_map({30, 30}, random)};
    const Rows small = shrink(input, has_trap).maps[0];
    EXPECT_LE(width_of(small) * height_of(small), 6) << testing::PrintToString(small);
  }
}

}  // namespace
}  // namespace mazelint::detail
