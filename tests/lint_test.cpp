// The front door, through the public headers alone.

#include <gtest/gtest.h>

#include "mazelint/report.hpp"
#include "report/terminal/remarks.hpp"
#include "support/reading.hpp"

namespace mazelint::test {
namespace {

using Names = std::vector<std::string>;
using testing::IsSubstring;

constexpr const char* kLevel =
    R"(<map width="3" height="1" tilewidth="1" tileheight="1"><tileset firstgid="1" source="../art/set.tsx"/>
<layer name="Ground"><data encoding="csv">0,0,1</data></layer>
<objectgroup><object name="Player"/></objectgroup></map>)";

/// "file conclusion", or "file code" for an error.
Names outline(const std::vector<Report>& reports) {
  Names lines;
  lines.reserve(reports.size());
  for (const Report& report : reports) {
    lines.push_back(report.file() + " " +
                    (report.error() != nullptr ? name_of(report.error()->code())
                                               : std::string(name_of(report.conclusion()))));
  }
  return lines;
}

TEST(Lint, FindsMapsTilesetsAndConfigsInMemory) {
  const ReadOptions read =
      in_memory({{"game/maps/a.tmx", kLevel},
                 {"./game/art/set.tsx",
                  R"(<tileset name="set" tilewidth="1"><tile id="0" type="Pit"/></tileset>)"},
                 {"game/mazelint.toml", "[[rule]]\nclass = 'pit'\nset = 'exit_to='"},
                 {"game/maps/b.maze", "S?E"},
                 {"game/maps/c.maze", "S#E"},
                 {"game/maps/backups/old.maze", "S#E"},
                 {"game/package.json", R"({"layers": 1})"}});
  const std::vector<Report> reports =
      lint_files({"game/", "lost.maze", "game/art"}, {.read = read});
  EXPECT_EQ(outline(reports),
            (Names{"game/maps/a.tmx traps", "game/maps/b.maze unknown-glyph",
                   "game/maps/c.maze unsolvable", "lost.maze cannot-read", "game/art no-map"}));
  EXPECT_PRED_FORMAT2(IsSubstring, "add this to game/mazelint.toml:", to_text(reports.at(0)));
  EXPECT_PRED_FORMAT2(IsSubstring, R"(file = "maps/a.tmx")", to_text(reports.at(0)));
  EXPECT_EQ(outline(lint_files({"game/maps/a.tmx"},
                               {.read = {.find_config = false, .files = read.files}})),
            Names{"game/maps/a.tmx unchecked"});
  EXPECT_EQ(find_maps({"."}, read).size(), 3);
}

TEST(Lint, NeverFallsBackOnTheDisk) {
  Scratch scratch;
  const std::string file = scratch.write("real.maze", "S.E").string();
  EXPECT_EQ(outline(lint_files({file})), Names{file + " clean"});
  EXPECT_EQ(outline(lint_files({file, "-"}, {.read = in_memory({})})),
            (Names{file + " cannot-read", "- cannot-read"}));
}

TEST(Lint, TakesAConfigAsText) {
  ReadOptions read = in_memory({{"maps/pit.maze", "SEx"}});
  read.config_text = R"(legend = { x = "exit_to=" }
allow = [{ file = "./maps/pit.maze", entries = [{ from = [1, 0], to = [2, 0] }] }])";
  EXPECT_EQ(outline(lint_files({"maps"}, {.read = read})), Names{"maps/pit.maze clean"});
  EXPECT_EQ(outline(lint_bytes("SEx", {.read = read})), Names{"- traps"});
  read.config_text = "\nlegnd = 1";
  const std::vector<Report> reports = lint_bytes("SE", {.read = read});
  EXPECT_TRUE(to_text(reports.at(0)).starts_with("mazelint.toml:2:1: error: unknown key"));
}

TEST(Lint, CarriesOnAfterABadLevel) {
  EXPECT_EQ(outline(lint_bytes("3\n3 1\n..E\n3 1\nS.E\n3 1\nS#E\n", {SolveOptions()})),
            (Names{"- no-start", "- route", "- no-route"}));
}

