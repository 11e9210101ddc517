// The rules of docs/porymap.md, a small project for each.

#include <gtest/gtest.h>

#include "mazelint/report.hpp"
#include "support/porymap_project.hpp"

namespace mazelint::test {
namespace {

using testing::IsSubstring;
using Abilities = std::vector<std::string>;

std::string found(const std::vector<DrawnMap>& maps, const std::optional<Abilities>& have = {}) {
  return findings_in(lint_project(porymap_project(maps), {.read = {.have = have}}));
}

std::string object_at(Cell cell, const std::string& more) {
  return R"("object_events":[{"x":)" + std::to_string(cell.x) + R"(,"y":)" +
         std::to_string(cell.y) + R"(,"movement_type":"MOVEMENT_TYPE_FACE_DOWN","script":"Talk",)" +
         more + "}]";
}

const std::string kMan = R"("graphics_id":"MAN","flag":"0")";

TEST(Porymap, FindsALedgeThatLandsInAWallAndSaysSoInPorymapsWords) {
  EXPECT_EQ(found({{"A", {"H.J.", "...."}}}), "clean");
  const Report report =
      lint_project(porymap_project({{"A", {"H.J#"}, R"("map_type":"MAP_TYPE_ROUTE")"}}));
  EXPECT_EQ(findings_in(report), "trap A:3,0");
  EXPECT_PRED_FORMAT2(IsSubstring,
                      "A:2,0 has the behaviour MB_JUMP_EAST, collision 1 and elevation 0",
                      to_text(report));
  EXPECT_PRED_FORMAT2(IsSubstring, "A allows Fly and Teleport", to_text(report));
  EXPECT_PRED_FORMAT2(IsSubstring, R"("format":"porymap")", to_json(report));
}

TEST(Porymap, ChangesElevationOnlyByStairs) {
  EXPECT_EQ(found({{"A", {"H.J4", "..04"}}}), "clean");
  EXPECT_EQ(found({{"A", {"H.J4", "..44"}}}), "trap A:3,0");
  EXPECT_EQ(found({{"A", {"H.J4", "..f4"}}}), "trap A:3,0");
  EXPECT_EQ(found({{"A", {"H.J.", "...|"}}}), "trap A:3,0");
}

TEST(Porymap, SurfsFromAndOntoElevationThreeAlone) {
  EXPECT_EQ(found({{"A", {"HJ.", "~~~"}}}), "clean");
  EXPECT_EQ(found({{"A", {"HJ.", "~~~"}}}, Abilities{}), "trap A:2,0");
  EXPECT_EQ(found({{"A", {"HJ4", "~~~"}}}), "trap A:2,0");
  EXPECT_EQ(found({{"A", {"H~>~"}}}), "trap A:3,0");
  EXPECT_EQ(found({{"A", {"H", "~", "W", "~"}}}), "clean");
  EXPECT_EQ(found({{"A", {"H", "~", "W", "~"}}}, Abilities{"surf"}), "trap A:0,3");
  EXPECT_EQ(found({{"A", {"H"}}}, Abilities{"fly"}), "bad-value game");
}

TEST(Porymap, DivesAndSurfacesWithoutATest) {
  const auto sea = [](const std::string& below) {
    return found(
        {{"A", {"HV#"}, R"("connections":[{"direction":"dive","map":"MAP_B","offset":0}])"},
         {"B",
          {below},
          R"("map_type":"MAP_TYPE_UNDERWATER","connections":[{"direction":"emerge","map":"MAP_A","offset":0}])"}});
  };
  EXPECT_EQ(sea("#.#"), "clean");
  EXPECT_EQ(sea("#.."), "clean");
  EXPECT_EQ(
      found(
          {{"A", {"HV##"}, R"("connections":[{"direction":"dive","map":"MAP_B","offset":0}])"},
           {"B",
            {"#..."},
            R"("map_type":"MAP_TYPE_UNDERWATER","connections":[{"direction":"emerge","map":"MAP_A","offset":0}])"}}),
      "trap A:3,0");
}

TEST(Porymap, JoinsEachDirectionOfAConnectionApart) {
  const DrawnMap west{
      "A", {"#", "H"}, R"("connections":[{"direction":"right","map":"MAP_B","offset":1}])"};
  EXPECT_EQ(
      found({west,
             {"B", {".."}, R"("connections":[{"direction":"left","map":"MAP_A","offset":-1}])"}}),
      "clean");
  EXPECT_EQ(found({west, {"B", {".."}, R"("connections":0)"}}), "trap B:0,0");
  EXPECT_EQ(found({west}), "warp-no-target A:0,1");
}

TEST(Porymap, FiresAWarpOnlyWithItsBehaviourAndElevation) {
  const DrawnMap town{"A", {"#D", "H."}, warp_at({1, 0}, "B")};
  EXPECT_EQ(found({town, {"B", {".M"}, warp_at({1, 0}, "A")}}), "clean");
  EXPECT_EQ(found({town, {"B", {".L"}, warp_at({1, 0}, "A", 0, 3)}}), "clean");
  EXPECT_EQ(found({town, {"B", {".L"}, warp_at({1, 0}, "A", 0, 4)}}),
            "warp-elevation B:1,0, trap B:1,0");
  EXPECT_EQ(found({town, {"B", {".L"}, warp_at({1, 0}, "DYNAMIC")}}), "clean");
  EXPECT_EQ(found({town, {"B", {".L"}, warp_at({1, 0}, "GONE")}}), "warp-no-target B:1,0");
  EXPECT_EQ(found({town, {"B", {".L"}, warp_at({1, 0}, "A", 1)}}), "warp-no-target B:1,0");
  EXPECT_EQ(found({town, {"B", {".L"}, warp_at({1, 5}, "A")}}), "warp-off-map A:1,0");
  EXPECT_EQ(found({{"A", {"H"}}, {"B", {".L"}, warp_at({1, 0}, "GONE")}}), "clean");
  EXPECT_PRED_FORMAT2(
      IsSubstring, ">broken<",
      draw(lint_project(porymap_project({town, {"B", {".L"}, warp_at({1, 0}, "GONE")}})))
          .value_or(""));
  const Report dead = lint_project(porymap_project({town, {"B", {".."}, warp_at({1, 0}, "A")}}));
  EXPECT_EQ(findings_in(dead), "trap B:1,0");
  EXPECT_PRED_FORMAT2(IsSubstring,
                      "warp 0 (to warp 0 of MAP_A) at B:1,0 is never triggered: its metatile has "
                      "the behaviour MB_NORMAL, which does not trigger warps",
                      to_text(dead));
}

TEST(Porymap, IsBlockedOnlyByAnObjectThatAlwaysStands) {
  const auto with = [](const std::string& object, const std::string& scripts = "",
                       const std::optional<Abilities>& have = {}) {
    return found({{"A", {"H.J.", "...."}, object_at({3, 1}, object), scripts}}, have);
  };
  EXPECT_EQ(with(kMan), "trap A:3,0");
  EXPECT_EQ(with(R"("graphics_id":"MAN","flag":"FLAG_HIDE")"), "clean");
  EXPECT_EQ(with(kMan + R"(,"trainer_type":"TRAINER_TYPE_NORMAL")"), "clean");
  EXPECT_EQ(with(kMan, ".set LOCALID_MAN, 1\nTalk::\n applymovement LOCALID_MAN, Away\n end\n"),
            "clean");
  EXPECT_EQ(with(kMan, "Talk::\n applymovement 2, Away\n end\n"), "trap A:3,0");
  for (const char* scripts :
       {"Talk::\n applymovement 1, Turn\n end\nTurn:\n face_player\n step_end",
        "Talk::\n applymovement OBJ_EVENT_ID_CAMERA, Away\n end\n",
        "#define OTHER 2\nTalk::\n applymovement OTHER, Away\n end\n"})
    EXPECT_EQ(with(kMan, scripts), "trap A:3,0") << scripts;
  for (const char* steps : {"fly_up\n step_end", "face_up\nOn:\n walk_up\n step_end"})
    EXPECT_EQ(with(kMan, std::string("Talk::\n applymovement 1, Go\n end\nGo:\n ") + steps),
              "clean");
  const std::string tree = R"("graphics_id":"OBJ_EVENT_GFX_CUTTABLE_TREE","flag":"FLAG_TEMP_1")";
  EXPECT_EQ(with(tree), "clean");
  EXPECT_EQ(with(tree, "", Abilities{"surf"}), "trap A:3,0");
}

TEST(Porymap, TakesWhatAScriptMightDoAsDone) {
  const auto with = [](const std::string& row, const std::string& scripts) {
    return found({{"A", {row}, object_at({4, 0}, kMan), scripts}, {"B", {".#"}}});
  };
  EXPECT_EQ(with("HJ.C.", "Talk::\n msgbox Hello @ warp\n end\nOther::\n warp MAP_A, 0, 0\n"),
            "trap A:2,0");
  EXPECT_EQ(with("HJ.C.", "Talk::\n msgbox Hello\nOther::\n warp MAP_A, 0, 0\n"), "clean");
  EXPECT_EQ(with("HJ.#.", "Talk::\n warp MAP_A, 0, 0\n"), "trap A:2,0");
  EXPECT_EQ(with("HJ.C.",
                 "script Talk {\n if (flag(X)) {\n  call(Other)\n }\n}\nscript Other {\n "
                 "warp(MAP_A, 0, 0)\n}\n"),
            "clean");
  EXPECT_EQ(with("HJ.C.", "Talk::\n applymovement 255, Go\n end\nGo:\n walk_up\n step_end"),
            "clean");
  EXPECT_EQ(with("HJ.C.", "Talk::\n applymovement 255, Go\n end\nGo:\n face_up\n step_end"),
            "trap A:2,0");
  EXPECT_EQ(with("HJ.#.", "Talk::\n setmetatile 1, 0, 5, FALSE\n"), "clean");
  EXPECT_EQ(with("HJ.#.", "A_MapScripts::\n setmaplayoutindex LAYOUT_OTHER\n"), "clean");
  EXPECT_EQ(with("H....", "Talk::\n warp MAP_B, 255, 0, 0\n"), "trap B:0,0");
  EXPECT_EQ(with("H....", "Talk::\n warp MAP_B, VAR_X, VAR_Y\n"), "clean");
  for (const char* scripts : {".set LEFT, 0\nTalk::\n warp MAP_B, LEFT, 0\n",
                              "Talk::\n goto fall\nOther::\n end\nfall::\n warp MAP_B, 0, 0\n"})
    EXPECT_EQ(with("H....", scripts), "trap B:0,0") << scripts;
  for (const char* scripts :
       {"script Talk {\n msgbox(\"hi\") # warp home later\n}\n",
        "script Talk {\n msgbox(\"hi\")\n}\nraw `\nOther::\n warp MAP_A, 0, 0\n`\n",
        "script Talk {\n applymovement(OBJ_EVENT_ID_PLAYER, moves(face_up))\n}\n"})
    EXPECT_EQ(with("HJ.C.", scripts), "trap A:2,0") << scripts;
  EXPECT_EQ(with("HJ.C.", "script Talk {\n applymovement(255, moves(walk_up))\n}\n"), "clean");
}

TEST(Porymap, FollowsAHoleAndAWarpByItsName) {
  const auto with = [](const char* command) {
    return found(
        {{"A",
          {"H."},
          R"("coord_events":[{"x":1,"y":0,"script":"Step"}])",
          std::string("Step::\n ") + command},
         {"B", {".#."}, R"("warp_events":[{"x":2,"y":0,"elevation":0,"warp_id":"WARP_ID_IN",
                       "dest_map":"MAP_A","dest_warp_id":"0"}])"}});
  };
  EXPECT_EQ(with("warphole MAP_B"), "trap B:1,0");
  EXPECT_EQ(with("warp MAP_B, WARP_ID_IN"), "trap B:2,0");
  for (const char* command :
       {"warp MAP_B, VAR_0x8004", "setholewarp MAP_B", "applymovement 255, Away\n warphole MAP_B",
        ".set X, BASE + 2\n warp MAP_B, X, 0"})
    EXPECT_EQ(with(command), "clean") << command;
}

TEST(Porymap, LeavesForAnExcludedMapOnlyWhereItLies) {
  const auto with = [](const std::string& offset) {
    const std::string link =
        R"("connections":[{"direction":"right","map":"MAP_B","offset":)" + offset + "}]";
    return findings_in(lint_project(porymap_project({{"A", {"###", "HJ."}, link}, {"B", {"."}}}),
                                    {.read = {.exclude = {"B"}}}));
  };
  EXPECT_EQ(with("1"), "clean");
  EXPECT_EQ(with("0"), "trap A:2,1");
  EXPECT_EQ(with("2"), "trap A:2,1");
}

TEST(Porymap, FindsADiveToNoMap) {
  EXPECT_EQ(
      found({{"A", {"HVV"}, R"("connections":[{"direction":"dive","map":"MAP_B","offset":0}])"}}),
      "warp-no-target A:1,0");
}

TEST(Porymap, ShutsADoorThatTheConfigMakesAWall) {
  MemoryFiles files = porymap_project(
      {{"A", {"#D", "H."}, warp_at({1, 0}, "B")}, {"B", {".."}, warp_at({1, 0}, "A")}});
  EXPECT_EQ(findings_in(lint_project(files)), "trap B:1,0");
  files["game/mazelint.toml"] = "[[cell]]\nat = 'A:1,0'\nset = 'wall'";
  EXPECT_EQ(findings_in(lint_project(files)), "clean");
}

TEST(Porymap, StartsOnlyWhereTheScriptsOfReachedMapsLead) {
  const auto leads_to = [](const std::string& map, const std::string& next) {
    return DrawnMap{
        map, {map == "A" ? "H" : "."}, "", map + "_MapScripts::\n warp MAP_" + next + ", 0, 0\n"};
  };
  EXPECT_EQ(found({leads_to("A", "B"), leads_to("B", "C"), {"C", {"."}}}), "trap C:0,0");
  EXPECT_EQ(found({{"A", {"H"}}, leads_to("B", "C"), {"C", {"."}}}), "clean");
}

TEST(Porymap, AsksTheEngineWhatAForksOwnBehaviourDoes) {
  const auto with = [](const std::string& tests) {
    MemoryFiles files = porymap_project({{"A", {"H.?##", "#####", "HJ.?#"}}});
    files["game/src/metatile_behavior.c"] = tests;
    return findings_in(lint_project(files));
  };
  EXPECT_EQ(with(""), "clean");
  EXPECT_EQ(with("bool8 MetatileBehavior_IsPoster(u8 b) { return b == MB_OF_THIS_FORK; }"),
            "trap A:2,2");
  EXPECT_EQ(with("bool8 MetatileBehavior_IsJumpEast(u8 b)\n{\n if (b >= MB_COUNTER && b <= "
                 "MB_OF_THIS_FORK) return TRUE;\n}"),
            "trap A:3,0");
}

TEST(Porymap, ReadsMasksAndSizesFromTheProject) {
  for (const Engine& engine : {Engine{4, 10, 640}, Engine{2, 11, 1024}})
    EXPECT_EQ(findings_in(lint_project(porymap_project({{"A", {"H.J#"}}}, engine))), "trap A:3,0");
  MemoryFiles files = porymap_project({{"A", {"H.J#"}}}, {2, 11, 1024});
  files["game/moved.json"] = files.extract("game/data/layouts/layouts.json").mapped();
  files["game/include/fieldmap.h"] = "#define OUR_COUNT 1024\n";
  files.erase("game/include/global.fieldmap.h");
  files["game/porymap.project.cfg"] =
      "path/json_layouts=moved.json\r\nident/"
      "define_metatiles_primary=OUR_COUNT\r\nblock_metatile_id_mask=0x7FF\r\nblock_collision_mask="
      "0x800\r\n";
  EXPECT_EQ(findings_in(lint_project(files)), "trap A:3,0");
}

TEST(Porymap, NamesTheFileThatCannotBeUnderstood) {
  const auto with = [](const std::string& file, const std::optional<std::string>& content) {
    MemoryFiles files = porymap_project({{"A", {"H.J."}}});
    files.erase("game/" + file);
    if (content) files["game/" + file] = *content;
    return findings_in(lint_project(files));
  };
  EXPECT_EQ(with("A.bin", "12345"), "cut-off game/A.bin");
  EXPECT_EQ(with("t/attributes.bin", "12"), "cut-off game/t/attributes.bin");
  EXPECT_EQ(with("t/attributes.bin", {}), "cannot-read game/t/attributes.bin");
  EXPECT_EQ(with("src/data/tilesets/headers.h", ""), "bad-tileset game/data/layouts/layouts.json");
  EXPECT_EQ(with("include/fieldmap.h", "#define NUM_METATILES_IN_PRIMARY COUNT(2)"),
            "bad-header game/include/fieldmap.h");
  EXPECT_EQ(with("data/maps/A/map.json", "{"), "bad-json game/data/maps/A/map.json");
  EXPECT_EQ(with("src/data/heal_locations.h", {}), "no-goal game/src/data/heal_locations.json");
  for (const char* header : {"", "enum { MB_NORMAL, MB_", "#define MB_NORMAL ELSEWHERE",
                             "#define MB_A 0\n#define MB_A 1", "<<<<<<< HEAD\n#define MB_A 0",
                             "enum {\n#if X\nMB_A,\n#endif\nMB_B }"})
    EXPECT_EQ(with("include/constants/metatile_behaviors.h", header),
              "bad-header game/include/constants/metatile_behaviors.h");
}

TEST(Porymap, TellsOfLeftOverMapsLastWithTheLinesThatDropThem) {
  MemoryFiles files = porymap_project({{"OLD_TOWN", {"HJ#"}}, {"NEW", {"H....J#"}}});
  files["game/src/new_game.c"] =
      "void f(void) { SetWarpDestination(MAP_GROUP(NEW), MAP_NUM(NEW), WARP_ID_NONE, 1, 0); }";
  const Report report = lint_project(files);
  EXPECT_EQ(findings_in(report), "trap NEW:6,0, trap OLD_TOWN:2,0");
  EXPECT_EQ(findings_in(lint_project(files, {CheckOptions{.max_traps = 1}})), "trap NEW:6,0");
  const std::string lines = R"(exclude = ["OLD_*"])";
  EXPECT_PRED_FORMAT2(IsSubstring, lines, to_text(report));
  files["game/mazelint.toml"] = lines;
  EXPECT_EQ(findings_in(lint_project(files)), "trap NEW:6,0");
}

TEST(Porymap, TakesTheConfigsCellsAndDeliberateTraps) {
  MemoryFiles files = porymap_project({{"A", {"HJ."}}});
  for (const char* config : {"[[cell]]\nat = \"A:2,0\"\nadd = \"goal\"",
                             "[[allow]]\nentries = [{ from = \"A:0,0\", to = \"A:2,0\" }]"}) {
    files["game/mazelint.toml"] = config;
    EXPECT_EQ(findings_in(lint_project(files)), "clean");
  }
}

}  // namespace
}  // namespace mazelint::test
