// "Clean" is said only of a map that was understood.

#include <gtest/gtest.h>

#include <bitset>

#include <algorithm>
#include "mazelint/report.hpp"
#include "support/compare.hpp"
#include "support/seeds.hpp"
#include "support/tmx.hpp"
#include "support/words.hpp"

namespace mazelint::test {
namespace {

/// Besides `#`, `.`, `v`, `S` and `E`, a level's glyphs stand for these doubts.
constexpr std::string_view kDoubts = "opsdx";
/// For each doubt, whether it is read so that the player can do more.
using Reading = std::bitset<kDoubts.size()>;

std::string as_tiled(const Rows& rows) {
  std::string walls;
  std::string obstacles;
  std::string things;
  for (int y = 0; const std::string& row : rows) {
    for (int x = 0; const char glyph : row) {
      walls += fmt::format("{}{:d}", walls.empty() ? "" : ",", glyph == '#');
      obstacles += fmt::format("{}{:d}", obstacles.empty() ? "" : ",", glyph == 'o');
      const std::string at = fmt::format(R"(x="{}" y="{}" )", 10 * x++, 10 * y);
      const std::map<char, std::string> kinds{
          {'S', object(at + R"(name="Player")")},
          {'E', object(at + R"(name="Exit")")},
          {'v', marked(at, "exit_to=down")},
          {'p', object(at + R"(name="Wall shadow")")},
          {'s', object(at, with(property("solid", "true", "bool")))},
          {'d', marked(at, "door=lost")},
          {'x', object(at + R"(name="Exit 2")")}};
      if (kinds.contains(glyph)) things += kinds.at(glyph);
    }
    ++y;
  }
  return tmx(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()),
             layer("Walls", walls) + layer("Obstacles", obstacles) + objects(things));
}

/// It shares nothing with the reading of doubts.
bool is_clean(const Rows& rows, Reading reading) {
  std::vector<Tile> tiles;
  for (const char glyph : detail::joined(rows, "")) {
    const bool is_shut = kDoubts.find(glyph) < kDoubts.size() && !reading[kDoubts.find(glyph)];
    Tile& tile = tiles.emplace_back(Tile{.wall = glyph == '#' || (is_shut && glyph != 'x'),
                                         .start = glyph == 'S',
                                         .goal = glyph == 'E' || (glyph == 'x' && !is_shut)});
    if (tile.goal) tile.exit_to = {};
    if (glyph == 'v') tile.exit_to = {Direction::down};
  }
  const Maze maze =
      Maze::from_tiles(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), tiles);
  return check(maze).verdict == Verdict::clean;
}

/// The likelier reading has walls where the names say so, and all else open.
const Reading kLikelier("11010");

/// Every mixture of a few doubts. Of all five: each alone, all that open, and all that shut.
bool is_tried(Reading reading, const Rows& rows) {
  const std::string all = detail::joined(rows, "");
  const bool has_every =
      std::ranges::all_of(kDoubts, [&](char glyph) { return all.find(glyph) < all.size(); });
  return !has_every || (reading ^ kLikelier).count() <= 1 || reading.all() || reading.none();
}

Report checked(const std::string& level, const std::string& config = "") {
  return lint_bytes(level, {.read = {.config_text = config}}).at(0);
}

void expect_choices_to_hold(const std::string& level, const Report& report) {
  const Doubt& doubt = report.doubts().front();
  for (const Choice& choice : doubt.choices) {
    const Report after = checked(level, choice.config);
    ASSERT_NE(after.checked(), nullptr) << to_text(after);
    EXPECT_EQ(std::ranges::count(after.map()->doubts, doubt.cause(), &Doubt::cause), 0);
    if (choice.outcome.text().find("other doubt") == std::string::npos) {
      EXPECT_EQ(name_of(after.checked()->verdict),
                name_of(choice.conclusion.value_or(Conclusion::failed)));
    }
  }
}

