// Tiled maps, with the conventions and rules that LDtk shares.

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <zlib.h>
#include <zstd.h>

#include "mazelint/solve.hpp"
#include "support/base64.hpp"
#include "support/compare.hpp"
#include "support/tmx.hpp"

namespace mazelint::test {
namespace {

std::string packed(const std::string& bytes, std::string_view compression) {
  std::string out(bytes.size() + 200, 0);
  uLongf size = out.size();
  if (compression == "zstd")
    size = ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), 1);
  if (compression == "zlib")
    compress(reinterpret_cast<Bytef*>(out.data()), &size,
             reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  return fmt::format(
      R"(<layer name="a"><data encoding="base64" compression="{}">{}</data></layer>)", compression,
      detail::to_base64(compression.empty() ? bytes : out.substr(0, size)));
}

TEST(Base64, ConvertsEveryLengthAndRefusesStrayLetters) {
  for (const auto& [bytes, text] : std::map<std::string, std::string>{
           {"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foo", "Zm9v"}, {"foo\xff", "Zm9v/w=="}}) {
    EXPECT_EQ(detail::to_base64(bytes), text);
    EXPECT_EQ(detail::from_base64("\n " + text + "\r\n"), bytes);
    EXPECT_EQ(detail::from_base64(text + "!"), std::nullopt);
    EXPECT_EQ(detail::from_base64("\xff" + text), std::nullopt);
  }
}

TEST(Tiled, ReadsRandomMazesInEveryEncoding) {
  std::mt19937 random(1);
  for (int round = 0; round < 20; ++round) {
    const Rows rows = random_rows(random, 2 + below(random, 20), 1 + below(random, 20), "..#", 'E');
    const twin::Board board = twin::board_of(rows, true);
    std::string csv;
    std::string xml;
    std::string bytes;
    for (const twin::Square& square : board.squares) {
      csv += fmt::format("{}{}", csv.empty() ? "" : ",\n", square.wall ? 2 : 0);
      xml += square.wall ? R"(<tile gid="2"/>)" : "<tile/>";
      bytes += {square.wall ? '\2' : '\0', 0, 0, 0};
    }
    const auto map = [&](const std::string& content) {
      return tmx(board.width, board.height, content);
    };
    const std::string json = fmt::format(
        R"({{"width":{},"height":{},"tilewidth":8,"tileheight":8,"tilesets":[{{"firstgid":1,
        "tileproperties":{{"1":{{"collides":true}}}}}}],"layers":[{{"type":"tilelayer","data":[{}]}}]}})",
        board.width, board.height, csv);
    const Maze ends = maze_from(board);
    for (const std::string& text :
         {map(layer("a", csv)), map("<layer><data>" + xml + "</data></layer>"),
          map(packed(bytes, "")), map(packed(bytes, "zlib")), map(packed(bytes, "zstd")), json}) {
      ASSERT_EQ(
          difference(read_one(text, {.starts = ends.starts(), .goals = ends.goals()}).maze, board),
          "")
          << text;
    }
  }
}

TEST(Tiled, FlipsAndTurnsDirections) {
  constexpr std::uint32_t kH = 1U << 31U;
  constexpr std::uint32_t kV = 1U << 30U;
  constexpr std::uint32_t kD = 1U << 29U;
  constexpr std::uint32_t kHex = 1U << 28U;
  EXPECT_EQ(seen(tmx(6, 1,
                     layer("a", fmt::format("{},{},{},{},{},{}", 3 | kHex, 3 | kH, 3 | kV, 3 | kD,
                                            3 | kD | kH, 3 | kD | kV)))),
            "><>vv^");
  EXPECT_EQ(
      seen(tmx(2, 2,
               objects(object(R"(gid="3" x="10" y="10" width="10" height="10" rotation="90")")))),
      "../.v");
}

TEST(Tiled, AddsTraitsUpAndLetsFloorClearThem) {
  EXPECT_EQ(
      seen(tmx(4, 1, layer("COLLISIONS", "1,1,1,0", R"(visible="0")") + layer("Top", "3,4,0,3"))),
      "#.#>");
  EXPECT_EQ(seen(tmx(2, 1, layer("Wallpaper", "1,1"))), "..");
}

TEST(Tiled, CoversCellsByTheirCentres) {
  const auto wall = [](std::string_view where, std::string_view shape = "") {
    return seen(tmx(3, 3, objects(object(fmt::format(R"(type="solid" {})", where), shape))));
  };
  EXPECT_EQ(wall(R"(x="5" y="5" width="20" height="10")"), "##./.../...");
  EXPECT_EQ(wall(R"(x="21" y="11" width="2" height="2")"), ".../..#/...");
  EXPECT_EQ(wall(R"(x="15" y="5" width="20" height="10" rotation="90")"), "#../#../...");
  EXPECT_EQ(wall(R"(x="2" y="2" width="26" height="26")", "<ellipse/>"), ".#./###/.#.");
  EXPECT_EQ(wall(R"(x="2" y="2" width="26" height="26")", "<capsule/>"), ".#./###/.#.");
  EXPECT_EQ(wall("", R"(<polygon points="0,0 32,0 0,32"/>)"), "###/##./#..");
  EXPECT_EQ(wall(R"(x="12")", R"(<polyline points="0,1 -1,19"/>)"), ".|./.|./...");
  EXPECT_EQ(wall(R"(x="-1e12" y="20" width="1e13" height="1e13")"), ".../.../###");
}

