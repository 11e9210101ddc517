// The rules of mazelint.toml, and the conventions that apply without one.

#include <gtest/gtest.h>

#include <algorithm>

#include "config/config.hpp"
#include "mazelint/report.hpp"
#include "support/tmx.hpp"

namespace mazelint::test {
namespace {

using Names = std::vector<std::string>;
using testing::IsSubstring;

/// A row of four cells, of which the last is a wall.
Map row_with(const std::string& things, const ReadOptions& options = {}) {
  return read_one(tmx(4, 1, layer("a", "0,0,0,2") + objects(things)), options);
}

TEST(Rules, TheFirstThatMatchesWins) {
  Scratch scratch;
  const std::string map =
      tmx(4, 1, layer("Walls", "1,0,0,0") + layer("Ground 2", "1,2147483651,3,2"));
  const auto under = [&](std::string_view config) {
    return seen(map, {.config = scratch.write("mazelint.toml", config)});
  };
  EXPECT_EQ(under(""), "#<>#");
  EXPECT_EQ(under("conventions = false"), "....");
  EXPECT_EQ(under("[[rule]]\nlayer = ['x', 'gr*d ?']\ntile = 0\nset = 'ice'\n[[rule]]\ntile = "
                  "0\nadd = 'wall'"),
            "~<>#");
  EXPECT_EQ(under("[[rule]]\nlayer = 'Ground*'\nadd = 'ice'"), "#~~~");
  EXPECT_EQ(under("[[rule]]\nproperties = { '*' = 'right' }\nset = 'exit_to={way}'"), "#>>#");
  EXPECT_EQ(
      under("[[rule]]\nproperties = { way = '?*' }\nset = 'exit_to={way}'\nturn_with_tile = true"),
      "#<>#");
  EXPECT_EQ(under("[[rule]]\ntileset = 'SET'\nclass = 'wall'\nvisible = true"), "#<>.");
}

TEST(Rules, FaultsHaveAPlace) {
  Scratch scratch;
  for (const auto& [config, fault] : std::vector<std::pair<std::string, std::string>>{
           {"[[rule]]\n  layr = 'a'", "bad-config 2:3"},
           {"[[rule]]\nset = 'icy'", "bad-trait 2:7"},
           {"[rule]\nset = 'ice'", "bad-config 1:1"},
           {"[=", "bad-config 1:2"},
           {"é = 1", "bad-config 1:1"},
           {"version = 2", "bad-config 1:11"},
           {"[[cell]]\nat = 'a:0,0'\nadd = 'warp_when=up'", "bad-trait 1:1"},
           {"[legend]\nm = 'warp_when=action'", "bad-trait 2:5"},
           {"[legend]\nab = 'ice'", "bad-glyph 2:6"},
           {"[[allow]]\nentries = [{ from = [1], to = [1, 2] }]", "bad-config 2:12"},
           {"conventions = = ", "bad-config 1:15"}}) {
    EXPECT_EQ(refusal("S.E", {.config = scratch.write("mazelint.toml", config)}), fault) << config;
  }
}

TEST(Rules, OnlyTheDotsOfAKeyAreLimited) {
  const std::string dots(1000, '.');
  for (const std::string& line :
       {"# it's" + dots, "name = '\\' #" + dots, R"(name = "\")" + dots + "\"",
        "name = '''\n'" + dots + "''''", "properties.'" + dots + "' = ''"}) {
    EXPECT_EQ(sketch(read_one("S.E", {.config_text = "[[rule]]\nadd = 'ice'\n" + line}).maze),
              "S.G");
  }
  for (const std::string part : {"a.", "'=#' . ", R"("\",".)"}) {
    std::string key;
    for (int count = 0; count < 100'000; ++count) key += part;
    for (const std::string& line :
         {key + "a = 1", "[" + key + "a]", "x = ['''a'''', {" + key + "a = 1}]"})
      EXPECT_EQ(refusal("S.E", {.config_text = "# '\n" + line}), "bad-config 2:1") << part;
  }
}

TEST(Rules, CapturesTakeAsLittleAsTheyCan) {
  const auto words = [](std::string_view pattern, std::string_view text) {
    std::map<std::string, std::string> found;
    std::string all = detail::capture(pattern, text, found) ? "" : "no match";
    for (const auto& [word, value] : found) all.append(word).append("=").append(value).append(";");
    return all;
  };
  EXPECT_EQ(words("GO {To},{x}", "go Old Town,3,4"), "to=Old Town;x=3,4;");
  EXPECT_EQ(words("{a},{b},*", "1,2,3,4"), "a=1;b=2;");
  EXPECT_EQ(words("*_{n}", "a_b_3"), "n=3;");
  EXPECT_EQ(words("{a}?", "café"), "a=caf;");
  EXPECT_EQ(words("{a}.tmx", "a.tmx.tmx"), "a=a.tmx;");
  EXPECT_EQ(words("{a},{b}", "no comma"), "no match");
  EXPECT_EQ(words("?{a}?", "\xff\xe5z\xfe"), "a=\xe5z;");
  EXPECT_EQ(words("*a*a*a*b{n}c*", "aaab7c" + std::string(100'000, 'a')), "n=7;");
}

TEST(Rules, FillInCapturesAndTheThingsOwnNames) {
  ReadOptions options = in_memory(
      {{"maps/cave.tmx",
        tmx(1, 1,
            objects(object(R"(id="7" name="Old chest")",
                           with(property("act2", "give later") + property("act1", "give first") +
                                property("what", "hidden")))))}});
  options.config_text =
      "[[rule]]\nfile = 'other/*'\nadd = 'wall'\n[[rule]]\nfile = 'maps/c*'\ncapture = { 'act*' = "
      "['take {what}', 'give {what}'] }\n"
      "add = 'key={what} key={@id} key={@name} key={@map}'";
  EXPECT_EQ(read_file("maps/cave.tmx", options).at(0).maze.tile({0, 0}).keys,
            (Names{"Old chest", "cave", "later", "object 7"}));
}

TEST(Rules, GiveNoTraitForAnEmptyField) {
  const std::string map = tmx(1, 1, objects(object("", with(property("field", "")))));
  for (const char* trait : {"name", "push", "spin", "drift", "jump", "height", "water", "key"}) {
    const ReadOptions options{.config_text = fmt::format("[[rule]]\nadd = '{}={{field}}'", trait)};
    EXPECT_EQ(read_one(map, options).maze.tile({0, 0}), Tile{}) << trait;
  }
}

TEST(Rules, NeedAWarpForWarpWhen) {
  const std::string map = tmx(1, 1, objects(object("", with(property("field", "")))));
  const auto under = [&](const std::string& traits) {
    return refusal(map, {.config_text = "[[rule]]\n" + traits});
  };
  EXPECT_EQ(under("add = 'warp_when=up'"), "bad-trait 1:1");
  for (const char* traits : {"add = 'warp_when=up warp=b'", "set = 'warp=b'\nadd = 'warp_when=up'",
                             "add = 'warp={field} warp_when=up'", "add = 'warp={no} warp_when=up'"})
    EXPECT_EQ(under(traits), "no error") << traits;
}

TEST(Conventions, TakeSpawnsOnlyWhereNothingElseIsAStart) {
  const std::string monster = object(R"(class="spawn" name="Goblin" x="20")");
  for (const char* name : {"Spawn Point", "player_spawn", "PlayerSpawnPoint", "start-position"}) {
    EXPECT_EQ(sketch(row_with(object(fmt::format(R"(name="{}")", name))).maze), "S..#") << name;
  }
  EXPECT_EQ(sketch(row_with(object(R"(name="player_spawn")") + monster).maze), "S..#");
  EXPECT_EQ(sketch(row_with(marked("", "start") + monster).maze), "S..#");
  EXPECT_EQ(concerns(row_with(monster)), "");
  EXPECT_EQ(concerns(row_with(monster + object(R"(name="Spawn")"))), "several-spawns");
}

TEST(Conventions, TellMechanicsFromMonsters) {
  const auto is_flagged = [](std::string_view name) {
    return !row_with(object(fmt::format(R"(name="{}")", name))).doubts.empty();
  };
  for (const char* name : {"IceGoblin", "lava_slime", "PitFiend", "Monkey"})
    EXPECT_FALSE(is_flagged(name)) << name;
  for (const char* name : {"ThinIce", "ice_floor", "Pit 2", "DoorToCave", "KEYS"})
    EXPECT_TRUE(is_flagged(name)) << name;
}

TEST(Conventions, DoubtAMisspeltProperty) {
  for (const char* name : {"mazelint ", " Mazelint", "mazelnit", "collides "}) {
    EXPECT_EQ(concerns(row_with(object("", with(property(name, "wall"))))),
              "misspelt-property doubtful-wall")
        << name;
    EXPECT_EQ(concerns(row_with(with(property(name, "wall")) + object(""))).substr(0, 17),
              "misspelt-property")
        << name;
  }
}

TEST(Conventions, AGoalOnAWallCannotBeReached) {
  const Report report =
      lint_bytes(tmx(3, 1,
                     layer("Rocks", "0,0,2") +
                         objects(object(R"(name="Player")") + object(R"(name="Exit" x="20")"))))
          .at(0);
  EXPECT_EQ(report.conclusion(), Conclusion::unsolvable);
  EXPECT_PRED_FORMAT2(IsSubstring, "the wall comes from tiles in layer 'Rocks'", to_text(report));

  const Report text = lint_bytes("#S#\n#.E\n#.#", {.read = {.tiles = {{"E", "wall goal"}}}}).at(0);
  EXPECT_EQ(text.conclusion(), Conclusion::unsolvable);
  EXPECT_EQ(concerns(*text.map()), "end-on-wall");
  EXPECT_EQ(concerns(row_with(marked(R"(x="30")", "toggle=a"))), "key-on-wall");
}

TEST(Conventions, TheVerdictSaysWhatWasAssumed) {
  const std::string level = tmx(
      4, 1,
      objects(object(R"(name="Player" x="20")") + marked(R"(width="20" height="10")", "lock=lost") +
              object(R"(name="Exit" x="30")")));
  EXPECT_PRED_FORMAT2(IsSubstring, "clean, assuming that 1 door is open: no trap in 4",
                      to_text(lint_bytes(level).at(0)));
}

TEST(Conventions, AnObjectIsOneKeyLockOrSwitch) {
  const ReadOptions rules{.config_text = "[[rule]]\nproperties = { is = '*' }\nadd = '{is}'"};
  const auto wide = [](int x, std::string_view traits) {
    return object(fmt::format(R"(x="{}" width="30" height="10")", x), with(property("is", traits)));
  };
  const auto reached = [&](const std::string& things) {
    return check(read_one(tmx(11, 1, objects(marked("", "start goal") + things)), rules).maze)
        .reachable_cells;
  };
  EXPECT_EQ(reached(wide(10, "key=a") + wide(40, "lock=a") + wide(70, "lock=a")), 7);
  EXPECT_EQ(
      reached(wide(10, "key=a") + wide(10, "key=a") + wide(40, "lock=a") + wide(70, "lock=a")), 11);
  const Maze maze = row_with(wide(0, "toggle=a key=b"), rules).maze;
  EXPECT_EQ(maze.tile({0, 0}), (Tile{.keys = {"b"}}));
  EXPECT_EQ(maze.tile({1, 0}), (Tile{.keys = {"b"}, .toggles = {"a"}}));
}

TEST(Conventions, AnObjectThatShrinksStillHindersOnItsWholeArea) {
  const char* wide = R"(x="0" width="30" height="10")";
  EXPECT_EQ(sketch(row_with(marked(wide, "wall name=fence")).maze), "####");
  const Maze maze = row_with(marked(wide, "exit_to=left key=a")).maze;
  EXPECT_EQ(sketch(maze), "<<<#");
  EXPECT_TRUE(maze.tile({0, 0}).keys.empty());
  EXPECT_EQ(maze.tile({1, 0}).keys, Names{"a"});
  const Maze way_out = row_with(marked(wide, "goal exit_to= name=out")).maze;
  EXPECT_EQ(way_out.tile({0, 0}), Tile());
  EXPECT_TRUE(way_out.tile({1, 0}).exit_to.empty());
  EXPECT_EQ(concerns(row_with(marked(R"(x="20" width="50" height="10")", "start ice"))), "off-map");
}

TEST(Conventions, ALaterPushReplacesAnEarlierOne) {
  const Maze maze = row_with(marked("", "start") + marked(R"(x="10")", "push=left") +
                             marked(R"(x="10")", "push=right"))
                        .maze;
  EXPECT_EQ(maze.walk({0, 0}, "R").back(), (Cell{2, 0}));
}

TEST(Audit, WarnsOfEntriesThatNoMapOfTheGameUses) {
  MemoryFiles files{
      {"game/a/1.tmx", tmx(1, 1, layer("Ground", "1") + objects(marked("", "start goal")))},
      {"game/b/2.tmx", tmx(1, 1, layer("Water", "1") + objects(marked("", "start goal")))},
      {"game/maze.txt", "SE"},
      {"game/mazelint.toml",
       "[[rule]]\nlayer = 'Grund'\n[[rule]]\nlayer = 'Water'\n[[allow]]\nlevel = "
       "'Lost'\n[[allow]]\nfile = 'a/gone.tmx'\n"
       "[[allow]]\nfile = 'a/1.tmx'\n[[allow]]\nfile = 'maze.txt'"}};
  const auto warnings = [&](const Names& paths) {
    std::string all;
    for (const Report& report : lint_files(paths, {.read = in_memory(files)})) {
      std::vector<Remark> remarks = report.map()->warnings;
      if (report.file() == "game/a/1.tmx")
        std::ranges::transform(report.doubts(), std::back_inserter(remarks), &Doubt::remark);
      for (const Remark& each : remarks) {
        if (!each.place.file.empty())
          all += fmt::format("{}:{} ", name_of(each.code), each.place.line);
      }
    }
    return all;
  };
  EXPECT_EQ(warnings({"game"}), "unused-rule:1 unused-allow:5 unused-allow:7 ");
  EXPECT_EQ(warnings({"game/a", "game/b"}), warnings({"game"}));
  EXPECT_EQ(warnings({"game/a"}), "");
  EXPECT_EQ(warnings({"game/b/2.tmx"}), "");
  files["game/b/mazelint.toml"] = "";
  EXPECT_EQ(warnings({"game/a"}), "unused-allow:5 unused-allow:7 unused-rule:1 unused-rule:3 ");
}

TEST(Audit, DoubtsACellRuleOnlyIfItsMapIsNowhere) {
  const auto conclusion = [](const std::string& map) {
    const ReadOptions read =
        in_memory({{"a.maze", "SE"},
                   {"b.txt", "S.E"},
                   {"mazelint.toml", "[[cell]]\nat = '" + map + ":1,0'\nset = 'ice'"}});
    return lint_files({"."}, {.read = read}).at(0).conclusion();
  };
  EXPECT_EQ(conclusion("b"), Conclusion::clean);
  EXPECT_EQ(conclusion("c"), Conclusion::unchecked);
}

}  // namespace
}  // namespace mazelint::test
