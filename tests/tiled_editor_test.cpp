// Where Tiled, or an engine, shows or inherits more than a map's file spells out.

#include <gtest/gtest.h>

#include "support/tmx.hpp"

namespace mazelint::test {
namespace {

using Names = std::vector<std::string>;

constexpr const char* kProject = R"({"propertyTypes": [
  {"name": "Water", "type": "class", "useAs": ["tile", "object", "layer"], "members": [{"name": "collides", "type": "bool", "value": true}]},
  {"name": "Plan", "type": "class", "useAs": ["map"], "members": [{"name": "collides", "type": "bool", "value": true}]},
  {"name": "Chest", "type": "class", "useAs": ["object"], "members": [{"name": "mazelint", "type": "string", "value": "key={loot.colour} key={loot.for}"},
    {"name": "loot", "type": "class", "propertyType": "Loot", "value": {"colour": "blue"}}]},
  {"name": "Loot", "type": "class", "members": [{"name": "colour", "type": "string", "value": "red"}, {"name": "for", "type": "object", "value": 0}]}]})";

Maze in_project(const std::string& map, MemoryFiles others = {}) {
  others.emplace("game.tiled-project", kProject);
  others["maps/map.tmx"] = map;
  return read_file("maps/map.tmx", in_memory(others)).at(0).maze;
}

std::string json_map(int width, std::string_view things) {
  return fmt::format(
      R"({{"width":{},"height":1,"tilewidth":10,"tileheight":10,"layers":[{{"type":"objectgroup","objects":[{}]}}]}})",
      width, things);
}

std::string wall(std::string_view where, std::string_view shape = "", std::string_view map = "") {
  return seen(tmx(4, 4, objects(object(fmt::format(R"(type="wall" {})", where), shape)), map));
}

TEST(TiledEditor, TakesDefaultsFromTheNearestProject) {
  const std::string water =
      R"(<tileset firstgid="9"><tile id="0" type="Water"/><tile id="1" type="Water">)" +
      with(property("collides", "false", "bool")) + "</tile></tileset>";
  const std::string map =
      tmx(5, 1,
          water + layer("a", "9,10,0,0,0") + layer("b", "0,0,1,0,0", R"(class="Water")") +
              objects(object(R"(type="Water" x="30")") + object(R"(type="Plan" x="40")")));
  EXPECT_EQ(sketch(in_project(map)), "#.##.");
  EXPECT_EQ(sketch(in_project(map, {{"maps/near.tiled-project", "{}"}})), ".....");
  EXPECT_EQ(fault_of([&] { in_project(map, {{"game.tiled-project", "{"}}); }), "bad-json 1:2");
}

TEST(TiledEditor, FillsInTheMembersOfClasses) {
  const Maze maze = in_project(json_map(
      2,
      R"({"type":"Chest"},{"type":"Chest","x":10,"properties":[{"name":"loot","type":"class","propertytype":"Loot","value":{"for":5}}]})"));
  EXPECT_EQ(maze.tile({0, 0}).keys, Names{"blue"});
  EXPECT_EQ(maze.tile({1, 0}).keys, (Names{"object 5", "red"}));
}

TEST(TiledEditor, FollowsAnUntypedReferenceInsideAClass) {
  const Maze maze =
      read_one(
          json_map(
              4,
              R"({"id":4,"x":30},{"x":10,"properties":[{"name":"link","type":"class","value":{"to":4}},{"name":"mazelint","value":"teleport={link.to}"}]})"))
          .maze;
  EXPECT_EQ(maze.walk({0, 0}, "R").back(), (Cell{3, 0}));
}

