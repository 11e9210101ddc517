#include "harness.hpp"

#include <algorithm>
#include <cstdlib>

#include "mazelint/report.hpp"
#include "practice/strict.hpp"
#include "support/porymap_project.hpp"

namespace mazelint::fuzz {
namespace {

// Something for a fuzzed config's rules to match.
constexpr std::string_view kLevel = R"(<map width="4" height="1" tilewidth="1" tileheight="1">
<tileset firstgid="1" name="set"><tile id="0" type="Ledge"><properties>
<property name="way" value="right"/></properties></tile></tileset>
<layer name="Ground"><data encoding="csv">0,0,1,2147483649</data></layer><objectgroup name="Things">
<object id="1" name="Player"/><object id="2" name="Pad" x="1"><properties>
<property name="to" type="object" value="1"/></properties></object></objectgroup></map>)";

// A map that takes all that it can from other files.
constexpr std::string_view kBorrower = R"(<map width="3" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="set.tsx"/><layer class="Ground"><data encoding="csv">0,1,2</data></layer>
<objectgroup><object id="1" name="Player"/><object id="2" type="Door" x="8"/>
<object id="3" template="thing.tx" x="16" y="8"/></objectgroup></map>)";

void render(const Report& report) {
  const Map* map = report.map();
  const int cells = map == nullptr ? 0 : map->maze.width() * map->maze.height();
  if (cells > 64) return;
  to_json(report);
  to_text(report, {.show = {View::rules}});
  to_annotations(report);
  static_cast<void>(Sarif(report).text(""));
  if (cells <= 16) draw(report, {.art = true});
}

void try_fix(const Map& map) {
  if (map.maze.width() * map.maze.height() > 64) return;
  try {
    const FixResult result = fix(map.maze, {.effort = 2000, .check = {.max_key_sets = 64}});
    render(Report({map, result}));
    if (result.edits) rewritten(map, *result.edits);
  } catch (const Error& error) {
    if (error.code() != Code::cannot_write && error.code() != Code::too_many_key_sets) throw;
  }
}

void check_and_solve(std::string_view bytes, ReadOptions read) {
  read.max_cells = 1U << 14U;
  read.starts_as_goals = true;
  read.keep_text = read.format == Format::text || read.format == Format::csp;
  read.files = std::make_shared<const MemoryFiles>();
  for (const Report& report :
       lint_bytes(bytes, {CheckOptions{.max_traps = 3, .max_key_sets = 64}, read})) {
    render(report);
    if (report.checked() == nullptr || report.map()->maze.goals().empty()) continue;
    const SolveResult solved = solve(report.map()->maze, {.max_key_sets = 4096});
    if ((report.checked()->verdict != Verdict::unsolvable) != solved.shortest.has_value())
      std::abort();
    render(Report({*report.map(), solved}));
    try_fix(*report.map());
  }
  read.keep_art = true;
  for (const Report& report :
       lint_bytes(bytes, {.analysis = CheckOptions{.max_traps = 3, .max_key_sets = 64},
                          .read = read,
                          .world = WorldOptions{}}))
    render(report);
}

/// The bytes as each kind of file that goes with maps, in turn.
void try_as_companion(std::string_view bytes) {
  for (const char* name :
       {"set.tsx", "thing.tx", "game.tiled-project", "all.world", "level.ldtkl", "known.txt"}) {
    MemoryFiles files{
        {"map_0_0.tmx", std::string(kBorrower)},
        {"map_1_0.tmx", std::string(kLevel)},
        {"set.tsx",
         R"(<tileset tilewidth="8" tileheight="8"><tile id="0" type="Door"/></tileset>)"},
        {"thing.tx", "<template><object/></template>"},
        {"game.ldtk", R"({"jsonVersion":"1.5","levels":[{"externalRelPath":"level.ldtkl"}]})"}};
    files[name] = bytes;
    const std::string_view file = name;
    LintOptions options{CheckOptions{.max_traps = 3, .max_key_sets = 64, .threads = 1},
                        {.max_cells = 1U << 14U,
                         .files = std::make_shared<const MemoryFiles>(files),
                         .keep_art = true}};
    if (file.ends_with("world")) options.world.emplace();
    if (file == "known.txt") options.read.baseline = name;
    const char* path = options.world ? name : file.ends_with("ldtkl") ? "game.ldtk" : "map_0_0.tmx";
    for (const Report& report : lint_files({path}, options)) render(report);
  }
}

/// The bytes as each file of a Porymap project, in turn.
void try_in_project(std::string_view bytes) {
  MemoryFiles project =
      test::porymap_project({{"A", {"HJ.L", "~V#D"}, test::warp_at({3, 0}, "A")}});
  for (const char* name :
       {"porymap.project.cfg", "src/metatile_behavior.c", "src/new_game.c", "t/tiles.png"})
    project[std::string("game/") + name];
  for (const auto& [name, content] : project) {
    MemoryFiles files = project;
    files[name] = bytes;
    render(test::lint_project(std::move(files), {CheckOptions{.threads = 1},
                                                 {.max_cells = 1U << 14U, .keep_art = true}}));
  }
}

}  // namespace

void exercise(std::string_view parser, std::string_view bytes) {
  using detail::Problem;
  if (parser == "companion") return try_as_companion(bytes);
  if (parser == "porymap") return try_in_project(bytes);
  if (parser == "config") return check_and_solve(kLevel, {.config_text = std::string(bytes)});
  if (parser == "csp" || parser == "poj")
    validate_strictly(parser == "csp" ? Problem::csp : Problem::poj, bytes);
  const std::vector<std::string_view> names = format_names();
  ReadOptions read{static_cast<Format>(std::ranges::find(names, parser) - names.begin())};
  if (read.format == Format::text || read.format == Format::lattice) {
    read.tiles = {{"~", "ice"},
                  {"k", "key=a"},
                  {"D", "door=a"},
                  {"@", "teleport=*"},
                  {"*", "floor"},
                  {"!", "respawn"},
                  {"c", "key=b"},
                  {"L", "lock=b"},
                  {"x", "toggle=a"},
                  {"b", "barrier=a"},
                  {"r", "push=right"},
                  {"d", "push=down"},
                  {"l", "push=left"},
                  {"u", "push=up"},
                  {"j", "wall jump=right"},
                  {"s", "spin=down"},
                  {"h", "height=1"},
                  {"i", "height=2"},
                  {"=", "bridge"},
                  {"w", "warp=-:0,0 warp_when=up"}};
  }
  check_and_solve(bytes, read);
}

}  // namespace mazelint::fuzz