TEST(Doubts, NeverLetALevelBeCleanIfAReadingThatIsTriedIsNot) {
  std::map<Conclusion, int> counts;
  for_many_seeds([&](unsigned seed) {
    std::mt19937 random(seed);
    for (int round = 0; round < 5; ++round) {
      const Rows rows = random_rows(random, 2 + below(random, 5), 2 + below(random, 4),
                                    "................##vopsdx", 'E');
      SCOPED_TRACE(detail::joined(rows, "/"));
      std::set<bool> answers;
      for (unsigned bits = 0; bits < 1U << kDoubts.size(); ++bits) {
        if (is_tried(bits, rows)) answers.insert(is_clean(rows, bits));
      }
      const Report report = checked(as_tiled(rows));
      ++counts[report.conclusion()];
      ASSERT_EQ(report.conclusion() == Conclusion::clean, !answers.contains(false))
          << to_text(report);
      ASSERT_EQ(report.conclusion() == Conclusion::unchecked, answers.size() == 2)
          << to_text(report);
      if (answers.size() == 2) expect_choices_to_hold(as_tiled(rows), report);
    }
  });
  for (const Conclusion each : {Conclusion::clean, Conclusion::unchecked, Conclusion::traps})
    EXPECT_GT(counts[each], 10);
}

TEST(Doubts, MatterToASolutionIfTheyChangeALength) {
  const auto solved = [](const Rows& rows) {
    return lint_bytes(as_tiled(rows), {SolveOptions()}).at(0).conclusion();
  };
  EXPECT_EQ(solved({"SoE", "..."}), Conclusion::unchecked);
  EXPECT_EQ(solved({"S.E", "###", "ooo"}), Conclusion::route);
}

TEST(Doubts, AriseWhereWallsCoverOverAThirdOfACell) {
  const auto with_wall = [](int height, const ReadOptions& options = {}) {
    const std::string wall =
        object(fmt::format(R"(type="Wall" x="10" width="10" height="{}")", height));
    const std::string ends = marked(R"(y="10")", "start") + marked(R"(x="20" y="10")", "goal");
    return lint_bytes(tmx(3, 2, objects(wall + ends)), {.read = options}).at(0).conclusion();
  };
  EXPECT_EQ(with_wall(12), Conclusion::clean);
  EXPECT_EQ(with_wall(14), Conclusion::unchecked);
  EXPECT_EQ(with_wall(14, {.assume = {{"partly-covered", "floor"}}}), Conclusion::clean);
  EXPECT_EQ(with_wall(14, {.config_text = "[[assume]]\npartly-covered = 'wall'"}),
            Conclusion::unsolvable);
}

