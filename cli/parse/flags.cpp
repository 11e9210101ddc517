// The table of flags. A flag is added here and to docs/commands.md, and nowhere else.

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

  // clang-format off
  return {
    {"files", maps, file_names(settings.paths),
     {"Files, or folders of maps (default: standard input)",
      "地图文件或文件夹（默认：标准输入）"}},
    {"--format", maps, one_of(format_names(), read.format, "NAME"),
     {"(default: auto)", "（默认：auto）"},
     {.option = Option::format}},
    {"--world", maps, {"", [&](Text) { lint.world.emplace(); }},
     {"Take all maps as one game, joined by their warps and edges",
      "把所有地图当作一个游戏，通过传送点和边界相连"},
     {.option = Option::world}},
    {"--start", maps, end_of(lint, read.starts, &WorldOptions::starts),
     {"Replaces the map's starts; repeatable; 0,0 is top left; in a world, MAP:X,Y",
      "代替地图自己的起点；可重复；0,0 是左上角；在世界里写作 地图:X,Y"},
     {.option = Option::starts, .advice_shows_value = true}},
    {"--goal", maps, end_of(lint, read.goals, &WorldOptions::goals),
     {"Replaces the map's goals, in the same way", "代替地图自己的终点，写法同上"},
     {.option = Option::goals, .advice_shows_value = true}},
    {"--tile", maps, {"GLYPH=TRAITS", [&](Text text) { add_tile(read, text); }},
     {"What a glyph means; repeatable", "一个字符的含义；可重复"},
     {.option = Option::tiles, .advice_shows_value = true}},
    {"--config", maps, {"FILE", [&](Text text) {
       lint.read.find_config = false;
       read.config = text == "none" ? std::nullopt : std::optional(text);
     }},
     {"Default: the nearest mazelint.toml in the map's folder or above; 'none' for none",
      "默认：地图所在文件夹或其上层最近的 mazelint.toml；'none' 表示不用"}},
    {"--have", maps, {"KEY", [&](Text text) { add_keys(read, text); }},
     {"A key held at the start; repeatable; '' for none. Doors without a key then stay shut",
      "一开始就持有的钥匙；可重复；'' 表示没有。此时没有钥匙的门一律关着"},
     {.option = Option::have}},
    {"--assume", maps, {"DOUBT=READING", [&](Text text) { add_assumed(read, text); }},
     {"Settle a doubt, as its message proposes; repeatable", "按提示消除一个疑点；可重复"},
     {.option = Option::assume}},
    {"--exclude", maps, {"PATTERN", [&](Text text) { read.exclude.push_back(text); }},
     {"Leave out maps by their paths or names; repeatable", "按路径或名字排除地图；可重复"},
     {.option = Option::exclude, .advice_shows_value = true}},
    {"--level", maps, any_text("NAME", read.level),
     {"One map of a file that holds several", "文件里有多张地图时，只取其中一张"},
     {.option = Option::level}},
    {"--cell-size", maps, real_number("PIXELS", read.cell_size, 1, INT32_MAX),
     {"Pictures: a cell's side; may be a fraction (default: found)",
      "图片：一格的边长，可以是小数（默认：自动识别）"},
     {.option = Option::cell_size}},
    {"--invert", maps, switch_for(read.invert),
     {"Pictures: walls are light", "图片：墙是浅色的"},
     {.option = Option::invert}},
    {"--json", maps, switch_for(settings.json),
     {"A line of JSON for each map", "每张地图输出一行 JSON"},
     {.option = Option::json}},
    {"--summary", maps, switch_for(settings.summary),
     {"Only verdicts and counts; the fastest", "只给出结论和数量；速度最快"}},
    {"--art", maps, switch_for(read.keep_art),
     {"Draw over the original picture, or the level's own tiles",
      "画在原图或关卡自己的图块上"},
     {.needs = {"--picture"}}},
    {"--fail-on-warning", maps, switch_for(settings.fail_on_warning),
     {"A warning gives status 1", "有警告时退出状态为 1"}},
    {"--max-key-sets", maps, whole_number(settings.max_key_sets, 1, UINT32_MAX),
     {"Sets of keys to try for a shortest route (default 65536)",
      "求最短路线时最多尝试多少种钥匙组合（默认 65536）"},
     {.option = Option::max_key_sets}},
    {"--max-memory", maps, whole_number(settings.max_mebibytes, 1, UINT32_MAX),
     {"MiB for a search over keys, or for a fix (default 1024)",
      "搜索钥匙组合或修复时可用的内存，单位 MiB（默认 1024）"},
     {.option = Option::max_memory}},

    {"--encoding", readers, parsed("NAME", read.encoding, parse_encoding),
     {"Of a text that is not UTF-8, such as GBK",
      "文本不是 UTF-8 时的编码，例如 GBK"},
     {.option = Option::encoding, .advice_shows_value = true}},
    {"--max-cells", readers, whole_number(read.max_cells, 1, UINT64_MAX),
     {"Refuse a larger map (default 2^30)", "格数超过它就拒绝（默认 2^30）"},
     {.option = Option::max_cells}},
    {"--threads", readers, whole_number(settings.threads, 1, 4096),
     {"In total (default: all cores)", "线程总数（默认：全部核心）"}},

    {"--max-traps", {"check"}, whole_number(settings.check.max_traps, 0, SIZE_MAX),
     {"How many to explain (default 20; 0 for all)",
      "解释多少个陷阱（默认 20；0 表示全部）"},
     {.option = Option::max_traps}},
    {"--show", {"check"}, choice({"from-start", "to-goal", "moves", "rules", "masks"},
       [&](std::size_t index) { settings.show.push_back(static_cast<View>(index)); }),
     {"Print and draw the working behind the answer; repeatable",
      "输出并画出答案的推导过程；可重复"},
     {.excludes = {"--json"}}},
    {"--annotate", {"check"}, choice({"github"}, [&](std::size_t) { settings.annotate = true; }),
     {"Also print annotations for a CI service", "同时输出供 CI 服务使用的注解"},
     {.excludes = {"--json"}}},
    {"--sarif", {"check"}, any_text("FILE", settings.sarif),
     {"Also write the findings as SARIF, for code scanning",
      "同时把发现的问题写成 SARIF，供代码扫描使用"}},
    {"--baseline", {"check"}, {"FILE", [&](Text text) { read.baseline = text == "none" ? "" : text; }},
     {"Only what is not in this file fails; 'none' ignores that of the config",
      "只有这个基线文件之外的问题才算失败；'none' 表示不用配置里的基线"}},
    {"--write-baseline", {"check"}, any_text("FILE", settings.new_baseline),
     {"Record today's findings and reached maps", "记下目前的问题和能到达的地图，作为基线"},
     {.excludes = {"--baseline"}}},

    {"folder", {"init"}, any_text("FOLDER", settings.folder),
     {"The game's maps lie under it (default: the working folder)",
      "游戏的地图所在的文件夹（默认：当前文件夹）"}},
    {"code", {"explain"}, {"CODE", [&](Text text) { settings.code = text; }, code_names()},
     {"As JSON, annotations and SARIF write it",
      "写法与 JSON、注解和 SARIF 里的一样"},
     {.if_missing = say::no_code()}},

    {"--heading", {"solve"}, one_of({"up", "right", "down", "left"}, settings.solve.heading),
     {"Where the followers face first (default: inward, or up)",
      "沿墙走时最初的朝向（默认：朝内，或朝上）"}},
    {"--trace", {"solve"}, one_of({"left", "right"}, settings.trace),
     {"List each step of one follower", "列出某只手沿墙走的每一步"},
     {.excludes = {"--json"}}},
    {"--show", {"solve"}, choice({"distances"}, [&](std::size_t) {
       settings.show = {View::distances};
       settings.solve.keep_distances = true;
     }),
     {"Print and draw the fewest moves to each cell", "输出并画出到每一格的最少步数"},
     {.excludes = {"--json"}}},

    {"--edits", {"fix"}, one_of({"any", "open", "close"}, settings.fix.edits),
     {"The kinds that are allowed (default: any)", "允许哪类修改（默认：any）"}},
    {"--effort", {"fix"}, whole_number(settings.fix.effort, 0, UINT64_MAX),
     {"States that the search for fewer edits may visit (default: 3 million, and 200 a cell)",
      "寻找更少的修改时最多访问多少状态（默认：300 万，每格再加 200）"},
     {.option = Option::effort}},
    {"--output", {"fix"}, parsed("FILE", settings.output, parse_output),
     {"Write one csp or text map with only the edited glyphs changed; it may be the input",
      "写出一张 csp 或 text 地图，只改动被修改的字符；可以就是输入文件"}},

    {"problem", {"judge", "stress"}, one_of({"csp", "poj"}, settings.problem),
     {"CCF CSP 201312-5 or POJ 3083",
      "CCF CSP 201312-5 或 POJ 3083"},
     {.if_missing = say::no_problem()}},
    {"file", {"judge"}, file_names(settings.paths),
     {"Default: standard input; several with --strict",
      "默认：标准输入；用 --strict 时可以给多个"}},
    {"--mark", {"judge"}, switch_for(settings.mark),
     {"Also print the map with its trap cells as X", "同时输出地图，陷阱格标为 X"},
     {.kinds = {"csp"}}},
    {"--strict", {"judge"}, switch_for(settings.strict),
     {"Validate the statement's layout, bounds and guarantees",
      "校验是否符合题面的格式、范围和保证"}},

    {"kind", {"gen"}, choice({"csp", "poj", "maze"}, [&](std::size_t index) {
       settings.problem = index == 0 ? detail::Problem::csp : detail::Problem::poj;
       settings.is_bare_maze = index == 2;
     }),
     {"An input for either problem, or a maze for any use", "某道题的输入，或一个通用的迷宫"},
     {.if_missing = say::no_problem()}},
    {"--size", {"gen"}, parsed("WxH", settings.size, parse_size),
     {"Default: within the statement's bounds; for maze, 41x21 or a 16x16 lattice",
      "默认：在题面的范围内；maze 为 41x21，薄墙迷宫为 16x16"}},
    {"--cases", {"gen"}, whole_number(settings.cases, 1, INT32_MAX),
     {"How many mazes (default 1)", "迷宫的个数（默认 1）"},
     {.kinds = {"poj"}}},
    {"--loops", {"gen"}, real_number("P", settings.loops, 0, 1),
     {"From 0, a perfect maze (default), to 1, a braided one",
      "从 0（没有环，默认）到 1（没有死胡同）"},
     {.kinds = {"poj", "maze"}}},
    {"--format", {"gen"}, one_of({"text", "lattice"}, settings.is_lattice),
     {"Blocks (default) or thin walls", "方块墙（默认）或薄墙"},
     {.kinds = {"maze"}}},
    {"--want", {"gen"}, one_of({"clean", "traps", "unsolvable"}, settings.want),
     {"The kind of answer", "答案的类型"},
     {.kinds = {"csp"}}},
    {"--suite", {"gen"}, any_text("DIR", settings.suite),
     {"Write numbered .in and .out files of edge cases, and list what each is for",
      "写出一套带编号的边界数据（.in 和 .out），并列出每组的用途"},
     {.excludes = {"--size", "--cases", "--loops", "--want", "--picture"},
      .kinds = {"csp", "poj"}}},
    {"--layout", {"gen"}, one_of({"flat", "kattis"}, settings.is_package),
     {"kattis makes a whole problem package, with a statement, a validator and a solution",
      "kattis 会生成完整的题目包，含题面、校验器和标程"},
     {.needs = {"--suite"}}},

    {"source", {"stress"}, any_text("SOURCE", settings.source),
     {"A .cpp, .c, .java or .py file; or else -- COMMAND",
      "一个 .cpp、.c、.java 或 .py 文件；也可以写 -- 命令"}},
    {"--runs", {"stress"}, whole_number(settings.runs, 1, UINT64_MAX),
     {"How many inputs to try (default 300)", "尝试多少组输入（默认 300）"}},
    {"--time-limit", {"stress"}, real_number("SECONDS", settings.time_limit, 0.001, 86400),
     {"For each input, after start-up (default 2)",
      "每组输入的时限，不含启动时间（默认 2）"}},
    {"--save", {"stress"}, any_text("FILE", settings.save),
     {"Write the failing input here", "把出错的输入写到这里"}},

    {"--seed", {"gen", "stress"}, whole_number(settings.seed, 0, UINT64_MAX),
     {"Default: a new one, which is printed", "默认：新取一个，并显示出来"}},
    {"--picture", {"check", "solve", "fix", "gen"}, parsed("FILE", settings.picture, parse_picture),
     {"Draw to .svg or .png; {} stands for each map's name or number",
      "画成 .svg 或 .png；{} 代表每张地图的名字或编号"}},
    {"--walks", {"solve", "gen"}, walks_for(settings.walks),
     {"What to draw: some of shortest,left,right (default), or none",
      "画哪些路线：shortest,left,right（默认）中的几个，或 none"},
     {.needs = {"--picture"}, .kinds = {"poj", "maze"}}},
    {"--color", {}, one_of({"auto", "always", "never"}, settings.color),
     {"Default: only on a terminal, without NO_COLOR",
      "默认：只在终端里且未设 NO_COLOR 时使用颜色"}},
    // `take_language` has taken it by now.
    {"--lang", {}, choice({kLanguageNames.begin(), kLanguageNames.end()}, {}),
     {"Of messages (default: by the locale)", "提示信息的语言（默认：按系统的区域设置）"}},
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

Message Flag::help_in(std::string_view command) const {
  const Names& choices = value.choices;
  Message whole = value.shown == "NAME" && !choices.empty()
                      ? say::help_with_choices({choices.begin(), choices.end()}, help())
                      : help();
  if (rules.kinds.empty() || kinds_of(command) == nullptr) return whole;
  return say::help_for_kinds(whole, command, {rules.kinds.begin(), rules.kinds.end()});
}

}  // namespace mazelint::cli
