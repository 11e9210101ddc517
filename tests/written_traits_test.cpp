// No trait that a designer has written is lost, wherever it is written and whatever is beside it.

#include <gtest/gtest.h>

#include "mazelint/report.hpp"
#include "support/tmx.hpp"

namespace mazelint::test {
namespace {

/// Three cells, with the start in the first and the exit in the last.
Conclusion corridor(const std::string& layers, const std::string& config = "") {
  const std::string ends = object(R"(name="Player")") + object(R"(name="Exit" x="20")");
  return lint_bytes(tmx(3, 1, layer("Walls", "0,0,0") + layers + objects(ends)),
                    {.read = {.config_text = config}})
      .at(0)
      .conclusion();
}

std::string with_traits(std::string_view traits) { return with(property("mazelint", traits)); }

TEST(Marks, LeaveTheDoubtsAndRulesOfAThingAsTheyWere) {
  const std::string answer = "[[rule]]\nname = 'Obstacle'\nfallback = true\nadd = 'wall'";
  for (const char* mark : {"", "fixed", "visit", "fixed visit"}) {
    const auto called = [&](const char* name) {
      return objects(marked(fmt::format(R"(name="{}" x="10")", name), mark));
    };
    EXPECT_EQ(corridor(called("Obstacle")), Conclusion::unchecked) << mark;
    EXPECT_EQ(corridor(called("Obstacle"), answer), Conclusion::unsolvable) << mark;
    EXPECT_EQ(corridor(called("Lever")), Conclusion::unchecked) << mark;
    EXPECT_EQ(corridor(called("Wall")), Conclusion::unsolvable) << mark;
  }
}

TEST(Marks, FromARuleDoNotSayWhatAThingIs) {
  const std::string wall = objects(object(R"(name="Wall" x="10")", with(property("k", ""))));
  const std::string rule = "[[rule]]\nname = 'Wall'\n";
  for (const char* marks : {"add = 'fixed'", "add = 'after={k}'"})
    EXPECT_EQ(corridor(wall, rule + marks), Conclusion::unsolvable) << marks;
  EXPECT_EQ(corridor(wall, rule + "set = 'fixed'"), Conclusion::clean);
  EXPECT_EQ(corridor(wall, rule + "add = 'off_limits'\n" + rule + "add = 'ice'"),
            Conclusion::broken);
  EXPECT_EQ(corridor(objects(object(R"(name="Obstacle" x="10")")),
                     "[[rule]]\nname = 'Obstacle'\nfallback = true\nadd = 'visit'"),
            Conclusion::unchecked);
}

TEST(Marks, OfARoomExcuseNoChestInIt) {
  const std::string room = marked(R"(width="30" height="10")", "visit");
  const std::string chest = marked(R"(x="20")", "wall visit");
  const auto breaches = [](const std::string& things) {
    const std::string map = tmx(3, 1, layer("a", "0,2,0") + objects(marked("", "start") + things));
    return lint_bytes(map).at(0).checked()->breach_count;
  };
  EXPECT_EQ(breaches(room + marked(R"(x="20")", "wall")), 0);
  EXPECT_EQ(breaches(room + chest), 1);
  EXPECT_EQ(breaches(chest + room), 1);
  const std::string back = marked(R"(x="10" width="20" height="10")", "wall visit");
  EXPECT_EQ(breaches(marked(R"(width="20" height="10")", "visit") + back), 0);
  EXPECT_EQ(breaches(room + back), 0);
}

TEST(Layers, PassOnEachTraitThatNothingNearerGives) {
  const auto traits = [](const char* of_group, const char* of_layer, const char* own) {
    const std::string map =
        tmx(1, 1,
            "<group>" + with_traits(of_group) + "<objectgroup>" + with_traits(of_layer) +
                marked("", own) + "</objectgroup></group>");
    return to_string(read_one(map).maze.tile({0, 0}));
  };
  EXPECT_EQ(traits("off_limits", "ice", ""), "ice off_limits");
  EXPECT_EQ(traits("", "exit_to=down", "visit key=a"), "visit exit_to=down key=a");
  EXPECT_EQ(traits("", "exit_to=down", "exit_to=up"), "exit_to=up");
  EXPECT_EQ(traits("fixed", "ice", "floor"), "fixed");
  EXPECT_EQ(traits("", "wall", "visit"), "wall visit");
  EXPECT_EQ(traits("", "wall", "push=up"), "push=up");
  EXPECT_EQ(traits("wall", "height=1", ""), "wall height=1");
  EXPECT_EQ(traits("", "push=up", "spin=left"), "spin=left");
  EXPECT_EQ(traits("", "warp=b warp_when=up", "respawn"), "respawn");
  EXPECT_EQ(traits("", "warp=b warp_when=up", "warp_when=down"),
            "start goal warp=b warp_when=down");
}

TEST(Layers, GiveWayToTheClassOfAThing) {
  const std::string project = R"({"propertyTypes": [{"name": "Belt", "type": "class",
      "useAs": ["object"], "members": [{"name": "mazelint", "type": "string", "value": "push=left"}]}]})";
  const std::string things = "<objectgroup>" + with_traits("push=right fixed") +
                             object(R"(type="Belt")") + "</objectgroup>";
  const ReadOptions files = in_memory({{"a.tmx", tmx(1, 1, things)}, {"a.tiled-project", project}});
  EXPECT_EQ(to_string(read_file("a.tmx", files).at(0).maze.tile({0, 0})), "fixed push=left");
}