TEST(Lint, ExcludesNoNamesakeOfAFileBesideTheConfig) {
  MemoryFiles files{
      {"east/cave.maze", "S#E"}, {"hall.maze", "SE"}, {"mazelint.toml", "exclude = ['cave.maze']"}};
  EXPECT_EQ(outline(lint_files({"."}, {.read = in_memory(files)})), Names{"./hall.maze clean"});
  files["cave.maze"] = "S#E";
  EXPECT_EQ(outline(lint_files({"."}, {.read = in_memory(files)})),
            (Names{"./east/cave.maze unsolvable", "./hall.maze clean"}));
}

TEST(Lint, ExcludesAFileByTheEndOfItsPath) {
  ReadOptions read = in_memory({{"maps/a.maze", "SE"}, {"maps/scraps/b.maze", "SE"}});
  read.exclude = {"scraps/b.maze"};
  EXPECT_EQ(find_maps({"maps"}, read), Names{"maps/a.maze"});
  read.exclude = {"scr*.maze"};
  EXPECT_EQ(find_maps({"maps"}, read).size(), 2);
}

TEST(Lint, DoesNotCallAWallIdleOnWhichAJumpLands) {
  const Map map =
      read_one("SJXDE", {.tiles = {{"J", "jump=right"}, {"X", "wall key=a"}, {"D", "door=a"}}});
  EXPECT_EQ(concerns(map), "");
  EXPECT_EQ(check(map.maze).verdict, Verdict::clean);
}

TEST(Lint, TellsWhetherAMapCanBeFixed) {
  const ReadOptions read =
      in_memory({{"1.maze", "S.E"}, {"2.maze", "S.E\n#v#"}, {"3.maze", "S#E"}});
  EXPECT_EQ(outline(lint_files({"."}, {FixOptions{EditKinds::close}, read})),
            (Names{"./1.maze clean", "./2.maze fixable", "./3.maze no-fix"}));
}

TEST(Reading, FindsTheNearestConfigAsLintingDoes) {
  ReadOptions read = in_memory({{"maps/a.maze", "S~E"}, {"mazelint.toml", "legend.'~' = 'ice'"}});
  EXPECT_EQ(sketch(read_file("maps/a.maze", read).at(0).maze), "S~G");
  read.find_config = false;
  EXPECT_EQ(fault_of([&] { read_file("maps/a.maze", read); }), "unknown-glyph 1:2");
}

TEST(Reading, TakesTheFormatOfAConfigUnlessAnotherIsGiven) {
  ReadOptions read;
  read.config_text = "format = 'csp'";
  EXPECT_EQ(refusal("2 2\nS.\n.T\n"), "ambiguous-format 1:1");
  EXPECT_EQ(sketch(read_one("2 2\nS.\n.T\n", read).maze), "Sv/vG");
  read.config_text = "format = 'csp'\nlegend.'~' = 'ice'";
  EXPECT_EQ(sketch(read_one("1 3\nS~T\n", read).maze), "S~G");
  read.format = Format::text;
  EXPECT_EQ(sketch(read_one("S.E\n", read).maze), "S.G");
  read.config_text = "format = 'cps'";
  EXPECT_EQ(refusal("S.E\n", read), "bad-config 1:10");
}

TEST(Reading, LetsAConfigAddMarksToALatticeButNotChangeItsDrawing) {
  ReadOptions read;
  read.config_text = "legend = { '~' = 'ice', '-' = 'exit_to=left', S = 'wall' }";
  EXPECT_EQ(sketch(read_one("+---+---+---+\n| S   ~   G |\n+---+---+---+\n", read).maze), "S~G");
}

TEST(Reading, SaysThatAFileIsCutOffAndKeepsTheParsersWordsApart) {
  const auto message = [](std::string_view bytes) {
    return lint_bytes(bytes).at(0).error()->message();
  };
  for (const auto& [cut_off, broken] :
       {std::pair{R"(<map width="1"><layer><data enc)", R"(<map width="1"><layer></map>)"},
        {R"({"tiledversion":"1.10","layers":[{"a)", R"({"tiledversion":"1.10","layers":[}]})"}}) {
    EXPECT_TRUE(message(cut_off).text().starts_with("the file ends too early")) << cut_off;
    EXPECT_TRUE(message(broken).text().starts_with("not valid")) << broken;
    EXPECT_NE(message(cut_off).value("complaint"), nullptr);
  }
}

