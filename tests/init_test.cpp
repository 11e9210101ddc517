// `init` on small games that each write their doors another way.

#include "mazelint/init.hpp"

#include <gtest/gtest.h>

#include "mazelint/report.hpp"
#include "support/tmx.hpp"

namespace mazelint::test {
namespace {

using testing::IsNotSubstring;
using testing::IsSubstring;

/// The attributes and properties of a door from one map to another.
using Writer = std::function<std::string(const std::string& from, const std::string& to)>;

/// Three rooms in a ring, each with a door to both others. `{}` stands for a door's place.
MemoryFiles ring_of_rooms(const Writer& door, const std::string& prefix = "",
                          const std::string& more = "") {
  const std::array<std::string, 3> names{"hall", "cave", "tower"};
  MemoryFiles files;
  for (std::size_t room = 0; room < names.size(); ++room) {
    std::string things = object(R"(name="porch" x="25" y="15")") + more;
    if (room == 0) things += object(R"(name="Player" x="35" y="15")");
    for (std::size_t step = 1; step <= 2; ++step)
      things += fmt::format(fmt::runtime(door(names[room], names[(room + step) % 3])),
                            step == 1 ? R"(x="5" y="15")" : R"(x="45" y="15")");
    files["game/" + prefix + names[room] + ".tmx"] =
        tmx(5, 3, layer("Walls", "2,2,2,2,2,0,0,0,0,0,2,2,2,2,2") + objects(things));
  }
  return files;
}

std::string config_for(MemoryFiles files, Conclusion wanted = Conclusion::clean) {
  const Proposal proposal = propose_config("game", in_memory(files));
  files["game/mazelint.toml"] = proposal.config;
  const Report report =
      lint_files(proposal.paths, {.read = in_memory(files), .world = WorldOptions{}}).at(0);
  EXPECT_EQ(report.conclusion(), wanted) << proposal.config << to_text(report);
  return proposal.config;
}

TEST(Init, TakesPointsForArrivalsWhereAreasNameTheSameMaps) {
  const MemoryFiles files = ring_of_rooms([](const std::string&, const std::string& to) {
    return object("{} name=\"enter_" + to + R"(" width="4" height="4")") +
           object("name=\"exit_" + to + R"(" x="25" y="15")", "<point/>");
  });
  const std::string config = propose_config("game", in_memory(files)).config;
  EXPECT_PRED_FORMAT2(IsSubstring, "enter_{map}", config);
  EXPECT_PRED_FORMAT2(IsNotSubstring, "exit_{map}", config);
}

TEST(Init, JoinsTheMapsOfAWorldFileBesidesThoseWithDoors) {
  MemoryFiles files = ring_of_rooms([](const std::string&, const std::string& to) {
    return object("{}", with(property("map", to) + property("at", "porch")));
  });
  files["game/hall.tmx"].replace(files["game/hall.tmx"].find("2,2,2"), 5, "2,2,0");
  files["game/field.tmx"] =
      tmx(5, 1, layer("Walls", "2,2,0,0,2") + objects(marked(R"(x="30")", "exit_to=")));
  files["game/all.world"] =
      R"({"maps": [{"fileName": "hall.tmx", "y": 10}, {"fileName": "field.tmx"}]})";
  EXPECT_PRED_FORMAT2(IsNotSubstring, "exclude", config_for(files, Conclusion::traps));
  files["game/all.world"] = R"({"maps": [{"fileName": "gone.tmx"}]})";
  EXPECT_EQ(propose_config("game", in_memory(files)).paths, std::vector<std::string>{"game"});
}

TEST(Init, NamesNoGoalThatTheStartDoesNotLeadTo) {
  const MemoryFiles files{
      {"game/cell.tmx",
       tmx(2, 1, objects(object(R"(name="Player")") + object(R"(name="Player" x="10")")))},
      {"game/menu.tmx", tmx(9, 9, objects(object(R"(name="title")")))}};
  EXPECT_PRED_FORMAT2(IsNotSubstring, "goal =", propose_config("game", in_memory(files)).config);
}

TEST(Init, FindsTheTargetAndTheArrivalByTheirValues) {
  using Name = const std::string&;
  const std::vector<std::pair<Writer, std::string>> games{
      {[](Name, Name to) { return object("{}", with(property("q", to) + property("r", "porch"))); },
       "warp={q}:{r}"},
      {[](Name, Name to) {
         return object("{}", with(property("q", "maps/" + to + ".lua") + property("ax", "2") +
                                  property("ay", "1")));
       },
       "warp={q}:{ax},{ay}\""},
      {[](Name, Name to) {
         return object("{}", with(property("q", to) + property("at", "25.5, 15")));
       },
       "warp={q}:{at}px"},
      {[](Name, Name to) { return object("{}", with(property("q", to + ":porch"))); },
       "warp={map}:{at}"},
      {[](Name, Name to) { return object("{}", with(property("q", "go " + to + ",2,1"))); },
       "\"go {map},{x},{y}\""},
      {[](Name, Name to) { return object("{} name=\"to_" + to + "\""); }, "warp={map}:@back"},
      {[](Name, Name to) { return object("{} name=\"way\" type=\"" + to + "\""); },
       "warp={@class}:@back"},
      {[](Name, Name to) {
         return object("{}", with(property("q", to) + property("sound", "creak")));
       },
       "warp={q}:@back"},
      {[](Name, Name to) { return object("{}", with(property("q", "go " + to + " 2 1"))); },
       "\"go {map} {x} {y}\""},
      {[](Name, Name to) { return object("{}", with(property("q", "warp('" + to + "', 2, 1)"))); },
       "warp('{map}', {x}, {y})"},
      {[](Name, Name to) { return object("{}", with(property("q", to + "/porch"))); },
       "{map}/{at}"},
      {[](Name, Name to) {
         return object("{}", with(property("Q R", to) + property("at", "2;1")));
       },
       "at = \"{x};{y}\""}};
  for (const auto& [door, rule] : games)
    EXPECT_PRED_FORMAT2(IsSubstring, rule, config_for(ring_of_rooms(door)));
}

TEST(Init, ReadsAllDoorsAlikeThoughOneIsBroken) {
  for (const auto& [good, bad] : {std::pair("porch", "porhc"), {"2,1", "40,1"}}) {
    const auto door = [&, right = good, wrong = bad](const std::string& from,
                                                     const std::string& to) {
      return object("{}", with(property("q", to) +
                               property("r", from == "hall" && to == "cave" ? wrong : right)));
    };
    EXPECT_PRED_FORMAT2(IsSubstring, "warp={q}:{r}\"",
                        config_for(ring_of_rooms(door), Conclusion::broken));
  }
}

TEST(Init, PairsDoorsBetweenTheSameMapsByAPropertyThatTheyShare) {
  const auto room = [](const char* to, const char* more) {
    const auto door = [&](const char* where, const char* pair) {
      return object(where, with(property("q", to) + property("pair", pair)));
    };
    return tmx(5, 1, objects(door(R"(x="5")", "1") + door(R"(x="45")", "2") + more));
  };
  EXPECT_PRED_FORMAT2(IsSubstring, "name=from-{q}-{pair}",
                      config_for({{"game/a.tmx", room("b", R"(<object name="Player" x="25"/>)")},
                                  {"game/b.tmx", room("a", "")}}));
}

std::string plain_door(const std::string& /*from*/, const std::string& to) {
  return object("{}", with(property("q", to)));
}

TEST(Init, AllowsForAPrefixOfTheFiles) {
  EXPECT_PRED_FORMAT2(IsSubstring, "warp=Map_{q}:@back",
                      config_for(ring_of_rooms(plain_door, "Map_")));
}

TEST(Init, TakesNoOtherMentionOfAMapForADoor) {
  const std::string music = object(R"(x="25" y="15")", with(property("music", "hall.ogg")));
  EXPECT_PRED_FORMAT2(IsNotSubstring, "music", config_for(ring_of_rooms(plain_door, "", music)));
}

TEST(Init, MarksItsGuessesAndHidesNoFault) {
  MemoryFiles files = ring_of_rooms(plain_door, "",
                                    object(R"(type="Chest" x="5" y="5")") +
                                        object(R"(x="15" y="15")", with(property("q", "gone"))));
  files["game/old.tmx"] = tmx(1, 1, "");

  const std::string config = config_for(files, Conclusion::broken);
  EXPECT_PRED_FORMAT2(IsSubstring, R"(exclude = ["old.tmx"])", config);
  files["game/cut.tmx"] = "<map";
  config_for(files, Conclusion::failed);
  files.erase("game/cut.tmx");
  for (const Remark& guess : propose_config("game", in_memory(files)).guesses) {
    std::string_view rest = config;
    for (std::uint64_t line = 1; line < guess.place.line; ++line)
      rest.remove_prefix(rest.find('\n') + 1);
    EXPECT_TRUE(rest.starts_with("# GUESS: ")) << rest;
  }
}

TEST(Init, LeavesOutNoMapWhenItHasFoundNoDoor) {
  const auto nameless = [](const std::string&, const std::string&) { return object("{}"); };
  EXPECT_PRED_FORMAT2(IsNotSubstring, "exclude",
                      config_for(ring_of_rooms(nameless), Conclusion::unchecked));
}

TEST(Init, TellsWallsFromFloorByWhereThingsStand) {
  for (const auto& [tiles, rule] : {std::pair("1,1,1,1,0,1,1,1,1", "layer = \"Walkable\"\nadd"),
                                    {"0,0,0,0,1,0,0,0,0", "empty = true"}}) {
    const std::string map = tmx(3, 3,
                                layer("Ground", "1,1,1,1,1,1,1,1,1") + layer("Walkable", tiles) +
                                    objects(object(R"(name="Player" x="15" y="15")")));
    EXPECT_PRED_FORMAT2(IsSubstring, rule, config_for({{"game/a.tmx", map}}));
  }
}

}  // namespace
}  // namespace mazelint::test
