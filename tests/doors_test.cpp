// Doors as games write them, and what else a config says of an editor's things.

#include <gtest/gtest.h>

#include "mazelint/report.hpp"
#include "support/tmx.hpp"

namespace mazelint::test {
namespace {

Report world_of(const MemoryFiles& files, const Analysis& analysis = {}) {
  return lint_files({"."},
                    {.analysis = analysis, .read = in_memory(files), .world = WorldOptions{}})
      .at(0);
}

/// Where the route ends, or what the report says in place of that.
std::string end_of(const MemoryFiles& files, const std::string& route) {
  const Report report = world_of(files);
  if (report.map() == nullptr || report.conclusion() == Conclusion::broken) return to_text(report);
  const Game& game = *report.map();
  return to_string(game.address(game.maze.walk(game.maze.starts().at(0), route).back()));
}

std::string town_with(const std::string& things) {
  return tmx(3, 1, objects(object(R"(name="Player")") + things));
}

TEST(Doors, ArriveAtPixelsOfTheTargetMap) {
  for (const auto& [pixels, cell] :
       {std::pair("0,0", "b:0,0"), {"19.99,10", "b:1,1"}, {"20, 29.5", "b:2,2"}}) {
    EXPECT_EQ(end_of({{"a.tmx", town_with(marked(R"(x="10")",
                                                 fmt::format("&quot;warp=b:{}px&quot;", pixels)))},
                      {"b.tmx", tmx(3, 3, "")}},
                     "R"),
              cell);
  }
  for (const auto& [file, content, code] : {std::tuple("b.tmx", tmx(3, 3, ""), Code::warp_off_map),
                                            {"b.maze", "....", Code::warp_no_target}}) {
    EXPECT_EQ(
        world_of({{"a.tmx", town_with(marked(R"(x="10")", "warp=b:30,0px"))}, {file, content}})
            .findings()
            .at(0)
            .code,
        code);
  }
}

TEST(Doors, NameTheirTargetsByTheirOwnNamesOrClasses) {
  const std::string config =
      "[[rule]]\ncapture = { '@name' = 'to{map}' }\nadd = 'warp={map}:{@class}'";
  EXPECT_EQ(end_of({{"a.tmx", town_with(object(R"(name="toCave" type="porch" x="10")"))},
                    {"cave.tmx", tmx(3, 1, objects(object(R"(name="porch" x="20")")))},
                    {"mazelint.toml", config}},
                   "R"),
            "cave:2,0");
}

TEST(Doors, JustBeyondTheEdgeAreMatsOnTheCellsThatFaceThem) {
  const auto with_trigger = [](const char* where) {
    return MemoryFiles{{"a.tmx", town_with(marked(where, "warp=b:1,0"))}, {"b.tmx", tmx(2, 1, "")}};
  };
  EXPECT_EQ(end_of(with_trigger(R"(x="30" width="40" height="10")"), "RR"), "a:2,0");
  EXPECT_EQ(end_of(with_trigger(R"(x="30" width="40" height="10")"), "RRR"), "b:1,0");
  EXPECT_EQ(end_of(with_trigger(R"(x="10" y="-3" width="20" height="2")"), "RU"), "b:1,0");
  EXPECT_EQ(codes(world_of(with_trigger(R"(x="50" width="10" height="10")")).map()->warnings),
            "off-map");
}

TEST(Doors, BeyondTheEdgeStayLocked) {
  EXPECT_EQ(
      world_of(
          {{"a.tmx", town_with(marked(R"(x="30" width="10" height="10")", "warp=b:0,0 door=red"))},
           {"b.maze", ".E"}})
          .conclusion(),
      Conclusion::unsolvable);
}

TEST(Doors, BeyondTheEdgeAreBrokenIfTheyLeadNowhere) {
  const std::string door = object(R"(x="30" width="10" height="10")", with(property("to", "")));
  EXPECT_EQ(world_of({{"a.tmx", town_with(door)},
                      {"mazelint.toml", "[[rule]]\nproperties = { to = '*' }\nadd = 'warp={to}'"}})
                .conclusion(),
            Conclusion::broken);
}

TEST(Doors, ThatAreBrokenAreNeverOpenedUpByAFix) {
  const Report report = world_of(
      {{"a.maze", "#######\n#S#w#E#\n#######"}, {"mazelint.toml", "[legend]\nw = 'warp=nowhere'"}},
      FixOptions{});
  EXPECT_EQ(report.conclusion(), Conclusion::no_fix);
}

MemoryFiles with_legend(std::string town, std::string cave) {
  return {{"a.maze", std::move(town)},
          {"b.maze", std::move(cave)},
          {"mazelint.toml",
           "[legend]\nd = 'warp=b:@back'\nu = 'warp=a:@back'\nn = 'warp=a:0,1'\nf = 'warp=a:9,1'"}};
}

TEST(Doors, ArriveOnTheOneThatLeadsBack) {
  EXPECT_EQ(end_of(with_legend("Sd", "..u"), "R"), "b:2,0");
  EXPECT_EQ(end_of(with_legend("S.\ndd", ".uu\n..."), "RD"), "b:2,0")
      << "a wide door keeps the side";
  EXPECT_EQ(end_of(with_legend("Sd########\n..........", "f.n"), "R"), "b:2,0")
      << "it comes out here";
  EXPECT_EQ(world_of(with_legend("Sd", "...")).findings().at(0).code, Code::warp_no_target);
}

TEST(Doors, SideBySideAreTwoIfTheirNamesDiffer) {
  const auto door = [](const char* name, const char* at, const std::string& map) {
    return marked(fmt::format(R"(name="{}" {})", name, at), "warp=" + map + ":@back");
  };
  const MemoryFiles files{
      {"a.tmx", tmx(2, 2,
                    objects(object(R"(name="Player" y="10")") + door("left", "", "b") +
                            door("right", R"(x="10")", "b")))},
      {"b.tmx", tmx(3, 1, objects(door("right", "", "a") + door("left", R"(x="20")", "a")))}};
  EXPECT_EQ(end_of(files, "U"), "b:2,0");
  EXPECT_EQ(end_of(files, "RU"), "b:0,0");
}

TEST(Doors, AreADoubtIfSeveralLeadBackAndThatMatters) {
  EXPECT_EQ(world_of(with_legend("S.d", "u...u.u")).conclusion(), Conclusion::clean);
  MemoryFiles files = with_legend("S.d", "u.u.#u#");
  const Report report = world_of(files);
  ASSERT_EQ(report.doubts().size(), 1);
  EXPECT_EQ(report.doubts()[0].remark.code, Code::several_doors);
  for (const Choice& choice : report.doubts()[0].choices) {
    MemoryFiles settled = files;
    settled["mazelint.toml"] += "\n" + choice.config;
    EXPECT_EQ(world_of(settled).conclusion(), choice.conclusion);
  }
}

TEST(Doors, NeverPutThePlayerWhereOnlyMoreOfTheDoorIsNear) {
  const std::string cave = tmx(4, 2,
                               objects(object(R"(name="in" x="10" width="30" height="20")",
                                              with(property("mazelint", "warp=a:0,0")))));
  EXPECT_EQ(end_of({{"a.tmx", town_with(marked(R"(x="10")", "warp=b:in"))}, {"b.tmx", cave}}, "R"),
            "b:1,1");
}

TEST(Doors, OfALevelAloneAreNotWhereAPitLeads) {
  const std::string things =
      marked("", "warp=b") + marked(R"(x="20")", "start") + marked(R"(x="30")", "respawn");
  const Maze maze = read_one(tmx(4, 1, layer("a", "0,2,0,0") + objects(things))).maze;
  EXPECT_EQ(maze.walk({2, 0}, "R").back(), (Cell{2, 0}));
  const Maze text = read_one("w#Sp", {.tiles = {{"w", "start warp=b"}, {"p", "respawn"}}}).maze;
  EXPECT_EQ(text.walk({2, 0}, "R").back(), (Cell{2, 0}));
}

TEST(Doors, OfALevelAloneEndASlide) {
  for (const char* ground : {"ice", "spin=right"}) {
    const std::string things = marked("", "start") +
                               marked(R"(x="10" width="20" height="10")", ground) +
                               marked(R"(x="20")", "warp=b");
    EXPECT_EQ(read_one(tmx(4, 1, objects(things))).maze.walk({0, 0}, "R").back(), (Cell{2, 0}));
  }
}

TEST(Exits, ThatAreLargeHaveNoGoalOutOfReach) {
  const std::string exit = object(R"(name="Exit" x="10" width="20" height="10")");
  EXPECT_EQ(codes(lint_bytes(town_with(exit)).at(0).map()->warnings), "");
}

TEST(OpenEdges, AreClosedByAWallJustBeyondThem) {
  const auto conclusion = [](const std::vector<const char*>& places) {
    std::string things = object(R"(name="Player")");
    for (const char* at : places)
      things += object(fmt::format(R"(name="Wall" width="10" height="10" {})", at));
    return lint_bytes(tmx(1, 1, objects(things)), {.read = {.config_text = "edges = 'open'"}})
        .at(0)
        .conclusion();
  };
  EXPECT_EQ(conclusion({R"(x="-10")", R"(x="10")", R"(y="-10")"}), Conclusion::broken);
  EXPECT_EQ(conclusion({R"(x="-10")", R"(x="10")", R"(y="-10")", R"(y="10")"}), Conclusion::clean);
}

TEST(OpenEdges, LeaveAKeyBeyondThemAFault) {
  const std::string map = town_with(marked(R"(x="-10" width="10" height="10")", "wall key=a"));
  EXPECT_EQ(concerns(read_one(map, {.config_text = "edges = 'open'"})), "off-map");
}

TEST(EmptyCells, GetTheTraitsOfTheirRuleUnderAllElse) {
  const std::string config = "[[rule]]\nlayer = 'Ground'\nempty = true\nadd = 'wall'";
  EXPECT_EQ(seen(tmx(4, 1, layer("Ground", "1,0,0,1") + layer("Above", "0,1,4,0")),
                 {.config_text = config}),
            ".#..");
  EXPECT_EQ(seen(tmx(2, 1, layer("Ground", "0,0")), {.config_text = config}), "##");
  EXPECT_EQ(seen(tmx(2, 1, layer("Other", "0,1")), {.config_text = config}), "..");
  EXPECT_EQ(refusal(tmx(1, 1, ""), {.config_text = "\n[[rule]]\nempty = true"}), "bad-config 2:1");
}

TEST(Visits, OfAWideSolidObjectNeedOnlyOneOfItsCells) {
  const auto verdict = [](const char* traits) {
    return lint_bytes(tmx(4, 1,
                          objects(object(R"(name="Player")") +
                                  marked(R"(x="10" width="30" height="10")", traits) +
                                  marked(R"(x="20")", "wall"))),
                      {.read = {.find_config = false}})
        .at(0)
        .conclusion();
  };
  EXPECT_EQ(verdict("wall visit"), Conclusion::clean);
  EXPECT_EQ(verdict("visit"), Conclusion::broken);
}

TEST(Findings, OfAWorldComeLargestFirstAndOnceForEachCause) {
  const Report report =
      world_of({{"a.maze", "S........wE\n#v#xxx##v##\n########.##"},
                {"b.maze", "c#c"},
                {"mazelint.toml", "[legend]\nx = 'exit_to='\nc = 'visit'\nw = 'floor'"}});
  std::vector<std::pair<std::string, std::size_t>> told;
  for (const Finding& finding : report.findings())
    told.emplace_back(to_string(report.map()->address(finding.cell.value_or(Cell{}))),
                      finding.others.size());
  EXPECT_EQ(told, (decltype(told){{"a:3,1", 2}, {"a:8,1", 0}, {"b:0,0", 1}, {"a:1,1", 0}}));
  EXPECT_EQ(report.checked()->traps.front().cells, (std::vector<Cell>{{1, 1}}));
}

TEST(Help, IsThereForEveryCodeWithAnExample) {
  for (const std::string_view name : code_names()) {
    const std::string_view help = help_for(code_named(name).value_or(Code::none));
    EXPECT_TRUE(help.substr(0, help.find('\n')).ends_with('.')) << name;
    EXPECT_NE(help.find("\n\n    "), std::string_view::npos) << name;
    const std::string_view chinese =
        help_for(code_named(name).value_or(Code::none), Language::chinese);
    EXPECT_TRUE(chinese.substr(0, chinese.find('\n')).ends_with("。")) << name;
  }
}

}  // namespace
}  // namespace mazelint::test