TEST(TiledEditor, ReadsLists) {
  const Tile wanted{.ice = true, .keys = {"blue", "red"}};
  EXPECT_EQ(
      read_one(
          tmx(1, 1,
              objects(object(
                  "",
                  with(
                      R"(<property name="loot" type="list"><item value="red"/><item>blue</item></property>
      <property name="mazelint" type="list"><item value="ice"/><item value="key={loot}"/></property>)")))))
          .maze.tile({0, 0}),
      wanted);
  EXPECT_EQ(
      read_one(
          json_map(
              1,
              R"({"properties":[{"name":"loot","type":"list","value":[{"type":"string","value":"red"},{"type":"string","value":"blue"}]},
      {"name":"mazelint","type":"list","value":["ice","key={loot}"]}]})"))
          .maze.tile({0, 0}),
      wanted);
}

TEST(TiledEditor, PlacesTileObjectsAsTheyAreDrawn) {
  const auto with_tileset = [](std::string_view content, std::string_view size) {
    return seen(
        tmx(3, 3,
            fmt::format(R"(<tileset firstgid="9" tilewidth="30" tileheight="30">{}</tileset>)",
                        content) +
                objects(object(fmt::format(R"(type="wall" gid="9" y="10" {})", size)))));
  };
  EXPECT_EQ(with_tileset(R"(<tileoffset x="30" y="60"/>)", R"(width="10" height="10")"),
            ".../.../.#.");
  EXPECT_EQ(with_tileset(R"(<tile id="0"><image width="20" height="10"/></tile>)", ""),
            "##./.../...");
  EXPECT_EQ(with_tileset(R"(<tile id="0" width="10"><image width="20" height="10"/></tile>)",
                         R"(height="10")"),
            "#../.../...");
}

TEST(TiledEditor, LetsAnInstanceOverrideOnlyWhatItSets) {
  const MemoryFiles files{
      {"maps/line.tx",
       R"(<template><object type="wall"><polyline points="0,0 0,10"/></object></template>)"},
      {"maps/hero.tx",
       R"(<template><object name="Player" width="40" height="10"><point/></object></template>)"}};
  EXPECT_EQ(sketch(in_project(tmx(4, 1,
                                  objects(object(R"(template="hero.tx" name="")") +
                                          object(R"(template="line.tx" x="10")") +
                                          object(R"(template="line.tx" x="30")",
                                                 R"(<polygon points="0,0 10,0 10,10 0,10"/>)"))),
                              files)),
            "S|.#");
}

TEST(TiledEditor, MovesLayersAndGrowsInfiniteMaps) {
  EXPECT_EQ(seen(tmx(3, 2, layer("a", "2,0,0,0,0,0", R"(x="2" y="1")"))), ".../..#");
  const std::string chunk =
      R"(<layer offsetx="30"><data encoding="csv"><chunk x="0" y="0" width="2" height="1">2,0</chunk></data></layer>)";
  const Maze maze = read_one(tmx(9, 9,
                                 chunk + objects(object(R"(name="Exit" x="65")") +
                                                 object(R"(name="Sign" x="900")")),
                                 R"(infinite="1")"))
                        .maze;
  EXPECT_EQ(maze.origin(), (Cell{3, 0}));
  EXPECT_EQ(sketch(maze), "#..G");
  EXPECT_EQ(
      seen(tmx(1, 1, R"(<tileset firstgid="9" source=":/automap-tiles.tsx"/>)" + layer("a", "9"))),
      ".");
}

TEST(TiledEditor, KeepsThinWallsWhole) {
  EXPECT_EQ(wall(R"(x="10" width="4" height="30")"), ".#../.#../.#../....");
  EXPECT_EQ(wall(R"(y="18" width="40" height="3")"), "..../####/..../....");
  EXPECT_EQ(wall(R"(x="10" width="4" height="30")", "<ellipse/>"), ".#../.#../.#../....");
  EXPECT_EQ(wall(R"(x="3" width="56" height="1" rotation="45")"), "#.../.#../..#./...#");
  EXPECT_EQ(wall("", R"(<polygon points="0,24 28,24 28,0 30,0 30,26 0,26"/>)"),
            "..#./..#./###./....");
}

TEST(TiledEditor, TurnsAndFlipsOnTheScreenOfAnIsometricMap) {
  const auto isometric = [](const std::string& content) {
    return seen(
        R"(<map orientation="isometric" width="4" height="4" tilewidth="20" tileheight="10"><tileset firstgid="1"><tile id="0">)" +
        with(property("mazelint", "exit_to=right")) + "</tile></tileset>" + content + "</map>");
  };
  // It lies level on the screen, and is twice as long in cells once it stands upright.
  EXPECT_EQ(isometric(objects(object(R"(type="wall" x="1" y="2" rotation="90")",
                                     R"(<polygon points="0,0 14,-14 15,-13 1,1"/>)"))),
            "#.../.#../..#./....");
  EXPECT_EQ(isometric(layer("a", "1,2147483649,1073741825,0,0,0,0,0,0,0,0,0,0,0,0,0")).substr(0, 4),
            ">v^.");
}

TEST(TiledEditor, StandsATallIsometricObjectOnItsFoot) {
  for (const char* height : {"10", "30"}) {
    const std::string wall =
        object(fmt::format(R"(gid="2" x="20" y="20" width="10" height="{}")", height));
    EXPECT_EQ(seen(tmx(2, 2, objects(wall), R"(orientation="isometric")")), "../.#") << height;
  }
}

TEST(TiledEditor, MarksTilesWhoseCollisionShapeCoversTheirCentre) {
  const std::string map = tmx(3, 1,
                              R"(<tileset firstgid="9" tilewidth="10" tileheight="10">
      <tile id="0"><objectgroup><object x="2" y="2" width="6" height="6"><ellipse/></object></objectgroup></tile>
      <tile id="1"><objectgroup><object width="10" height="2"/></objectgroup></tile></tileset>)" +
                                  layer("a", "9,10,2"));
  const Map bare = read_one(map);
  ASSERT_EQ(concerns(bare), "collision-shapes collision-shapes");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "properties = { collision_shape = true }",
                      bare.doubts[0].choices[0].config);
  const Map ruled =
      read_one(map, {.config_text = "[[rule]]\nproperties = { collision_shape = true }\nadd = "
                                    "'wall'\n[[rule]]\nproperties = { collision_shape = false }"});
  EXPECT_EQ(sketch(ruled.maze), "#.#");
  EXPECT_EQ(concerns(ruled), "");
}

/// A tree of 10 by 30 pixels whose trunk is the bottom third, and a log of 30 by 10 without its
/// left third.
std::string wood(const std::string& content, std::string_view attributes = "") {
  const auto tile = [](int id, int width, int height, std::string_view shape) {
    return fmt::format(
        R"(<tile id="{}"><image width="{}" height="{}"/><objectgroup><object {} height="10"/></objectgroup></tile>)",
        id, width, height, shape);
  };
  const std::string tileset =
      fmt::format(R"(<tileset firstgid="9" {}>{}{}</tileset>)", attributes,
                  tile(0, 10, 30, R"(y="20" width="10")"), tile(1, 30, 10, R"(x="10" width="20")"));
  return seen(tmx(3, 3, tileset + content),
              {.config_text = "[[rule]]\nproperties = { collision_shape = true }\nadd = 'wall'"});
}

TEST(TiledEditor, PutsTheCollisionShapesOfALargeTileWhereTheyAreDrawn) {
  const auto in_corner = [](std::string_view id) {
    return layer("a", fmt::format("0,0,0,0,0,0,{},0,0", id));
  };
  EXPECT_EQ(wood(in_corner("9")), ".../.../#..");
  EXPECT_EQ(wood(in_corner("1073741833")), "#../.../...");  // Upside down.
  EXPECT_EQ(wood(in_corner("10")), ".../.../.##");
  EXPECT_EQ(wood(in_corner("2147483658")), ".../.../##.");  // Mirrored.
  EXPECT_EQ(wood(in_corner("536870922")), ".../#../#..");   // Flipped about its diagonal.
  EXPECT_EQ(wood(in_corner("10"), R"(tilerendersize="grid")"), ".../.../#..");
  EXPECT_EQ(wood(objects(object(R"(gid="9" x="10" y="30")"))), ".../.../.#.");
  EXPECT_EQ(wood(objects(object(R"(gid="9" y="30" width="30" height="30")"))), ".../.../###");
}

TEST(TiledEditor, MovesTheGridWithWallsThatAreOffsetByPartOfACell) {
  for (const int offset : {-5, -3, 3, 5}) {
    const std::string moved = fmt::format(R"(offsetx="{0}" offsety="{0}")", offset);
    const std::string ends =
        object(R"(name="Player" x="1" y="1")") + object(R"(name="Exit" x="29" y="19")");
    const Map map = read_one(tmx(3, 2, layer("Walls", "0,1,0,0,1,0", moved) + objects(ends)));
    EXPECT_EQ(sketch(map.maze), "S#./.#G") << offset;
    EXPECT_EQ(concerns(map), "") << offset;
  }
}

/// The keys that these traits give to an object with this property, in a project with enums.
Names keys_from(const std::string& rule, std::string_view one_property) {
  ReadOptions options =
      in_memory({{"map.tmj", json_map(1, fmt::format(R"({{"properties": [{}]}})", one_property))},
                 {"a.tiled-project", R"({"propertyTypes": [
        {"name": "Hue", "type": "enum", "storageType": "int", "values": ["red", "blue", "grey"]},
        {"name": "Hues", "type": "enum", "storageType": "int", "valuesAsFlags": true, "values": ["red", "blue", "grey"]},
        {"name": "Gem", "type": "class", "members": [{"name": "hue", "type": "int", "propertyType": "Hue", "value": 2}]}]})"}});
  options.config_text = "[[rule]]\n" + rule;
  return read_file("map.tmj", options).at(0).maze.tile({0, 0}).keys;
}

TEST(TiledEditor, NamesTheValuesOfEnumsThatAreSavedAsNumbers) {
  const char* blue = R"({"name": "a", "type": "int", "propertytype": "Hue", "value": 1})";
  const char* flags = R"({"name": "a", "type": "int", "propertytype": "Hues", "value": 5})";
  EXPECT_EQ(keys_from("add = 'key={a}'", blue), Names{"blue"});
  EXPECT_EQ(keys_from("properties = { a = 1 }\nadd = 'key=k'", blue), Names{"k"});
  EXPECT_EQ(keys_from("add = 'key={a}'", flags), (Names{"grey", "red"}));
  EXPECT_EQ(keys_from("properties = { a = 'grey' }\nadd = 'key=k'", flags), Names{"k"});
  EXPECT_EQ(keys_from("properties = { a = 'blue' }\nadd = 'key=k'", flags), Names{});
  EXPECT_EQ(
      keys_from("add = 'key={a.hue}'",
                R"({"name": "a", "type": "class", "propertytype": "Gem", "value": {"hue": 0}})"),
      Names{"red"});
}

TEST(TiledEditor, GivesEachItemOfAListTheDefaultsOfItsClass) {
  const char* gems = R"({"name": "a", "type": "list", "value": [
    {"type": "class", "propertytype": "Gem", "value": {"hue": 1}}, {"type": "class", "propertytype": "Gem", "value": {}}]})";
  EXPECT_EQ(keys_from("add = 'key={a.hue}'", gems), (Names{"blue", "grey"}));
  EXPECT_EQ(keys_from("properties = { 'a.hue' = 'grey' }\nadd = 'key=k'", gems), Names{"k"});
}

