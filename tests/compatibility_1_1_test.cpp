// A program as a user of version 1.1 wrote it, with all that this added to the public API. It must
// compile and pass in every later release: never edit it.

#include <gtest/gtest.h>

#include <mazelint/fix.hpp>
#include <mazelint/lint.hpp>
#include <mazelint/player.hpp>
#include <mazelint/report.hpp>
#include <mazelint/world.hpp>

namespace {

using namespace mazelint;
using Cells = std::vector<Cell>;
using Names = std::vector<std::string>;
using Numbers = std::vector<std::size_t>;

Maze pit() { return Maze::from_rows({"S.E", "#v#"}); }

ReadOptions among(MemoryFiles files) {
  return {.files = std::make_shared<const MemoryFiles>(std::move(files))};
}

TEST(Version1Point1, Tiles) {
  const Tile tile{.barriers = {"b"},
                  .drops = {"d"},
                  .toggles = {"t"},
                  .locks = {Lock{.key = "k", .id = ""}},
                  .push = Direction::left,
                  .warps = {Warp{.when = Direction::up, .place = "cave:1,2"}},
                  .fixed = true};
  EXPECT_EQ(
      parse_tile("barrier=b drop=d toggle=t lock=k push=left warp=cave:1,2 warp_when=up fixed"),
      tile);
}

TEST(Version1Point1, Advice) {
  const Advice advice{.lead = "use", .option = Option::format, .values = {"csp"}};
  const Error error = Error("code", "text", {}, {advice}).at({"file", 1, 2});
  EXPECT_EQ(error.place(), (Place{"file", 1, 2}));
  const Remark remark{.message = "text", .advice = error.advice(), .place = error.place()};
  const Wording wording = [](const Advice& each) { return each.values.at(0); };
  EXPECT_EQ(worded(remark.message, remark.advice, wording), "text; use csp");
  for (const Option option :
       {Option::starts, Option::goals, Option::tiles, Option::level, Option::encoding,
        Option::max_cells, Option::cell_size, Option::invert, Option::max_key_sets,
        Option::max_traps, Option::json, Option::max_memory, Option::world, Option::effort}) {
    EXPECT_NE(worded("", {{.option = option}}), worded("", {{.option = Option::format}}));
  }
}

TEST(Version1Point1, Solve) {
  const SolveResult result = solve(pit(), {.max_memory = 1U << 20U, .keep_distances = true});
  EXPECT_EQ(result.distances, (std::vector<std::int64_t>{0, 1, 2, -1, 2, -1}));
  const auto cause = [](const Names& rows) { return solve(Maze::from_rows(rows)).left.loop_cause; };
  EXPECT_EQ(cause({"S.#E"}), LoopCause::no_route);
  EXPECT_EQ(cause({"....", "..S.", "....", "...E"}), LoopCause::open_ground);
  EXPECT_EQ(cause({".S.", ".E.", "..."}), LoopCause::island);
  EXPECT_EQ(cause({".S>..", ".E###"}), LoopCause::one_way);
}

TEST(Version1Point1, Player) {
  const Player first(pit(), Cell{0, 0}, CheckOptions{.max_memory = 1U << 20U});
  const Player fallen =
      first.moved(Direction::right).value_or(first).moved(Direction::down).value_or(first);
  EXPECT_TRUE(first.can_win() && !first.moved(Direction::down) && !fallen.can_win());
  EXPECT_EQ(std::tuple(fallen.cell(), fallen.crossed(), fallen.keys()),
            std::tuple(Cell{1, 1}, Cells{{1, 1}}, Names{}));
}

TEST(Version1Point1, Fix) {
  const FixResult result = fix(pit(), FixOptions{.edits = EditKinds::close,
                                                 .effort = 1000,
                                                 .keep_border = true,
                                                 .max_explained = 1,
                                                 .check = {}});
  const std::vector edits{Edit{.cell = {1, 1}, .kind = EditKind::close, .side = std::nullopt}};
  EXPECT_EQ(result.edits, edits);
  EXPECT_TRUE(result.before.trap_cells == 1 && result.lower_bound == 1 && result.minimal &&
              !result.ran_out_of_effort);
  EXPECT_EQ(result.mends.at(0), Numbers{0});
  EXPECT_EQ(check(edited(pit(), edits)).verdict, Verdict::clean);
  for (const EditKinds kinds : {EditKinds::any, EditKinds::open})
    EXPECT_EQ(fix(pit(), {kinds}).edits, (std::vector{Edit{{1, 1}, EditKind::open}}));
  EXPECT_TRUE(draw(pit(), result).starts_with("<svg"));
  EXPECT_EQ(rewritten(read_bytes("S.E\n#v#\n", {.keep_text = true}).at(0), edits), "S.E\n###\n");
}

TEST(Version1Point1, World) {
  const World world({WorldMap{.name = "town",
                              .maze = Maze::from_rows({"..."}),
                              .warps = {{{2, 0}, Warp{.place = "cave:0,0"}}},
                              .corner = Cell{0, 0}},
                     {"cave", Maze::from_rows({"."})},
                     {"moon", Maze::from_rows({"."})}},
                    WorldOptions{.starts = {"town:0,0"}, .goals = {"town:1,0"}, .max_cells = 100});
  const CheckResult result = check(world.maze());
  EXPECT_EQ(std::tuple(result.traps.at(0).maps, result.unreachable_maps),
            std::tuple(Numbers{1}, Numbers{2}));
  const Location cave{.map = 1, .cell = {0, 0}};
  EXPECT_EQ(world.locate(result.traps[0].cells.at(0)), cave);
  EXPECT_EQ(world.cell(cave), world.find("cave:0,0"));
  EXPECT_EQ(world.names(), (Names{"town", "cave", "moon"}));
  EXPECT_TRUE(world.warnings().empty() && world.notes().empty());
  EXPECT_TRUE(read_world({"."}, {.read = among({{"a.maze", "S.E"}})}).world);
}

TEST(Version1Point1, Read) {
  const ReadOptions options{
      .encoding = "GBK",
      .config_text = "[legend]\n'~' = 'ice'",
      .files = std::make_shared<const MemoryFiles>(MemoryFiles{{"a", "\xa1\xa1.~"}}),
      .keep_tiles = true,
      .keep_art = true,
      .keep_text = false,
      .allow_missing_ends = true};
  validate(options);
  EXPECT_TRUE(read_file("a", options).at(0).maze.tile({1, 0}).ice);
  const auto name = [](Format format) {
    return format_names().at(static_cast<std::size_t>(format));
  };
  EXPECT_EQ(std::tuple(name(Format::image), name(Format::pyamaze), name(Format::hex)),
            std::tuple("image", "pyamaze", "hex"));
  const std::vector<std::uint8_t> rgba{255, 255, 255, 255, 0, 0, 0, 255};
  const Pixels pixels{.width = 2, .height = 1, .rgba = rgba};
  EXPECT_TRUE(
      read_pixels(pixels, {.cell_size = 1, .allow_missing_ends = true}).maze.tile({1, 0}).wall);
}

TEST(Version1Point1, Lint) {
  const ReadOptions read =
      among({{"1.maze", "S.E"}, {"2.maze", "S.E\n#v#"}, {"3.maze", "S#E"}, {"4.maze", "S?E"}});
  const auto conclusions = [&](const Analysis& analysis) {
    std::vector<Conclusion> all;
    lint_each({"."}, {analysis, read}, [&](const Report& report) -> Delivery {
      return [&, conclusion = report.conclusion()] { all.push_back(conclusion); };
    });
    return all;
  };
  using enum Conclusion;
  EXPECT_EQ(conclusions(CheckOptions{}), (std::vector{clean, traps, unsolvable, failed}));
  EXPECT_EQ(conclusions(SolveOptions{}), (std::vector{route, route, no_route, failed}));
  EXPECT_EQ(conclusions(FixOptions{EditKinds::close}),
            (std::vector{clean, repairable, no_repair, failed}));
  EXPECT_EQ(lint_map({Maze::from_rows({"."})}).conclusion(), skipped);
  EXPECT_EQ(find_maps({"."}, read).size(), 4);

  std::string heard;
  const Report report =
      lint_files({"2.maze"}, {.analysis = CheckOptions{},
                              .read = read,
                              .find_config = false,
                              .progress = [&](const std::string& file, std::size_t,
                                              std::size_t) { heard = file; },
                              .world = std::nullopt})
          .at(0);
  EXPECT_TRUE(report.file() == heard && !report.level() && !report.is_summary() &&
              !report.has_siblings());
  EXPECT_TRUE(report.map() && report.checked() && !report.solved() && !report.fixed());
  EXPECT_EQ(Report("file", "level", Error("code", "text")).error()->code(), "code");
}

TEST(Version1Point1, Reports) {
  const Report report = lint_bytes("S.E\n#v#").at(0);
  const ReportOptions options{.summary = false,
                              .wording = {},
                              .color = false,
                              .columns = 80,
                              .rows = 24,
                              .show = {View::from_start, View::to_goal, View::moves, View::rules,
                                       View::masks, View::distances},
                              .trace = Hand::left,
                              .root = {},
                              .hint = "a hint"};
  std::string pieces = diagnostics(report, options);
  const Print print = [&](std::string_view piece) { pieces += piece; };
  write_result(report, options, print);
  write_json(report, options, print);
  EXPECT_EQ(pieces, to_text(report, options) + to_json(report, options));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "a hint", pieces);
  EXPECT_TRUE(to_annotations(report, {.trace = Hand::right}).starts_with("::error "));
  const DrawOptions drawing{.art = true,
                            .walks = Walks{.shortest = true, .left = false, .right = false},
                            .show = options.show};
  EXPECT_TRUE(draw(report, drawing).value_or("").starts_with("<svg"));
}

}  // namespace
