#include "harness.hpp"

#include <algorithm>
#include <cstdlib>

#include "maze/formats.hpp"
#include "mazelint/draw.hpp"
#include "practice/strict.hpp"
#include "read/reading.hpp"
#include "report/findings.hpp"
#include "report/json.hpp"
#include "report/remarks.hpp"
#include "report/walks.hpp"
#include "report/working.hpp"

namespace mazelint::fuzz {
namespace {

using namespace detail;

// Something for a fuzzed config's rules to match.
constexpr std::string_view kLevel = R"(<map width="4" height="1" tilewidth="1" tileheight="1">
<tileset firstgid="1" name="set"><tile id="0" type="Ledge"><properties>
<property name="way" value="right"/></properties></tile></tileset>
<layer name="Ground"><data encoding="csv">0,0,1,2147483649</data></layer><objectgroup name="Things">
<object id="1" name="Player"/><object id="2" name="Pad" x="1"><properties>
<property name="to" type="object" value="1"/></properties></object></objectgroup></map>)";

void analyse(Map map) {
  const CheckResult checked =
      check(map.maze, {.max_traps = 3, .max_key_sets = 64, .allow = map.allow});
  const SolveResult solved = solve(map.maze, {.max_key_sets = 64});
  if ((checked.verdict != Verdict::unsolvable) != solved.shortest.has_value()) std::abort();
  if (map.maze.width() * map.maze.height() > 64) return;
  const Print discard = [](std::string_view) {};
  add_warnings(map, checked);
  discard(remark_lines(map, {}) + check_json(map, checked, false));
  print_findings(map, checked, "mazelint.toml", {}, discard);
  print_walks(map, solved, false, {}, discard);
  print_rules(map, {}, discard);
  if (map.maze.width() * map.maze.height() <= 16)
    discard(draw(map.maze, checked) + draw(map.maze, solved));
}

void read_and_analyse(std::string_view bytes, Format format, const Config& config) {
  ReadOptions options{.format = format, .max_cells = 1U << 14U, .starts_as_goals = true};
  if (format == Format::text || format == Format::lattice) {
    options.tiles = {{"~", "ice"},        {"k", "key=a"}, {"D", "door=a"},
                     {"@", "teleport=*"}, {"*", "floor"}, {"!", "respawn"}};
  }
  Input input = Input::of(bytes, "-");
  read_maps(input, {options, config},
            {analyse, [](const std::optional<std::string>&, const Error& error) {
               printable(error.what());
             }});
}

}  // namespace

void exercise(std::string_view parser, std::string_view bytes) {
  if (parser == "csp" || parser == "poj")
    validate_strictly(parser == "csp" ? Problem::csp : Problem::poj, bytes);
  if (parser != "config") {
    const auto format =
        static_cast<Format>(std::ranges::find(kFormatNames, parser) - kFormatNames.begin());
    return read_and_analyse(bytes, format, {});
  }
  try {
    Input input = Input::of(bytes, "mazelint.toml");
    read_and_analyse(kLevel, Format::tiled, parse_config(input));
  } catch (const Error& error) {
    printable(error.what());
  }
}

}  // namespace mazelint::fuzz