TEST(Properties, AreDoubtedOnAWholeMapOrTileset) {
  const std::string tileset =
      R"(<tileset firstgid="9" name="more">)" + with_traits("wall") + "</tileset>";
  EXPECT_EQ(corridor(tileset + layer("a", "0,9,0")), Conclusion::unchecked);
  EXPECT_EQ(corridor(with_traits("ice")), Conclusion::unchecked);
}

TEST(Properties, AreDoubtedIfMisspeltAtTheirBeginning) {
  for (const char* name : {"mzelint", "amzelint"}) {
    EXPECT_EQ(corridor(objects(object(R"(x="10")", with(property(name, "wall"))))),
              Conclusion::unchecked)
        << name;
  }
  EXPECT_EQ(corridor(objects(object(R"(x="10")", with(property("flint", "3"))))),
            Conclusion::clean);
}

TEST(Commas, PartKeysAndNeverTraits) {
  for (const char* traits : {"key=red, visit", "key=red,push=down", "teleport=a, ice"})
    EXPECT_EQ(fault_of([&] { parse_tile(traits); }), "bad-trait") << traits;
  EXPECT_EQ(parse_tile("key=fire,ice door=b, a"), parse_tile("key=fire key=ice door=a door=b"));
  EXPECT_EQ(to_string(parse_tile("exit_to=up, down")), "exit_to=up,down");
}

TEST(CountedKeys, CountEachTimeTheyAreWritten) {
  for (const auto& [keys, locks, verdict] :
       {std::tuple("key=s", "lock=s lock=s", Verdict::unsolvable),
        {"key=s,s", "lock=s lock=s", Verdict::clean}}) {
    const Maze text = Maze::from_rows({"SkLE"}, {{'k', keys}, {'L', locks}});
    EXPECT_EQ(check(text).verdict, verdict);
    EXPECT_EQ(name_of(corridor(objects(marked("", keys) + marked(R"(x="10")", locks)))),
              name_of(verdict));
  }
}

TEST(Polylines, AreThinOnlyIfTheyArePlainWalls) {
  const auto with_line = [](const char* traits) {
    return seen(tmx(
        3, 1,
        objects(object(R"(x="12")", with_traits(traits) + R"(<polyline points="0,0 0,10"/>)"))));
  };
  EXPECT_EQ(with_line("wall"), ".|.");
  EXPECT_EQ(with_line("wall jump=right"), ".#.");
  EXPECT_EQ(with_line("wall visit"), ".#.");
}

}  // namespace
}  // namespace mazelint::test