TEST(TiledEditor, ReadsTheObjectTypesOfAProjectThatListsTheFolder) {
  const auto read_with = [](const std::string& folder, const std::string& file,
                            const std::string& types) {
    const std::string project =
        fmt::format(R"({{"folders": ["{}"], "objectTypesFile": "types"}})", folder);
    return read_file(
               "game/maps/a/map.tmx",
               in_memory({{"game/maps/a/map.tmx", tmx(1, 1, objects(object(R"(type="Rock")")))},
                          {"game/tiled/g.tiled-project", project},
                          {"game/broken/b.tiled-project", "{"},
                          {"game/tiled/" + file, types}}))
        .at(0);
  };
  const char* xml =
      R"(<objecttypes><objecttype name="Rock"><property name="collides" type="bool" default="true"/></objecttype></objecttypes>)";
  const char* json =
      R"([{"name": "Rock", "properties": [{"name": "collides", "type": "bool", "value": true}]}])";
  EXPECT_EQ(sketch(read_with("../maps", "types", xml).maze), "#");
  EXPECT_EQ(sketch(read_with("../maps/", "types", json).maze), "#");
  EXPECT_EQ(sketch(read_with("../map", "types", xml).maze), ".");
  EXPECT_EQ(concerns(read_with("../maps", "renamed", xml)), "doubtful-wall missing-types");
}

