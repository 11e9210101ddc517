// Several files as one world.

#include <gtest/gtest.h>

#include <algorithm>

#include "mazelint/report.hpp"
#include "support/tmx.hpp"

namespace mazelint::test {
namespace {

using Names = std::vector<std::string>;
using testing::IsSubstring;

std::vector<Report> lint_world(const MemoryFiles& files, const Names& paths = {"."}) {
  return lint_files(paths, {.read = in_memory(files), .world = WorldOptions{}});
}

std::uint64_t reached(const std::vector<Report>& reports) {
  return reports.at(0).checked() != nullptr ? reports[0].checked()->reachable_cells : 0;
}

TEST(WorldFiles, AreReadAsOneGame) {
  const Game game = read_world({"."}, {.read = in_memory({{"a.maze", "S.E"}, {"b.maze", "\n.."}})});
  ASSERT_EQ(game.maps.size(), 2);
  const Cell cell = game.world ? game.world->find("b:1,0") : Cell{};
  EXPECT_EQ(to_string(game.address(cell)), "b:1,0");
  EXPECT_EQ(game.place(cell), (Place{"./b.maze", 2, 2}));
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
  EXPECT_EQ(with_wall_at("cave.2:1,0").at(0).doubts()[0].remark.code, Code::unused_rule);
}

TEST(WorldFiles, ExcludesMapsOfOneNameAsItOffers) {
  const std::string empty = tmx(1, 1, "");
  MemoryFiles files{{"maps/town.tmx", tmx(1, 1, objects(object(R"(name="Player")")))},
                    {"maps/arena.tmx", empty},
                    {"maps/old/arena.tmx", empty},
                    {"maps/mazelint.toml", ""}};
  const Report first = lint_world(files, {"maps"}).at(0);
  ASSERT_EQ(first.doubts().size(), 1);
  files["maps/mazelint.toml"] = first.doubts()[0].choices.at(0).config;
  EXPECT_EQ(lint_world(files, {"maps"}).at(0).conclusion(), Conclusion::clean);
}

TEST(WorldFiles, TakesNoNamesakeForAnExcludedMap) {
  const auto text = [](const std::string& address) {
    return to_text(
        lint_world({{"town.maze", "Sw"},
                    {"cave.maze", ".E"},
                    {"old/cave.maze", ".."},
                    {"mazelint.toml", "exclude = ['old/*']\n[legend]\nw = 'warp=" + address + "'"}})
            .at(0));
  };
  EXPECT_PRED_FORMAT2(IsSubstring, "clean", text("maps/cave:0,0"));
  EXPECT_PRED_FORMAT2(IsSubstring, "'old/cave.maze' is excluded", text("old/cave.maze:0,0"));
  const MemoryFiles beside{
      {"east/town.maze", "Sw"},
      {"east/cave.maze", ".."},
      {"west/cave.maze", ".E"},
      {"mazelint.toml", "exclude = ['east/cave.maze']\n[legend]\nw = 'warp=./cave:0,0'"}};
  EXPECT_PRED_FORMAT2(IsSubstring, "is excluded", to_text(lint_world(beside).at(0)));
}

TEST(WorldFiles, DoubtsMapsWhoseCellsDoNotLineUp) {
  const auto conclusion = [](const std::string& offset) {
    const std::string world =
        R"({"maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmx", "x": 10, "y": )" + offset + "}]}";
    return lint_world({{"a.tmx", tmx(1, 3, objects(object(R"(name="Player")")))},
                       {"b.tmx", tmx(1, 3, "")},
                       {"all.world", world}},
                      {"all.world"})
        .at(0)
        .conclusion();
  };
  EXPECT_EQ(conclusion("10"), Conclusion::clean);
  EXPECT_EQ(conclusion("5"), Conclusion::unchecked);
}

TEST(WorldFiles, PlacesMapsByNumbersWithSigns) {
  const MemoryFiles files{
      {"m+0+0.tmx", tmx(1, 1, objects(object(R"(name="Player")")))},
      {"m+1+0.tmx", tmx(1, 1, "")},
      {"w.world",
       R"json({"patterns": [{"regexp": "m([+-]\\d)([+-]\\d)", "multiplierX": 10}]})json"}};
  EXPECT_EQ(reached(lint_world(files, {"w.world"})), 2);
}

TEST(WorldFiles, KeepsAWideGateWideThoughItHasAName) {
  const std::string gate = marked(R"(x="10" width="10" height="30")", "door=red name=gate");
  EXPECT_EQ(reached(lint_world({{"a.tmx", tmx(3, 3, objects(object(R"(name="Player")") + gate))}})),
            3);
}

TEST(WorldFiles, WarnsOfABarrierThatNothingShuts) {
  const std::string things = object(R"(name="Player")") + marked(R"(x="10")", "barrier=red");
  EXPECT_EQ(codes(lint_world({{"a.tmx", tmx(2, 1, objects(things))}}).at(0).map()->warnings),
            "unwired-trait");
}

TEST(WorldFiles, CallsAKeyOnAWallIdleOnlyIfNoWarpLeadsThere) {
  const auto warnings = [](const std::string& target) {
    const std::string config = "[legend]\nk = 'wall key=a'\nw = 'warp=b:" + target + "'";
    const MemoryFiles files{{"a.maze", "Sw"}, {"b.maze", "k.E"}, {"mazelint.toml", config}};
    return codes(lint_world(files).at(0).map()->warnings);
  };
  EXPECT_EQ(warnings("0,0"), "warp-into-wall");
  EXPECT_EQ(warnings("1,0"), "key-on-wall");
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
  for (const auto& [world, fault] : std::map<std::string, std::string>{
           {R"({"patterns":[{"regexp":"(x"}]})", "bad-value"},
           {R"({"maps":[{"fileName":"gone.tmx"}]})", "cannot-read"},
           {R"x({"patterns":[{"regexp":"(a?){20000}()"}]})x", "bad-value"},
           {R"x({"patterns":[{"regexp":"(?=.*(?=.*(?=.*z)))()()"}]})x", "no-map"},
           {R"x({"patterns":[{"regexp":"(?!_)no(\\d{1,3})_(\\d{1,3})"}]})x", "no-map"},
           {R"x({"patterns":[{"regexp":"no\\w{1,16}_(\\d{1,5})_(\\d{1,5})\\.tmx"}]})x", "no-map"},
           {R"x({"patterns":[{"regexp":"a{0,9900}no()()"}]})x", "no-map"},
           {R"x({"patterns":[{"regexp":"(a{200}){200}()"}]})x", "no-map"},
           {R"x({"patterns":[{"regexp":"a{200}?{200}()()"}]})x", "bad-value"},
           {"{}", "no-map"}}) {
    files["land/all.world"] = world;
    EXPECT_EQ(name_of(lint_world(files, {"land/all.world"}).at(0).error()->code()), fault) << world;
  }
}

TEST(WorldFiles, PatternsArePcreWithALimit) {
  MemoryFiles files{
      {"图0_0.tmx", tmx(2, 1, objects(object(R"(name="Player")")))},
      {"图1_0.tmx", tmx(2, 1, "")},
      {"\xff" + std::string(60, 'a') + ".tmx", tmx(2, 1, "")},
      {"all.world",
       R"x({"patterns":[{"regexp":"(?<=^\\p{Han})(?<x>\\d++)_(\\d)","multiplierX":20}]})x"}};
  EXPECT_EQ(reached(lint_world(files, {"all.world"})), 4);
  files["all.world"] = R"x({"patterns":[{"regexp":"z()()"},
{"regexp":"(a+)+(\\d)"}]})x";
  const Error error = *lint_world(files, {"all.world"}).at(0).error();
  EXPECT_EQ(error.place(), (Place{"all.world", 2, 2}));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "match limit", error.what());
}

TEST(WorldFiles, JsonInUtf16WithoutAMarkIsNotPassedOver) {
  const std::vector<Report> reports =
      lint_world({{"a.maze", "S.E"}, {"b.json", std::string("{\0}\0", 4)}});
  EXPECT_EQ(reports.at(0).error()->advice().at(0).option, Option::encoding);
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
  EXPECT_PRED_FORMAT2(IsSubstring, "found no way out of pit at all", to_text(trapped));
  EXPECT_PRED_FORMAT2(IsSubstring, R"("entry":{"from":[0,0,"town"],"to":[0,0,"pit"]})",
                      to_json(trapped));
  files["mazelint.toml"] += "[[allow]]\nentries = [{ from = 'town:0,0', to = 'pit:0,0' }]";
  EXPECT_EQ(lint_world(files).at(0).conclusion(), Conclusion::clean);
  EXPECT_EQ(sketch(lint_files({"town.maze"}, {.read = in_memory(files)}).at(0).map()->maze), ".B");
}

}  // namespace
}  // namespace mazelint::test
