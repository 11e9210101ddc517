#include "mazelint/legend.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "mazelint/problems.hpp"

namespace mazelint {
namespace {

using NumberRows = std::vector<std::vector<std::int64_t>>;

Maze from_numbers(const NumberRows& rows, const ArrayOptions& options = {}) {
  static const ArrayLegend legend({{0, {}},
                                   {1, parse_tile("wall")},
                                   {-5, parse_tile("start")},
                                   {7, parse_tile("teleport=9000")},
                                   {9000, parse_tile("goal")}});
  const auto read_row = [&](std::size_t y, std::span<std::int64_t> row) {
    std::ranges::copy(rows[y], row.begin());
  };
  return legend.maze(rows.front().size(), rows.size(), read_row, options);
}

Code refusal_of(const NumberRows& rows, const ArrayOptions& options = {}) {
  try {
    from_numbers(rows, options);
  } catch (const Error& error) {
    return error.code();
  }
  return Code::none;
}

TEST(ArrayLegend, ANumberIsItsCellsName) {
  const Maze maze = from_numbers({{-5, 7, 1, 9000}});
  EXPECT_EQ(maze.walk(maze.starts().front(), "R").back(), maze.goals().front());
}

TEST(ArrayLegend, GivenEndsReplaceTheLegends) {
  const Maze maze = from_numbers({{-5, 0}, {1, 9000}}, {.starts = {{1, 0}}});
  EXPECT_EQ(maze.starts(), (std::vector<Cell>{{1, 0}}));
  EXPECT_EQ(maze.goals(), (std::vector<Cell>{{1, 1}}));
}

TEST(ArrayLegend, RefusesWhatIsNoMaze) {
  EXPECT_EQ(refusal_of({{0, 256}}), Code::unknown_glyph);
  EXPECT_EQ(refusal_of({{0, 1}}, {.goals = {{1, 0}}}), Code::on_wall);
  EXPECT_EQ(refusal_of({{0, 1}}, {.starts = {{0, 1}}}), Code::off_map);
  EXPECT_EQ(refusal_of({{0, 1}}, {.max_cells = 1}), Code::too_large);
  EXPECT_EQ(refusal_of({{}}), Code::bad_size);
}

TEST(LegendItems, TellEachCellsTileAndTheUnusedOnesToo) {
  const Maze maze = Maze::from_rows({"S~E"}, {{'~', "ice"}, {'k', "key=red"}});
  std::map<std::int64_t, std::string> traits;
  for (const LegendItem& item : items_of(maze)) traits[item.number] = to_string(item.tile);
  EXPECT_EQ(traits.at(static_cast<std::int64_t>(number_at(maze, {1, 0}))), "ice name=~");
  EXPECT_EQ(traits.at('k'), "name=k key=red");
  EXPECT_THROW(number_at(maze, {3, 0}), Error);
}

TEST(Problems, DistancesToGoalsAreOnlyForPlainMazes) {
  EXPECT_EQ(distances_to_goals(Maze::from_rows({"S.E"})), (std::vector<std::int64_t>{2, 1, 0}));
  EXPECT_TRUE(distances_to_goals(Maze::from_rows({"S~E"}, {{'~', "ice"}})).empty());
}

}  // namespace
}  // namespace mazelint
