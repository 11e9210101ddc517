#include <gtest/gtest.h>
#include <png.h>

#include <pugixml.hpp>

#include "draw/draw.hpp"
#include "draw/scene_builder.hpp"
#include "game/source.hpp"
#include "mazelint/report.hpp"
#include "practice/generate.hpp"
#include "support/compare.hpp"
#include "support/tmx.hpp"
#include "support/words.hpp"

namespace mazelint::test {
namespace {

detail::Image decoded(const std::string& bytes) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  EXPECT_TRUE(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()));
  png.format = PNG_FORMAT_RGB;
  detail::Image image{static_cast<int>(png.width), static_cast<int>(png.height)};
  image.pixels.resize(std::size_t{png.width} * png.height);
  EXPECT_TRUE(png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr));
  return image;
}

TEST(Draw, ShowsWallsTrapsAndTheRoute) {
  const Maze maze = Maze::from_rows({"S..E", "##v#", "##.#"});
  const detail::Image image = decoded(draw(maze, check(maze), {PictureFormat::png}));
  const auto centre = [&](std::size_t x, std::size_t y) {
    return image
        .pixels[(20 + 48 * y + 24) * static_cast<std::size_t>(image.width) + 16 + 48 * x + 24];
  };
  EXPECT_EQ(centre(0, 1), kWallColor);
  EXPECT_EQ(centre(1, 0), kRouteColor);
  EXPECT_EQ(centre(2, 2), kTrapColor);
}

TEST(Draw, WritesLabelsInAPng) {
  const Maze maze = Maze::from_rows({"S.E"});
  const detail::Image image = decoded(draw(maze, check(maze), {PictureFormat::png}));
  const auto count = [&](int left, int top, int width, int height, auto is_ink) {
    int found = 0;
    for (int y = top; y < top + height; ++y) {
      const auto row = image.pixels.begin() + std::ptrdiff_t{y} * image.width + left;
      found += static_cast<int>(std::count_if(row, row + width, is_ink));
    }
    return found;
  };
  // The white S in the middle of the start's disc, and the word after the legend's first symbol.
  EXPECT_GT(count(30, 34, 20, 20, [](Color color) { return color.red > 200; }), 30);
  EXPECT_GT(count(44, 84, 30, 22, [](Color color) { return color.red < 128; }), 30);
}

TEST(Draw, BreaksARouteAtATeleporter) {
  const Maze maze = Maze::from_rows({"S~@#*.E"}, {{'~', "ice"}, {'@', "teleport=*"}, {'*', ""}});
  const detail::Arts none;
  const detail::SceneBuilder scene(detail::grid_of(maze), none, {});
  const auto centre = [&](int x) { return scene.centre(*scene.panel_of({x, 0}), {x, 0}); };
  const std::vector<std::vector<detail::Point>> wanted{{centre(0), centre(2)},
                                                       {centre(4), centre(6)}};
  EXPECT_TRUE(detail::route_lines(scene, detail::grid_of(maze), {0, 0}, "RRR", 0) == wanted);
}