TEST(TiledEditor, FollowsGridEnginesTruthAndSides) {
  const auto tile = [](const std::string& properties, std::string_view map = "") {
    return read_one(tmx(1, 1,
                        R"(<tileset firstgid="9"><tile id="0">)" + with(properties) +
                            "</tile></tileset>" + layer("a", "9"),
                        map))
        .maze.tile({0, 0});
  };
  EXPECT_TRUE(tile(property("ge_collide", "1", "int")).wall);
  EXPECT_TRUE(tile(property("ge_collide", "false")).wall);
  EXPECT_FALSE(tile(property("ge_collide", "false", "bool")).wall);
  EXPECT_FALSE(tile(property("ge_collide", "0", "float")).wall);
  EXPECT_EQ(tile(property("ge_collide_up-left", "true", "bool") +
                     property("ge_collide_down-left", "true", "bool"),
                 R"(orientation="isometric")")
                .enter_from,
            (Directions{Direction::up, Direction::right}));
}

TEST(TiledEditor, WarnsOfASideThatAnIsometricMapLacks) {
  const auto warnings = [](const char* orientation) {
    return concerns(read_one(fmt::format(
        R"(<map orientation="{}" width="2" height="1" tilewidth="2" tileheight="1"><tileset firstgid="1"><tile id="0">
        <properties><property name="ge_collide_up" value="true"/></properties></tile></tileset>{}</map>)",
        orientation, layer("a", "1,0"))));
  };
  EXPECT_EQ(warnings("orthogonal"), "");
  EXPECT_EQ(warnings("isometric"), "ignored-side");
}

TEST(TiledEditor, RefusesASmallFileThatUnfoldsWithoutMeasure) {
  std::string covers;
  for (int count = 0; count < 500; ++count)
    covers += object(R"(type="wall" width="3000" height="3000")");
  EXPECT_EQ(refusal(tmx(300, 300, objects(covers))), "too-large");
  std::string points;
  std::string instances;
  for (int count = 0; count < 3000; ++count) {
    points += "1,1 ";
    instances += object(R"(template="big.tx")");
  }
  EXPECT_EQ(fault_of([&] {
              in_project(tmx(1, 1, objects(instances)),
                         {{"maps/big.tx", "<template><object><polygon points='" + points +
                                              "'/></object></template>"}});
            }),
            "too-large");
}

}  // namespace
}  // namespace mazelint::test
