#include <fmt/format.h>
#include <gtest/gtest.h>

#include "mazelint/lint.hpp"
#include "support/compare.hpp"
#include "support/reading.hpp"
#include "support/words.hpp"

namespace mazelint::test {
namespace {

std::string list(const Rows& items) { return "[" + detail::joined(items, ",") + "]"; }

/// `#` is the value 1, named wall, and `w` the value 7, named water.
std::string int_grid(std::string_view name, const Rows& rows, int grid = 10) {
  Rows values;
  for (const std::string& row : rows) {
    for (const char glyph : row)
      values.emplace_back(
          std::map<char, const char*>{{'#', "1"}, {'w', "7"}}.emplace(glyph, "0").first->second);
  }
  return fmt::format(
      R"({{"__identifier":"{}","__type":"IntGrid","__gridSize":{},"__cWid":{},"__cHei":{},"layerDefUid":1,"intGridCsv":{}}})",
      name, grid, rows[0].size(), rows.size(), list(values));
}

std::string entity(std::string_view name, int x, std::string_view fields = "", int width = 10) {
  return fmt::format(
      R"({{"__identifier":"{0}","iid":"{0}","__grid":[{1},0],"px":[{2},10],"__pivot":[0.5,1],"width":{3},"height":10,"fieldInstances":[{4}]}})",
      name, x, 10 * x + 5, width, fields);
}

std::string entities(const Rows& items) {
  return fmt::format(
      R"({{"__identifier":"Entities","__type":"Entities","__gridSize":10,"entityInstances":{}}})",
      list(items));
}

std::string level(std::string_view name, int width, int height, const Rows& layers,
                  std::string_view more = "") {
  return fmt::format(
      R"({{"identifier":"{0}","iid":"{0}","pxWid":{1},"pxHei":{2},{3}"layerInstances":{4}}})", name,
      10 * width, 10 * height, more, list(layers));
}

std::string project(const Rows& levels, std::string_view version = "1.5.3") {
  return fmt::format(
      R"({{"jsonVersion":"{}","defs":{{"layers":[{{"uid":1,"intGridValues":[{{"value":7,"identifier":"water"}},
      {{"value":1,"identifier":"wall"}}]}}]}},"levels":[],"worlds":[{{"worldLayout":"Free","levels":{}}}]}})",
      version, list(levels));
}

std::string levels_in(const std::string& text) {
  Rows sketches;
  for (const Map& map : read_bytes(text)) sketches.push_back(sketch(map.maze));
  return detail::joined(sketches, " ");
}

TEST(Ldtk, ReadsRandomMazes) {
  std::mt19937 random(1);
  for (int round = 0; round < 20; ++round) {
    const Rows rows = random_rows(random, 2 + below(random, 20), 1 + below(random, 20), "..#", 'E');
    const twin::Board board = twin::board_of(rows, true);
    const Maze ends = maze_from(board);
    const std::string text =
        project({level("A", board.width, board.height, {int_grid("Terrain", rows)})});
    ASSERT_EQ(
        difference(read_one(text, {.starts = ends.starts(), .goals = ends.goals()}).maze, board),
        "");
  }
}

TEST(Ldtk, TakesAnEmptyLayerOfWallsForNoWallsOnlyIfAllValuesAreKnown) {
  const auto concerns_of = [](const Rows& values) {
    return concerns(read_one(
        project({level("A", 2, 1, {int_grid("Walls", {".."}), int_grid("Things", values)})}),
        {.config_text = "[[rule]]\nadd = 'fixed'\n[[assume]]\nunused-rule = 'ignore'"}));
  };
  EXPECT_EQ(concerns_of({".."}), "");
  EXPECT_NE(concerns_of({".w"}).find("no-walls"), std::string::npos);
}

TEST(Ldtk, FindsTheOpenEdgeOfACellThatAlsoLeadsToANeighbour) {
  const auto conclusion = [](const Rows& rows) {
    const std::string text =
        project({level("A", 2, 3, {int_grid("Terrain", rows)}),
                 level("B", 1, 3, {int_grid("Terrain", {".", ".", "."})}, R"("worldX":20,)")});
    return lint_bytes(text, {.read = {.config_text = "edges = 'open'", .level = "A"}})
        .at(0)
        .conclusion();
  };
  EXPECT_EQ(conclusion({"##", "#.", "##"}), Conclusion::clean);
  EXPECT_EQ(conclusion({"#.", "#.", "##"}), Conclusion::broken);
}