TEST(Draw, KeepsOneTrapCellVisibleWhenScaledDown) {
  Rows rows(6, std::string(20'000, '.'));
  rows[0][0] = 'S';
  rows[0][1] = 'E';
  rows[5][15'001] = 'v';
  const Maze maze = Maze::from_rows(rows);
  CheckResult result = check(maze);
  result.traps.clear();   // As for a trap beyond the listed ones.
  result.trap_cells = 0;  // Leaves it out of the legend.
  const detail::Image image = decoded(draw(maze, result, {PictureFormat::png}));
  EXPECT_LT(image.width, 4300);
  EXPECT_EQ(std::ranges::count(image.pixels, kTrapColor), 1);
}

TEST(Draw, AnimatesWithoutScriptAndKeepsTitlesAsText) {
  detail::Random random(2);
  const auto maze_of = [&](int width, int height) {
    return Maze::from_rows(detail::random_poj_maze({width, height}, 0, random));
  };
  for (const Maze& maze :
       {maze_of(21, 15), maze_of(251, 11),
        read_one(detail::joined(detail::random_lattice({225, 2}, 0, random), "\n")).maze,
        Maze::from_rows(
            {"k~S@#*DE"},
            {{'k', "key=a"}, {'D', "door=a"}, {'~', "ice"}, {'@', "teleport=*"}, {'*', ""}})}) {
    const std::string svg = draw(maze, solve(maze), {.title = "</title><script>&\x01\xff"});
    pugi::xml_document document;
    ASSERT_TRUE(document.load_string(svg.c_str()));
    EXPECT_STREQ(document.child("svg").child_value("title"), "</title><script>&\ufffd\ufffd");
    EXPECT_EQ(document.select_nodes("//script").size(), 0);
    EXPECT_EQ(document.select_nodes("//g[@visibility='hidden']/animateMotion").size(), 3);
  }
}

/// All texts of an SVG.
std::multiset<std::string> labels(const std::string& svg) {
  pugi::xml_document document;
  EXPECT_TRUE(document.load_string(svg.c_str()));
  std::multiset<std::string> texts;
  for (const pugi::xpath_node& node : document.select_nodes("//text"))
    texts.insert(node.node().child_value());
  return texts;
}

TEST(Draw, NamesTheMapsAndKeysOfAWorldAndNumbersItsCells) {
  const World world(
      {{"<town>", Maze::from_rows({"Saw"}, {{'a', "key=A&B"}, {'w', "warp=cave:0,0"}})},
       {"cave", Maze::from_rows({".b.E"}, {{'b', "key=other"}})}});
  const std::multiset<std::string> texts = labels(draw(world.maze(), check(world.maze())));
  for (const char* text :
       {"<town>", "cave", "A&B", "other", "3", "link, with a dot where it leads"})
    EXPECT_EQ(texts.count(text), 1) << text;
  EXPECT_EQ(texts.count("0"), 4);
}

std::string picture_of_map_named(const std::string& name, PictureFormat format) {
  const World world({{name, Maze::from_rows({"SE"})}});
  return draw(world.maze(), check(world.maze()), {format});
}

TEST(Draw, PaintsEachLetterOfANameFromTheSystemsFonts) {
  std::set<std::string> pictures;
  // No font has the last.
  for (const char* name : {"?", "e", "é", "è", "村", "洞", "\U0010fffd"})
    EXPECT_TRUE(pictures.insert(picture_of_map_named(name, PictureFormat::png)).second) << name;
}

std::string repeated(const std::string& letter, std::size_t count) {
  return detail::joined(Rows(count, letter), "");
}

TEST(Draw, CutsALongNameBetweenCharacters) {
  for (const auto& [letter, kept] : {std::pair("洞", 33U), {"e\u0301", 52U}, {"𠮷", 33U}}) {
    const std::string name = "a" + repeated(letter, 99);
    EXPECT_EQ(labels(picture_of_map_named(name, PictureFormat::svg))
                  .count("a" + repeated(letter, kept) + "…"),
              1)
        << letter;
  }
  const Maze maze = Maze::from_rows({"SkE"}, {{'k', "key=a" + repeated("钥", 99)}});
  EXPECT_EQ(labels(draw(maze, check(maze))).count("a" + repeated("钥", 23) + "…"), 1);
}

TEST(Draw, LeavesAWideNameItsRoomAndNoMore) {
  for (const char* letter : {"洞", "W", "Щ", "Œ"}) {
    const detail::Image image =
        decoded(picture_of_map_named(repeated(letter, 33), PictureFormat::png));
    int last_ink = 0;
    for (int at = 0; at < 18 * image.width; ++at) {
      if (image.pixels[static_cast<std::size_t>(at)] != kPaper)
        last_ink = std::max(last_ink, at % image.width);
    }
    EXPECT_NEAR(image.width - last_ink, 28, 18) << letter;
  }
}

TEST(Draw, PaintsAllOfAVeryLongLineAndKeepsItsDashesEven) {
  detail::Stroke zigzag{{}, {kRouteColor, 2}};
  for (int turn = 0; turn <= 5000; ++turn)
    zigzag.points.push_back({turn % 2 * 1000.0, turn / 100.0});
  detail::Stroke dashed{{}, {kLeftColor, 2, 3, 4}};
  for (int x = 0; x <= 1000; ++x) dashed.points.push_back({1.0 * x, 60});
  const detail::Image image =
      detail::rasterize({.width = 1000, .height = 64, .figures = {zigzag, dashed}});
  for (std::size_t y = 0; y < 50; ++y) EXPECT_EQ(image.pixels[1000 * y + 500], kRouteColor) << y;
  for (std::size_t x = 0; x < 994; x += 7) {
    EXPECT_EQ(image.pixels[60'000 + x + 1], kLeftColor) << x;
    EXPECT_EQ(image.pixels[60'000 + x + 4], kPaper) << x;
  }
}

TEST(Draw, KeepsTheMapsOfAWorldApart) {
  std::mt19937 random(1);
  std::vector<WorldMap> maps;
  for (int map = 0; map < 60; ++map) {
    const Rows rows = random_rows(random, 2 + below(random, 30), 1 + below(random, 30), ".", '.');
    maps.push_back({std::to_string(map), Maze::from_rows(rows)});
    for (int x = 0; x < 2; ++x)
      maps.back().warps.emplace_back(Cell{x, 0}, Warp{{}, std::to_string(below(random, 60))});
  }
  const World world(maps);
  std::vector<detail::Panel> panels = detail::whole_maps(detail::grid_of(world.maze()));
  const detail::Point size = detail::arrange(detail::grid_of(world.maze()), panels, 4, 16);
  const auto end = [](const detail::Panel& panel) {
    return panel.corner + detail::Point{4.0 * panel.cells.width(), 4.0 * panel.cells.height()};
  };
  for (const detail::Panel& a : panels) {
    EXPECT_TRUE(a.corner.x > 0 && a.corner.y > 0 && end(a).x < size.x && end(a).y < size.y);
    EXPECT_EQ(std::ranges::count_if(panels,
                                    [&](const detail::Panel& b) {
                                      return a.corner.x < end(b).x && a.corner.y < end(b).y &&
                                             b.corner.x < end(a).x && b.corner.y < end(a).y;
                                    }),
              1);
  }
}

TEST(Symbols, GiveAnEditorTheIconsOfTiles) {
  const std::vector<Icon> icons = icons_of({{},
                                            parse_tile("wall"),
                                            parse_tile("ice"),
                                            parse_tile("key=a"),
                                            parse_tile("key=b"),
                                            parse_tile("door=a")});
  EXPECT_EQ(icons[0].svg + icons[1].svg, "");
  EXPECT_EQ(icons[0].ground, kFloorColor);
  EXPECT_EQ(icons[1].ground, kWallColor);
  EXPECT_EQ(icons[2].svg, icon_of(Symbol::ice).svg);
  EXPECT_EQ(hex(icons[2].ground), "#cde9f9");
  EXPECT_EQ(labels(icons[4].svg).count("2"), 1);
  EXPECT_EQ(labels(icons[5].svg).count("1"), 1);
}

TEST(Symbols, MarkTheEndsWithTheMapsOwnLetters) {
  const auto letters = [](std::string_view text) {
    const auto [start, goal] = end_letters(read_one(text).maze);
    return std::string{start, goal};
  };
  EXPECT_EQ(letters("1 3\nS+T\n"), "ST");
  EXPECT_EQ(letters("S.E\n"), "SE");
  EXPECT_EQ(letters("#.#\n#.#\n#.#\n"), "SG");
  const Maze maze = read_one("1 3\nS+T\n").maze;
  const auto drawn = labels(draw(maze, check(maze)));
  EXPECT_EQ(drawn.count("T"), 2);
  EXPECT_EQ(drawn.count("G"), 0);
}

TEST(Symbols, SayWhatACheckFoundInACell) {
  const Maze maze = Maze::from_rows({"S~E>.#."}, {{'~', "ice"}});
  const CheckResult result = check(maze);
  EXPECT_EQ(symbol_at(maze, result, {1, 0}), std::nullopt);
  EXPECT_EQ(symbol_at(maze, result, {4, 0}), Symbol::trap);
  EXPECT_EQ(symbol_at(maze, result, {6, 0}), Symbol::out_of_reach);
  EXPECT_THROW(symbol_at(maze, result, {7, 0}), Error);
}

constexpr Color kRed{255, 0, 0};
constexpr Color kBlue{0, 0, 255};

/// Two tiles of two pixels a side, on blue. The second has red at its top right.
ReadOptions with_sheet(MemoryFiles files) {
  files["art/sheet.png"] =
      detail::to_png({4, 2, {kBlue, kBlue, kBlue, kRed, kBlue, kBlue, kBlue, kBlue}});
  ReadOptions options = in_memory(std::move(files));
  options.keep_art = true;
  return options;
}

/// For each cell of the first row, the corner that is red: 0 to 3 in reading order, or `-`.
std::string red_corners(const Map& map) {
  const detail::Image image =
      detail::paint_art(*detail::source_of(map.maps.at(0)).art, {map.maze.width(), 1, {}}, 2);
  std::string corners(static_cast<std::size_t>(map.maze.width()), '-');
  for (std::size_t at = 0; at < image.pixels.size(); ++at) {
    const std::size_t x = at % (2 * corners.size());
    if (image.pixels[at] == kRed) corners[x / 2] = "0123"[at / (2 * corners.size()) * 2 + x % 2];
  }
  return corners;
}

constexpr const char* kTileset =
    R"(<tileset name="t" tilewidth="2" tileheight="2" columns="2"><image source="sheet.png"/></tileset>)";

std::string art_map(int width, const std::string& content) {
  return fmt::format(
      R"(<map width="{}" height="1" tilewidth="2" tileheight="2"><tileset firstgid="1" source="art/t.tsx"/>{}</map>)",
      width, content);
}

TEST(Art, FlipsAndTurnsTilesAsTheEditorsDo) {
  const std::string tiled = art_map(7, layer("a", "1,2,2147483650,1073741826,536870914,0,0") +
                                           layer("b", "2,2,2,2,2,2,2", R"(visible="0")") +
                                           objects(object(R"(gid="2" x="10" rotation="90")")));
  EXPECT_EQ(red_corners(read_one(tiled, with_sheet({{"art/t.tsx", kTileset}}))), "-10323-");
  const std::string ldtk =
      R"({"jsonVersion":"1.5.3","defs":{"tilesets":[{"uid":1,"relPath":"art/sheet.png","tileGridSize":2}]},"levels":[{"identifier":"A","pxWid":6,"pxHei":2,
      "layerInstances":[{"__type":"Tiles","__gridSize":2,"__tilesetDefUid":1,"gridTiles":[{"px":[0,0],"src":[2,0],"t":1},{"px":[4,0],"src":[2,0],"t":1,"f":3}]}]}]})";
  EXPECT_EQ(red_corners(read_one(ldtk, with_sheet({}))), "1-2");
}

TEST(Art, CountsTheColumnsOfASheetThatDoesNotSay) {
  const char* tileset =
      R"(<tileset tilewidth="2" tileheight="2"><image source="sheet.png"/></tileset>)";
  EXPECT_EQ(
      red_corners(read_one(art_map(2, layer("a", "1,2")), with_sheet({{"art/t.tsx", tileset}}))),
      "-1");
}

TEST(Art, IsHandedOverWithThePlaceOfItsCells) {
  const Map map = read_one(art_map(2, layer("a", "1,2")), with_sheet({{"art/t.tsx", kTileset}}));
  const Artwork art = artwork_of(map, 0).value_or(Artwork());
  EXPECT_EQ(std::tuple(art.width, art.height, art.frame.cell_width), std::tuple(4, 2, 2.0));
  ASSERT_EQ(art.rgba.size(), 32);
  EXPECT_EQ(std::vector(art.rgba.begin() + 8, art.rgba.begin() + 16),
            (std::vector<std::uint8_t>{0, 0, 255, 255, 255, 0, 0, 255}));
  EXPECT_FALSE(artwork_of(read_one("S.E"), 0));
}

TEST(Art, CropsToTheFindingAndSaysWhatIsMissing) {
  const std::string map =
      art_map(100, layer("a", detail::joined(Rows(100, "1"), ",")) +
                       objects(marked("", "start goal") + marked(R"(x="160")", "exit_to=")));
  const Report report = lint_bytes(map, {.read = with_sheet({{"art/t.tsx", kTileset}})}).at(0);
  const std::string svg = draw(report, {.art = true}).value_or("");
  EXPECT_NE(svg.find("<image"), std::string::npos);
  EXPECT_EQ(labels(svg).count("80"), 1);
  EXPECT_EQ(labels(svg).count("50"), 0);
  ReadOptions lost = in_memory({{"art/t.tsx", kTileset}});
  lost.keep_art = true;
  EXPECT_EQ(concerns(read_one(map, lost)), "no-walls no-art");
}

}  // namespace
}  // namespace mazelint::test