TEST(Tiled, GivesAPolylinesTraitsToAllCellsAlongIt) {
  const auto line = [](std::string_view points) {
    return seen(tmx(
        3, 3,
        objects(object(R"(x="5" y="5")", with(property("mazelint", "exit_to=left")) +
                                             fmt::format(R"(<polyline points="{}"/>)", points)))));
  };
  EXPECT_EQ(line("0,0 0,21"), "<../<../<..");
  EXPECT_EQ(line("0,0 21,0 21,21"), "<<</..</..<");
}

TEST(Tiled, AccumulatesOffsetsAndKeepsInfiniteCoordinates) {
  const std::string inner = R"(<group offsetx="10"><objectgroup offsety="10">)" +
                            object(R"(name="start")") + "</objectgroup></group>";
  EXPECT_EQ(
      seen(tmx(3, 2, R"(<group offsetx="10">)" + inner + layer("a", "2,0,0,0,0,0") + "</group>")),
      ".#./..S");
  const Maze maze =
      read_one(
          tmx(9, 9,
              R"(<layer><data encoding="csv"><chunk x="-2" y="-1" width="1" height="1">2</chunk>
      <chunk x="0" y="0" width="1" height="1">3</chunk></data></layer>)",
              R"(infinite="1")"))
          .maze;
  EXPECT_EQ(maze.origin(), (Cell{-2, -1}));
  EXPECT_EQ(sketch(maze), "#../..>");
}

TEST(Tiled, CountsIsometricPositionsInTileHeights) {
  EXPECT_EQ(
      seen(
          R"(<map orientation="isometric" width="3" height="2" tilewidth="64" tileheight="32"><tileset firstgid="1"/>)" +
          objects(object(R"(name="Exit" x="64" y="0" width="32" height="32")") +
                  object(R"(name="Player" gid="1" x="64" y="64" width="64" height="32")")) +
          "</map>"),
      "..G/.S.");
}

TEST(Tiled, FindsEndsByConvention) {
  const std::string spawn = object(R"(name="Spawn" x="10")");
  EXPECT_EQ(seen(tmx(3, 1, objects(spawn))), ".S.");
  EXPECT_EQ(seen(tmx(3, 1, objects(spawn)), {.starts_as_goals = true}), ".B.");
  EXPECT_EQ(
      seen(tmx(3, 1,
               objects(spawn + object(R"(class="PlayerStart" x="16" width="14" height="10")")))),
      "..S");
  const Map buried = read_one(tmx(3, 1, layer("a", "0,2,0") + objects(spawn)));
  EXPECT_EQ(sketch(buried.maze), ".#.");
  EXPECT_EQ(concerns(buried), "end-on-wall");
  const std::string exit =
      tmx(3, 1, objects(object(R"(name="Player")") + object(R"(name="Finish" x="10")")));
  EXPECT_EQ(check(read_one(exit).maze).reachable_cells, 2);
  EXPECT_EQ(check(read_one(exit, {.goals = {{2, 0}}}).maze).verdict, Verdict::clean);
}

TEST(Tiled, FollowsGridEngine) {
  const Map map = read_one(
      R"(<map width="3" height="1" tilewidth="1" tileheight="1"><tileset firstgid="1"><tile id="1">)" +
      with(property("ge_collide_left", "true")) + "</tile></tileset><layer>" +
      with(property("ge_charLayer", "top")) +
      R"(<data encoding="csv">1,2147483650,0</data></layer></map>)");
  EXPECT_EQ(sketch(map.maze), "..#");
  EXPECT_EQ(map.maze.tile({1, 0}).enter_from,
            (Directions{Direction::up, Direction::right, Direction::down}));
  EXPECT_EQ(concerns(map), "");
}

TEST(Tiled, TeleportsByReferenceAndWarnsOfWhatItIgnores) {
  const auto pad = [](std::string_view place, std::string_view target) {
    return object(place,
                  with(property("mazelint", "teleport={To}") + property("to", target, "object")));
  };
  const Map map =
      read_one(tmx(6, 1,
                   objects(object(R"(name="Player")") + pad(R"(x="10")", "7") +
                           pad(R"(x="20")", "0") + object(R"(id="7" name="OldLadder" x="30")") +
                           object(R"(x="40")", with(property("mazelint", "door=lost"))) +
                           object(R"(name="Exit" x="50")"))));
  EXPECT_EQ(solve(map.maze).shortest.value_or(Path{}).route, "RRR");
  EXPECT_EQ(concerns(map), "null-reference ignored-mechanic keyless-door");
}