TEST(Ldtk, ExcludesOneOfTwoNamesakesAsItOffers) {
  const auto with = [](const Rows& items) {
    return project({level("A", 2, 1, {entities(items), int_grid("Terrain", {".#"})})});
  };
  MemoryFiles files{{"one.ldtk", with({entity("Player", 0)})}, {"two.ldtk", with({})}};
  const auto checked = [&] {
    return lint_files({"."}, {.read = in_memory(files), .world = WorldOptions{}}).at(0);
  };
  const Report first = checked();
  ASSERT_EQ(first.doubts().size(), 1);
  files["mazelint.toml"] = first.doubts()[0].choices.at(0).config;
  EXPECT_EQ(checked().conclusion(), Conclusion::clean);
}

TEST(Ldtk, PutsAnEntityOfACoarserLayerInTheCellOfItsPivot) {
  const std::string things =
      R"({"__identifier":"E","__type":"Entities","__gridSize":20,"entityInstances":[
      {"__identifier":"Player","iid":"p","__grid":[0,0],"px":[0,0],"__pivot":[0,0],"width":10,"height":10}]})";
  EXPECT_EQ(levels_in(project({level("A", 2, 2, {things, int_grid("Terrain", {"..", ".#"})})})),
            "S./.#");
}

TEST(Ldtk, DoubtsAValueLikeFloorInAWallLayer) {
  std::string text = project({level("A", 3, 1, {int_grid("Collisions", {"#w."})})});
  EXPECT_EQ(concerns(read_one(text)), "");
  const Map map = read_one(text.replace(text.find("water"), 5, "grass"));
  EXPECT_EQ(sketch(map.maze), "##.");
  EXPECT_EQ(concerns(map), "unknown-value");
  EXPECT_EQ(map.level, "A");
}

TEST(Ldtk, PlacesEntitiesByTheirPivots) {
  EXPECT_EQ(levels_in(project({level(
                "A", 7, 1, {entities({entity("Player", 1, "", 30), entity("Exit", 4, "", 30)})})})),
            ".S.GGG.");
}

TEST(Ldtk, AppliesLayersFromTheBottomOnTheWallGrid) {
  Scratch scratch;
  const ReadOptions options{.config =
                                scratch.write("mazelint.toml", "[[rule]]\nvalue = 7\nset = 'ice'")};
  const std::string text = project(
      {level("A", 4, 2, {int_grid("Top", {".w"}, 20), int_grid("Walls", {"#.#.", "...."})})});
  EXPECT_EQ(sketch(read_one(text, options).maze), "#.~~/..~~");
  EXPECT_EQ(refusal(project(
                {level("A", 2, 2, {int_grid("Top", {"#"}, 20), int_grid("Walls", {"#.", ".."})})})),
            "unsupported-grid");
}

TEST(Ldtk, JoinsNeighboursWhereBothSidesAreOpen) {
  EXPECT_EQ(
      levels_in(project(
          {level("A", 2, 3, {int_grid("Walls", {"..", "..", ".."})},
                 R"("__neighbours":[{"levelIid":"B","dir":"e"}],)"),
           level("B", 2, 2, {entities({entity("Exit", 1)}), int_grid("Walls", {"#.", ".."})},
                 R"("worldX":20,"worldY":10,"__neighbours":[{"levelIid":"A","dir":"w"}],)")})),
      "../../.B #G/..");
}

TEST(Ldtk, JoinsALinearLayoutInOrder) {
  const auto laid_out = [](const char* layout) {
    std::string text = project({level("A", 2, 2, {int_grid("Walls", {"..", ".#"})}),
                                level("B", 2, 2, {int_grid("Walls", {"..", ".."})})});
    return levels_in(text.replace(text.find("Free"), 4, layout));
  };
  EXPECT_EQ(laid_out("LinearHorizontal"), ".B/.# B./..");
  EXPECT_EQ(laid_out("LinearVertical"), "../B# B./..");
}