/// A corridor from a start to an exit, with this between them.
Report with_between(const std::string& thing, const std::string& config = "",
                    std::string_view group = "Things") {
  const std::string ends = object(R"(name="Player")") + object(R"(name="Exit" x="20")");
  return checked(
      tmx(3, 1,
          objects(ends) + fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", group, thing)),
      config);
}

TEST(Doubts, AriseFromNamesAndPropertiesAsPeopleWriteThem) {
  const auto having = [](const std::string& properties) {
    return object(R"(x="10")", with(properties));
  };
  for (const char* name : {"isSolid", "has_collider", "notWalkable", "blocksMovement", "ice"})
    EXPECT_EQ(with_between(having(property(name, "true"))).conclusion(), Conclusion::unchecked)
        << name;
  for (const char* name : {"Walls (no shadow)", "northwalls", "One way", "Lever", "Exit blocker"})
    EXPECT_EQ(with_between(having(""), "", name).conclusion(), Conclusion::unchecked) << name;
  for (const char* name : {"No collision", "Decoration"})
    EXPECT_EQ(with_between(having(""), "", name).conclusion(), Conclusion::clean) << name;
  EXPECT_EQ(with_between(having(property("blocksLight", "false")), "", "Obstacles").conclusion(),
            Conclusion::unchecked);
  EXPECT_EQ(with_between(having(property("solid", "false")), "", "Obstacles").conclusion(),
            Conclusion::clean);
  EXPECT_EQ(with_between(having(property("walkable", "true")), "", "Walls").conclusion(),
            Conclusion::unchecked);
  EXPECT_EQ(with_between(having(property("maze_id", "3"))).conclusion(), Conclusion::clean);
}

TEST(Doubts, AreSettledOnlyByARuleThatLooksAtTheirClue) {
  const std::string solid = object(R"(x="10")", with(property("solid", "true")));
  const std::string as_floor = "[[rule]]\nlayer = 'Obstacles'\nfallback = true\n";
  EXPECT_EQ(with_between(solid, as_floor, "Obstacles").conclusion(), Conclusion::unchecked);
  EXPECT_EQ(
      with_between(object(R"(x="10" type="Ledge")"), as_floor, "Obstacles").doubts()[0].remark.code,
      Code::ignored_mechanic);
  const std::string spawn =
      tmx(1, 1, R"(<objectgroup name="Warps"><object name="player_spawn"/></objectgroup>)");
  EXPECT_EQ(checked(spawn, "[[rule]]\nlayer = 'Warps'\nfallback = true").conclusion(),
            Conclusion::clean);
}

TEST(Doubts, MatterIfAReadingLeadsToAnotherDoubt) {
  const std::string things = marked("", "start goal") + object(R"(x="30" type="Ledge")");
  EXPECT_EQ(checked(tmx(4, 1, layer("Obstacles", "0,1,0,0") + objects(things))).conclusion(),
            Conclusion::unchecked);
}

TEST(Doubts, AboutADoorAreSettledWithoutGivingItsKey) {
  const std::string open = "[[assume]]\n'keyless-door.red' = 'open'";
  const std::string door = marked(R"(x="10")", "door=red");
  EXPECT_EQ(with_between(door, open).conclusion(), Conclusion::clean);
  EXPECT_EQ(with_between(door + marked(R"(x="20")", "key=red"), open).conclusion(),
            Conclusion::unsolvable);
  EXPECT_EQ(with_between(marked(R"(x="10")", "door=blue"), open).conclusion(),
            Conclusion::unchecked);
}

TEST(Doubts, AboutADoorLetThePlayerHoldItsKeyWhereThatMatters) {
  for (const char* between : {"drop=red", "barrier=red"}) {
    const std::string things = object(R"(name="Player")") + marked(R"(x="10")", between) +
                               marked(R"(x="20")", "door=red") + object(R"(name="Exit" x="30")");
    EXPECT_EQ(checked(tmx(4, 1, objects(things))).conclusion(), Conclusion::unsolvable) << between;
  }
}

TEST(Doubts, AriseFromThingsThatUsuallyBlock) {
  const auto conclusion = [](const std::string& between) {
    const std::string ends = object(R"(name="Player")") + object(R"(name="Exit" x="20")");
    return checked(tmx(3, 1, layer("Walls", "0,0,0") + between + objects(ends))).conclusion();
  };
  const auto called = [](const char* name) {
    return objects(object(fmt::format(R"(name="{}" x="10")", name)));
  };
  for (const char* name : {"rock", "DeepWater", "Fences 2"})
    EXPECT_EQ(conclusion(called(name)), Conclusion::unchecked) << name;
  EXPECT_EQ(conclusion(called("WaterBottle")), Conclusion::clean);
  EXPECT_EQ(conclusion(layer("Water", "1,1,1")), Conclusion::clean);
}

TEST(Doubts, AboutMissingWallsOfferTheLikeliestLayerFirst) {
  const std::string layers = layer("Ground", "1,1") + layer("Items", "0,1") +
                             R"(<objectgroup name="Boundaries"><object x="-20"/></objectgroup>)";
  const Report report = checked(tmx(2, 1, layers + objects(object(R"(name="Player")"))));
  ASSERT_EQ(report.doubts().size(), 1);
  EXPECT_NE(report.doubts()[0].choices.at(0).config.find("Boundaries"), std::string::npos);
}

TEST(Doubts, OutliveEditsAndJoining) {
  const Game game = read_one(as_tiled({"SoE", ".#."}));
  const Game opened = edited(game, {{{1, 1}, EditKind::open}});
  EXPECT_EQ(lint_map(game).conclusion(), Conclusion::unchecked);
  EXPECT_EQ(lint_map(opened).conclusion(), Conclusion::clean);
  EXPECT_EQ(lint_map(edited(opened, {{{1, 1}, EditKind::close}})).conclusion(),
            Conclusion::unchecked);
  EXPECT_EQ(lint_map(game_of({{"a", game}})).conclusion(), Conclusion::unchecked);
  EXPECT_EQ(lint_map(game_of({{"a", opened}})).conclusion(), Conclusion::clean);
}

TEST(Doubts, AboutKeysAreSettledByWhatThePlayerHolds) {
  const auto with_keys = [](const Rows& have, std::string_view first, std::string_view second) {
    const std::string things = marked("", "start") + marked(R"(x="10")", first) +
                               marked(R"(x="20")", second) + marked(R"(x="30")", "goal");
    return lint_bytes(tmx(4, 1, objects(things)), {.read = {.have = have}}).at(0).conclusion();
  };
  EXPECT_EQ(with_keys({"a", "b"}, "door=a", "door=b"), Conclusion::clean);
  EXPECT_EQ(with_keys({"a"}, "door=a", "door=b"), Conclusion::unsolvable);
  EXPECT_EQ(with_keys({"a"}, "drop=a", "door=a"), Conclusion::unsolvable);
  EXPECT_EQ(with_keys({"a"}, "lock=a", "lock=a"), Conclusion::unsolvable);
  EXPECT_EQ(with_keys({"a", "a"}, "lock=a", "lock=a"), Conclusion::clean);
}

TEST(Faults, AreMetOnTheCellsThatASlideReallyCrosses) {
  const auto conclusion = [](const char* row, const char* traits) {
    const ReadOptions read{.tiles = {{"*", "spin=right"}, {"w", traits}}};
    return lint_bytes(row, {.read = read, .world = WorldOptions{}}).at(0).conclusion();
  };
  EXPECT_EQ(conclusion("S*w.E", "warp=nowhere"), Conclusion::broken);
  EXPECT_EQ(conclusion("SE#.w", "ice warp=nowhere"), Conclusion::clean);
}

TEST(Faults, AreOneForEachDoorAndEachStart) {
  const LintOptions doors{.read = {.tiles = {{"w", "warp=nowhere"}}}, .world = WorldOptions{}};
  const auto others = [&](const char* row) {
    return lint_bytes(row, doors).at(0).findings().at(0).others.size();
  };
  EXPECT_EQ(others("SwwE"), 0);
  EXPECT_EQ(others("Sw.wE"), 1);
  const std::string starts =
      marked("", "start") + marked(R"(x="10")", "start") + marked(R"(x="20")", "start");
  EXPECT_EQ(checked(tmx(3, 1, layer("a", "0,2,2") + objects(starts))).findings().size(), 2);
}

TEST(Faults, CountOnlyWhereThePlayerMeetsThem) {
  const auto with_warp = [](std::string_view walls) {
    const std::string things = marked("", "start goal") + marked(R"(x="20")", "warp=renamed:0,0");
    return lint_files(
               {"a.tmx"},
               {.read = in_memory({{"a.tmx", tmx(3, 1, layer("Walls", walls) + objects(things))}}),
                .world = WorldOptions{}})
        .at(0);
  };
  const Report near = with_warp("0,0,0");
  EXPECT_EQ(near.conclusion(), Conclusion::broken);
  EXPECT_EQ(near.findings().at(0).code, Code::warp_no_target);
  const Report far = with_warp("0,1,0");
  EXPECT_EQ(far.conclusion(), Conclusion::clean);
  EXPECT_EQ(codes(far.map()->notes), "far-broken-warps");
}

}  // namespace
}  // namespace mazelint::test
