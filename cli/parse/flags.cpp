// The table of flags. A flag is added here and to docs/commands.md, and nowhere else.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "parse/table.hpp"

namespace mazelint::cli {
namespace {

/// A start or a goal. `--world` is above both in the table, so it has been taken by now.
Argument end_of(LintOptions& lint, std::vector<Cell>& cells,
                std::vector<std::string> WorldOptions::* addresses) {
  return {"X,Y", [&lint, &cells, addresses](const std::string& text) {
            lint.world ? (*lint.world.*addresses).push_back(text)
                       : cells.push_back(parse_cell(text));
          }};
}

}  // namespace

std::vector<Flag> flags_for(Settings& settings) {
  using Text = const std::string&;
  LintOptions& lint = settings.lint;
  ReadOptions& read = lint.read;
  const Names maps{"check", "solve", "fix"};
  const Names readers{"check", "solve", "fix", "judge"};
  constexpr std::string_view kNoProblem =
      "expected the problem after the command: csp or poj, or for gen also maze";
  // clang-format off
  return {
    {"files", maps, file_names(settings.paths),
     "Files, or folders of maps (default: standard input)"},
    {"--format", maps, one_of(format_names(), read.format, "NAME"),
     fmt::format("{} (default: auto)", fmt::join(format_names(), ", ")),
     {.option = Option::format}},
    {"--world", maps, {"", [&](Text) { lint.world.emplace(); }},
     "Take all maps as one game, joined by their warps and edges", {.option = Option::world}},
    {"--start", maps, end_of(lint, read.starts, &WorldOptions::starts),
     "Replaces the map's starts; repeatable; 0,0 is top left; in a world, MAP:X,Y",
     {.option = Option::starts, .advice_shows_value = true}},
    {"--goal", maps, end_of(lint, read.goals, &WorldOptions::goals),
     "Replaces the map's goals, in the same way",
     {.option = Option::goals, .advice_shows_value = true}},
    {"--tile", maps, {"GLYPH=TRAITS", [&](Text text) { add_tile(read, text); }},
     "What a glyph means; repeatable", {.option = Option::tiles, .advice_shows_value = true}},
    {"--config", maps, {"FILE", [&](Text text) {
       lint.read.find_config = false;
       read.config = text == "none" ? std::nullopt : std::optional(text);
     }},
     "Default: the nearest mazelint.toml in the map's folder or above; 'none' for none"},
    {"--have", maps, {"KEY", [&](Text text) { add_keys(read, text); }},
     "A key held at the start; repeatable; '' for none. Doors without a key then stay shut",
     {.option = Option::have}},
    {"--assume", maps, {"DOUBT=READING", [&](Text text) { add_assumed(read, text); }},
     "Settle a doubt, as its message proposes; repeatable", {.option = Option::assume}},
    {"--exclude", maps, {"PATTERN", [&](Text text) { read.exclude.push_back(text); }},
     "Leave out maps by their paths or names; repeatable",
     {.option = Option::exclude, .advice_shows_value = true}},
    {"--level", maps, any_text("NAME", read.level),
     "One map of a file that holds several", {.option = Option::level}},
    {"--cell-size", maps, real_number("PIXELS", read.cell_size, 1, INT32_MAX),
     "Pictures: a cell's side; may be a fraction (default: found)", {.option = Option::cell_size}},
    {"--invert", maps, switch_for(read.invert),
     "Pictures: walls are light", {.option = Option::invert}},
    {"--json", maps, switch_for(settings.json),
     "A line of JSON for each map", {.option = Option::json}},
    {"--summary", maps, switch_for(settings.summary), "Only verdicts and counts; the fastest"},
    {"--art", maps, switch_for(read.keep_art),
     "Draw over the original picture, or the level's own tiles", {.needs = {"--picture"}}},
    {"--fail-on-warning", maps, switch_for(settings.fail_on_warning), "A warning gives status 1"},
    {"--max-key-sets", maps, whole_number(settings.max_key_sets, 1, UINT32_MAX),
     "Sets of keys to try for a shortest route (default 65536)", {.option = Option::max_key_sets}},
    {"--max-memory", maps, whole_number(settings.max_mebibytes, 1, UINT32_MAX),
     "MiB for a search over keys, or for a fix (default 1024)", {.option = Option::max_memory}},

    {"--encoding", readers, parsed("NAME", read.encoding, parse_encoding),
     "Of a text that is not UTF-8, such as GBK",
     {.option = Option::encoding, .advice_shows_value = true}},
    {"--max-cells", readers, whole_number(read.max_cells, 1, UINT64_MAX),
     "Refuse a larger map (default 2^30)", {.option = Option::max_cells}},
    {"--threads", readers, whole_number(settings.threads, 1, 4096),
     "In total (default: all cores)"},

    {"--max-traps", {"check"}, whole_number(settings.check.max_traps, 0, SIZE_MAX),
     "How many to explain (default 20; 0 for all)", {.option = Option::max_traps}},
    {"--show", {"check"}, choice({"from-start", "to-goal", "moves", "rules", "masks"},
       [&](std::size_t index) { settings.show.push_back(static_cast<View>(index)); }),
     "Print and draw the working behind the answer; repeatable", {.excludes = {"--json"}}},
    {"--annotate", {"check"}, choice({"github"}, [&](std::size_t) { settings.annotate = true; }),
     "Also print annotations for a CI service", {.excludes = {"--json"}}},
    {"--sarif", {"check"}, any_text("FILE", settings.sarif),
     "Also write the findings as SARIF, for code scanning"},
    {"--baseline", {"check"}, {"FILE", [&](Text text) { read.baseline = text == "none" ? "" : text; }},
     "Only what is not in this file fails; 'none' ignores that of the config"},
    {"--write-baseline", {"check"}, any_text("FILE", settings.new_baseline),
     "Record today's findings and reached maps", {.excludes = {"--baseline"}}},

    {"folder", {"init"}, any_text("FOLDER", settings.folder),
     "The game's maps lie under it (default: the working folder)"},
    {"code", {"explain"}, {"CODE", [&](Text text) { settings.code = text; }, code_names()},
     "As JSON, annotations and SARIF write it",
     {.if_missing = "expected a code after the command, as in: mazelint explain trap"}},

    {"--heading", {"solve"}, one_of({"up", "right", "down", "left"}, settings.solve.heading),
     "Where the followers face first (default: inward, or up)"},
    {"--trace", {"solve"}, one_of({"left", "right"}, settings.trace),
     "List each step of one follower", {.excludes = {"--json"}}},
    {"--show", {"solve"}, choice({"distances"}, [&](std::size_t) {
       settings.show = {View::distances};
       settings.solve.keep_distances = true;
     }),
     "Print and draw the fewest moves to each cell", {.excludes = {"--json"}}},

    {"--edits", {"fix"}, one_of({"any", "open", "close"}, settings.fix.edits),
     "The kinds that are allowed (default: any)"},
    {"--effort", {"fix"}, whole_number(settings.fix.effort, 0, UINT64_MAX),
     "States that the search for fewer edits may visit (default: 3 million, and 200 a cell)",
     {.option = Option::effort}},
    {"--output", {"fix"}, parsed("FILE", settings.output, parse_output),
     "Write one csp or text map with only the edited glyphs changed; it may be the input"},

    {"problem", {"judge", "stress"}, one_of({"csp", "poj"}, settings.problem),
     "CCF CSP 201312-5 or POJ 3083", {.if_missing = kNoProblem}},
    {"file", {"judge"}, file_names(settings.paths),
     "Default: standard input; several with --strict"},
    {"--mark", {"judge"}, switch_for(settings.mark),
     "Also print the map with its trap cells as X", {.kinds = {"csp"}}},
    {"--strict", {"judge"}, switch_for(settings.strict),
     "Validate the statement's layout, bounds and guarantees"},

    {"kind", {"gen"}, choice({"csp", "poj", "maze"}, [&](std::size_t index) {
       settings.problem = index == 0 ? detail::Problem::csp : detail::Problem::poj;
       settings.is_bare_maze = index == 2;
     }),
     "An input for either problem, or a maze for any use", {.if_missing = kNoProblem}},
    {"--size", {"gen"}, parsed("WxH", settings.size, parse_size),
     "Default: within the statement's bounds; for maze, 41x21 or a 16x16 lattice"},
    {"--cases", {"gen"}, whole_number(settings.cases, 1, INT32_MAX),
     "How many mazes (default 1)", {.kinds = {"poj"}}},
    {"--loops", {"gen"}, real_number("P", settings.loops, 0, 1),
     "From 0, a perfect maze (default), to 1, a braided one", {.kinds = {"poj", "maze"}}},
    {"--format", {"gen"}, one_of({"text", "lattice"}, settings.is_lattice),
     "Blocks (default) or thin walls", {.kinds = {"maze"}}},
    {"--want", {"gen"}, one_of({"clean", "traps", "unsolvable"}, settings.want),
     "The kind of answer", {.kinds = {"csp"}}},
    {"--suite", {"gen"}, any_text("DIR", settings.suite),
     "Write numbered .in and .out files of edge cases, and list what each is for",
     {.excludes = {"--size", "--cases", "--loops", "--want", "--picture"},
      .kinds = {"csp", "poj"}}},
    {"--layout", {"gen"}, one_of({"flat", "kattis"}, settings.is_package),
     "kattis makes data/sample and data/secret, with .ans and .desc files", {.needs = {"--suite"}}},

    {"source", {"stress"}, any_text("SOURCE", settings.source),
     "A .cpp, .c, .java or .py file; or else -- COMMAND"},
    {"--runs", {"stress"}, whole_number(settings.runs, 1, UINT64_MAX),
     "How many inputs to try (default 300)"},
    {"--time-limit", {"stress"}, real_number("SECONDS", settings.time_limit, 0.001, 86400),
     "For each input, after start-up (default 2)"},
    {"--save", {"stress"}, any_text("FILE", settings.save), "Write the failing input here"},

    {"--seed", {"gen", "stress"}, whole_number(settings.seed, 0, UINT64_MAX),
     "Default: a new one, which is printed"},
    {"--picture", {"check", "solve", "fix", "gen"}, parsed("FILE", settings.picture, parse_picture),
     "Draw to .svg or .png; {} stands for each map's name or number"},
    {"--walks", {"solve", "gen"}, walks_for(settings.walks),
     "What to draw: some of shortest,left,right (default), or none",
     {.needs = {"--picture"}, .kinds = {"poj", "maze"}}},
    {"--color", {}, one_of({"auto", "always", "never"}, settings.color),
     "Default: only on a terminal, without NO_COLOR"},
  };
  // clang-format on
}

const std::vector<Flag>& flags() {
  static Settings unused;
  static const std::vector<Flag> table = flags_for(unused);
  return table;
}

const Flag* find_flag(const std::function<bool(const Flag&)>& test) {
  const auto found = std::ranges::find_if(flags(), test);
  return found == flags().end() ? nullptr : &*found;
}

const Flag* kinds_of(std::string_view command) {
  return find_flag([&](const Flag& flag) {
    return flag.is_operand() && flag.value.shown.find('|') != std::string::npos &&
           flag.is_for(command);
  });
}

std::string Flag::help_in(std::string_view command) const {
  if (rules.kinds.empty() || kinds_of(command) == nullptr) return help;
  return fmt::format("{}; only for {} {}", help, command, fmt::join(rules.kinds, "|"));
}

}  // namespace mazelint::cli