TEST(Tiled, WarnsOfMarksThatHaveNoEffect) {
  const auto warnings = [](const std::string& content) {
    return concerns(read_one(tmx(3, 1, layer("a", "0,0,2") + content)));
  };
  EXPECT_EQ(warnings(objects(object(R"(name="Exit" x="31")"))), "off-map");
  EXPECT_EQ(warnings(layer("Walls", "3,0,0")), "wall-wins");
  EXPECT_EQ(warnings(objects(object("", with(property("mazelint", "key=Red door=red"))))),
            "keyless-door key-spelling");
}

TEST(Tiled, TakesAListOfKeysFromOneProperty) {
  const std::string chest =
      object("", with(property("mazelint", "key={loot}") + property("loot", "red, blue")));
  EXPECT_EQ(read_one(tmx(1, 1, objects(chest))).maze.tile({0, 0}).keys, (Rows{"blue", "red"}));
}

TEST(Tiled, ReadsTilesetsAndTemplatesBesideTheirOwners) {
  Scratch scratch;
  scratch.write(
      "art/set.tsj",
      R"({"tilewidth":10,"tileheight":10,"objectalignment":"topleft","tiles":[{"id":0,"type":"wall"}]})");
  scratch.write(
      "art/rock.tx",
      R"(<template><tileset firstgid="5" source="set.tsj"/><object gid="5" width="20" height="10"/></template>)");
  const auto read = [&](const std::string& content) {
    return sketch(read_file(scratch.write("map.tmx", tmx(3, 2, content))).at(0).maze);
  };
  EXPECT_EQ(read(objects(object(R"(template="art/rock.tx")") +
                         object(R"(template="art/rock.tx" type="goal" y="10" width="10")"))),
            "##./G..");
  EXPECT_EQ(fault_of([&] { read(R"(<tileset firstgid="9" source="lost.tsx"/>)"); }), "cannot-read");
  EXPECT_EQ(fault_of([&] { read(R"(<tileset firstgid="9" source="/dev/zero"/>)"); }),
            "cannot-read");
  EXPECT_EQ(fault_of([&] { read(R"(<tileset firstgid="9" source="art/rock.tx"/>)"); }),
            "bad-tileset");
}

TEST(Tiled, FollowsAPathWithBackslashes) {
  const std::string layers =
      R"(<tileset firstgid="9" source="..\tiles\set.tsx"/>)" + layer("a", "9");
  const ReadOptions files = in_memory(
      {{"maps/a.tmx", tmx(1, 1, layers)},
       {"tiles/set.tsx", R"(<tileset tilewidth="10"><tile id="0" class="Wall"/></tileset>)"}});
  EXPECT_EQ(sketch(read_file("maps/a.tmx", files).at(0).maze), "#");
}

TEST(Tiled, RefusesWhatItCannotRead) {
  EXPECT_EQ(refusal(tmx(2, 1, "", R"(orientation="staggered")")), "unsupported-grid");
  EXPECT_EQ(refusal(tmx(2, 1, layer("a", "1"))), "bad-layer");
  EXPECT_EQ(refusal(tmx(2, 1, layer("a", "1,x"))), "bad-layer");
  for (const char* compression : {"zlib", "zstd"})
    EXPECT_EQ(refusal(tmx(2, 1, packed(std::string(1 << 20, 0), compression))), "bad-layer");
  EXPECT_EQ(refusal(tmx(2'000'000'000, 2'000'000'000, "")), "too-large");
  EXPECT_EQ(refusal(tmx(2, 1, objects(object(R"(x="nan")")))), "bad-value");
  EXPECT_EQ(refusal(tmx(2, 1, objects(object("", with(property("mazelint", "icy")))))),
            "bad-trait");
  EXPECT_EQ(refusal("<map>\n<layer></map>"), "bad-xml 2:10");
  EXPECT_EQ(refusal("{\"layers\":\n[,]}"), "bad-json 2:2");
  EXPECT_EQ(refusal(R"({"name": "a package"})"), "unsupported-format");
  EXPECT_EQ(
      refusal(R"({"width":1,"height":1,"tilewidth":1,"tileheight":1,"layers":[{"type":"new"}]})"),
      "bad-value");
  EXPECT_EQ(refusal("{\"a\":" + std::string(100'000, '[')), "too-deep 1:105");
  std::string groups;
  for (int depth = 0; depth < 200; ++depth) groups.insert(0, "<group>").append("</group>");
  EXPECT_TRUE(refusal(tmx(1, 1, groups)).starts_with("too-deep"));
}

}  // namespace
}  // namespace mazelint::test