TEST(Reading, DoubtsARuleWithoutAUseAsLintingDoes) {
  const ReadOptions read = in_memory(
      {{"a.tmx",
        R"(<map width="2" height="1" tilewidth="1" tileheight="1"><objectgroup><object name="Player"/><object name="Exit" x="1"/></objectgroup></map>)"},
       {"mazelint.toml", "[[rule]]\nlayer = 'Wals'\nadd = 'wall'"}});
  EXPECT_EQ(outline(lint_files({"a.tmx"}, {.read = read})), Names{"a.tmx unchecked"});
  EXPECT_EQ(lint_map(read_file("a.tmx", read).at(0)).conclusion(), Conclusion::unchecked);
}

TEST(Reading, GivesTheSameFromASnapshotWhenTheFilesHaveGone) {
  const ReadOptions read{.snapshot = std::make_shared<Snapshot>()};
  std::vector<std::string> paths;
  const auto all = [&] {
    std::string json;
    for (const Report& report : lint_files(paths, {.read = read})) json += to_json(report);
    return json;
  };
  std::string first;
  {
    Scratch folder;
    folder.write("maps/long.maze", "S" + std::string(200'000, '~') + "E\n");
    folder.write("maps/notes.json", "[" + std::string(200'000, ' ') + "]");
    paths = {folder.write("mazelint.toml", "legend.'~' = 'ice'").parent_path().string()};
    first = all();
  }
  EXPECT_NE(first.find(R"("verdict":"clean")"), std::string::npos);
  EXPECT_EQ(all(), first);
}

TEST(Rewriting, ChangesOnlyTheEditedGlyphs) {
  const std::vector edits{Edit{{1, 1}, EditKind::close}};
  EXPECT_EQ(rewritten(read_one("S.E\r\n#v#", {.keep_text = true}), edits), "S.E\r\n###");
  EXPECT_EQ(fault_of([&] { rewritten(read_one("S.E\n#v#"), edits); }), "cannot-write");
}

TEST(Lint, DeliversInOrderAndReportsWhatPreparingThrows) {
  MemoryFiles files;
  Names wanted;
  for (int number = 100; number < 140; ++number) {
    const std::string name = "./" + std::to_string(number) + ".maze";
    files[name] =
        number % 3 == 0 ? "S#E" : "S" + std::string(number % 2 == 0 ? 1 : 9000, '.') + "E";
    wanted.push_back(name + (number % 3 == 0 ? " cannot-write" : " clean"));
  }
  std::vector<Report> reports;
  lint_each({"."}, {CheckOptions{.threads = 3}, in_memory(files)},
            [&](const Report& report) -> Delivery {
              if (report.conclusion() == Conclusion::unsolvable)
                throw Error(Message("", Code::cannot_write));
              return [&, report] { reports.push_back(report); };
            });
  EXPECT_EQ(outline(reports), wanted);
}

TEST(Lint, HoldsReportsBackOnlyWhileARuleHasHadNoUse) {
  const ReadOptions read = in_memory({{"a.maze", "SE"},
                                      {"b.maze", "S.E"},
                                      {"c.maze", "SE"},
                                      {"d.maze", "SE"},
                                      {"mazelint.toml", "[[cell]]\nat = 'c:0,0'\nadd = 'fixed'"}});
  std::string events;
  const auto begun = [&](const std::string& file, std::size_t, std::size_t) { events += file[2]; };
  lint_each({"."}, {CheckOptions{.threads = 1}, read, begun},
            [&](const Report&) -> Delivery { return [&] { events += '+'; }; });
  EXPECT_EQ(events, "abc+++d+");
}

TEST(Advice, NamesAnOptionAndNoFlag) {
  const std::vector<std::pair<Report, Option>> cases{
      {lint_bytes("S?E").at(0), Option::tiles},
      {lint_bytes("..E").at(0), Option::starts},
      {lint_bytes("S.E", {.read = {.goals = {{9, 9}}}}).at(0), Option::goals},
      {lint_bytes("1 3\nS.T").at(0), Option::format},
      {lint_bytes("S.E", {.read = {.level = "1"}}).at(0), Option::level},
      {lint_bytes("S.E", {.read = {.max_cells = 2}}).at(0), Option::max_cells},
      {lint_bytes("S\xa1\xa1.E").at(0), Option::encoding},
      {lint_bytes("SkDE",
                  {CheckOptions{.max_memory = 1}, {.tiles = {{"k", "key=a"}, {"D", "door=a"}}}})
           .at(0),
       Option::max_memory}};
  for (const auto& [report, option] : cases) {
    ASSERT_NE(report.error(), nullptr);
    EXPECT_EQ(report.error()->advice().back().option, option) << to_text(report);
    EXPECT_EQ((to_text(report) + to_json(report)).find("--"), std::string::npos);
  }
}

TEST(Advice, IsWordedByTheFrontEnd) {
  const ReportOptions options{.wording = [](const Advice& advice) {
    return advice.option == Option::format ? "format='" + advice.values.at(0) + "'" : "?";
  }};
  const Report report = lint_bytes("S-#\n#-T\n").at(0);
  for (const std::string& text :
       {to_text(report, options), to_json(report, options), to_annotations(report, options),
        detail::RemarkDigest(report, options).text(options)}) {
    EXPECT_PRED_FORMAT2(IsSubstring, "to choose that, use format='csp'", text);
  }
}

TEST(Reports, NeedNoFileBehindTheMap) {
  const Maze maze = Maze::from_rows({"SE", "v#"});
  const Report report = lint_map({maze});
  EXPECT_TRUE(to_text(report, {.show = {View::rules}}).ends_with("in 1 trap\n"));
  EXPECT_TRUE(to_json(report).starts_with(R"({"schema":1,"file":"-")"));
  EXPECT_TRUE(to_annotations(report).starts_with("::error title=mazelint trap"));
  EXPECT_EQ(draw(report), draw(maze, check(maze)));
}

TEST(Reports, OfASummaryClaimNoListOfTraps) {
  const Report report =
      lint_bytes("1 3\nST|", {CheckOptions{.summary = true}, {.keep_tiles = false}}).at(0);
  EXPECT_TRUE(to_json(report).ends_with("\"cell\":null}]}\n"));
  EXPECT_EQ(to_text(report), "<stdin>: traps: 1 of 3 reachable cells cannot reach the goal\n");
  EXPECT_EQ(fault_of([&] { return report.map()->maze.tile({0, 0}); }), "no-tiles");
  EXPECT_EQ(fault_of([&] { draw(report); }), "no-tiles");
}

TEST(MissingEnds, CanBeAllowedAndAreThenSkipped) {
  for (const auto& [text, code] : {std::pair("S.#\n", Code::no_goal), {"#.E\n", Code::no_start}}) {
    const Report report = lint_bytes(text, {.read = {.allow_missing_ends = true}}).at(0);
    EXPECT_EQ(report.conclusion(), Conclusion::skipped);
    EXPECT_EQ(report.map()->warnings.back().code, code);
  }
}

TEST(Encodings, AreNamed) {
  const std::string gbk =
      "\xc3\xd4\xb9\xac\n\xa8\x80S\xa1\xa1"
      "E\n";
  EXPECT_EQ(sketch(read_one(gbk, {.encoding = "GBK"}).maze), "#S.G");
  EXPECT_EQ(sketch(read_one("\xdbS.E\r\n\x1a", {.encoding = "cp437"}).maze), "#S.G");
  EXPECT_EQ(refusal("S.E\n.\x81", {.encoding = "GBK"}), "bad-encoding 2:2");
  for (const char* name : {"klingon", "GBK//IGNORE"})
    EXPECT_EQ(fault_of([&] { validate({.encoding = name}); }), "bad-encoding");
}

TEST(Folders, ReportAMapWhoseJsonIsBrokenAnywhere) {
  const ReadOptions read =
      in_memory({{"a.json", "<<<<<<< HEAD\n{\"layers\": [], \"tilewidth\": 8}"},
                 {"b.json", "{\"__header__\": {,}, \"jsonVersion\": \"1.5\"}"},
                 {"c.json", "// settings\n{\"strict\": true}"},
                 {"d.json", R"({"data": {"layers": [], "tilewidth": 8}})"}});
  EXPECT_EQ(find_maps({"."}, read), (Names{"./a.json", "./b.json"}));
}

TEST(Folders, DoNotPassOverJsonThatIsTooLargeToTell) {
  MemoryFiles files;
  files["huge.json"].assign((std::size_t{256} << 20U) + 1, ' ').front() = '{';
  EXPECT_EQ(find_maps({"."}, in_memory(std::move(files))), Names{"./huge.json"});
}

}  // namespace
}  // namespace mazelint::test