TEST(Ldtk, FollowsTheOffsetsOfLayers) {
  const auto moved = [](std::string layer, int x) {
    return layer.insert(1, fmt::format(R"("__pxTotalOffsetX":{},)", x));
  };
  EXPECT_EQ(levels_in(project({level("A", 3, 1, {moved(entities({entity("Player", 0)}), 20)})})),
            "..S");
  for (const int offset : {-7, 3, 7}) {
    EXPECT_EQ(levels_in(project({level("A", 4, 1,
                                       {moved(entities({entity("Player", 1)}), offset),
                                        moved(int_grid("Walls", {"#.#"}), offset)})})),
              "#S#")
        << offset;
  }
}

TEST(Ldtk, TurnsATeleporterToAnotherLevelIntoEnds) {
  const char* fields =
      R"({"__identifier":"Mazelint","__value":"teleport={to}"},{"__identifier":"TO","__value":{"entityIid":"Pad"}})";
  EXPECT_EQ(levels_in(project(
                {level("A", 2, 1, {entities({entity("Player", 0), entity("Hole", 1, fields)})}),
                 level("B", 2, 1, {entities({entity("Pad", 1)})})})),
            "SG .S");
}

TEST(Ldtk, NobodyWalksThroughATeleporterToAnotherLevel) {
  const auto to = [](std::string_view target) {
    return fmt::format(R"({{"__identifier":"mazelint","__value":"teleport={}"}})", target);
  };
  const std::vector<Map> maps = read_bytes(project(
      {level("A", 4, 1, {entities({entity("Home", 0, to("Pad")), entity("Hole", 2, to("Pad"))})}),
       level("B", 1, 1, {entities({entity("Pad", 0, to("Home"))})})}));
  EXPECT_EQ(check(maps.at(0).maze).reachable_cells, 3);
}

TEST(Ldtk, JoinsItsLevelsInAWorld) {
  const char* to_pad =
      R"({"__identifier":"mazelint","__value":"teleport={to}"},{"__identifier":"to","__value":{"entityIid":"Pad"}})";
  const std::string text =
      project({level("A", 2, 1, {entities({entity("Player", 0)})}),
               level("B", 2, 1, {entities({entity("Hole", 1, to_pad)})}, R"("worldX":20,)"),
               level("Below", 2, 1, {entities({entity("Pad", 0), entity("Exit", 1)})},
                     R"("worldY":10,"worldDepth":-1,)")});
  const Report report =
      lint_bytes(text, {.analysis = SolveOptions{}, .world = WorldOptions{}}).at(0);
  ASSERT_NE(report.solved(), nullptr);
  EXPECT_EQ(report.solved()->shortest.value_or(Path{}).route, "RRRR");
}

TEST(Ldtk, DoesNotPassWhenEveryLevelIsExcluded) {
  const ReadOptions read = in_memory(
      {{"a.ldtk", project({level("A", 1, 1, {})})}, {"mazelint.toml", "exclude = ['A']"}});
  const std::vector<Report> reports = lint_files({"."}, {.read = read});
  ASSERT_EQ(reports.size(), 1);
  EXPECT_NE(reports[0].error(), nullptr);
}

TEST(Ldtk, ReadsLevelFilesAndChoosesLevels) {
  Scratch scratch;
  scratch.write("world/B.ldtkl", level("B", 2, 1, {int_grid("Walls", {".#"})}));
  const auto file = scratch.write(
      "world.ldtk", project({R"({"identifier":"A","externalRelPath":"world/A.ldtkl"})",
                             R"({"identifier":"B","externalRelPath":"world/B.ldtkl"})"}));
  EXPECT_EQ(sketch(read_file(file, {.level = "B"}).at(0).maze), ".#");
  EXPECT_EQ(fault_of([&] { read_file(file); }), "cannot-read");
  EXPECT_EQ(fault_of([&] { read_file(file, {.level = "C"}); }), "no-such-level");
  EXPECT_EQ(refusal(project({}, "0.8.1")), "unsupported-format");
  EXPECT_EQ(refusal(level("B", 1, 1, {})), "unsupported-format");
}

}  // namespace
}  // namespace mazelint::test
