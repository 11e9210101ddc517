// The table of flags. A flag is added here and to docs/commands.md, and nowhere else.
// A line of its help may have 72 columns.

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
     {"Map files, or folders of maps (default: standard input)",
      "地图文件，或存放地图的文件夹（默认：标准输入）"}},
    {"--format", maps, one_of(format_names(), read.format, "NAME"),
     {"The format of the files. The default, auto, detects it. One of:",
      "文件的格式。默认为 auto，即自动识别。可以是："},
     {.option = Option::format}},
    {"--world", maps, {"", [&](Text) { lint.world.emplace(); }},
     {"Take all the maps as one game, in which the player goes from map to\n"
      "map by warps and across edges",
      "把所有地图当作一个游戏，玩家通过传送点和边界在地图之间移动"},
     {.option = Option::world}},
    {"--start", maps, end_of(lint, read.starts, &WorldOptions::starts),
     {"Start at column X and row Y instead of the map's own start. The top\n"
      "left cell is 0,0. With --world, write MAP:X,Y. Repeat it for several",
      "从第 X 列、第 Y 行出发，代替地图自己的起点。左上角是 0,0。\n"
      "用 --world 时写作 地图:X,Y。可以重复给出多个"},
     {.option = Option::starts, .advice_shows_value = true}},
    {"--goal", maps, end_of(lint, read.goals, &WorldOptions::goals),
     {"Use this goal instead of the map's own. It is written like --start",
      "用这个终点代替地图自己的终点，写法与 --start 相同"},
     {.option = Option::goals, .advice_shows_value = true}},
    {"--tile", maps, {"GLYPH=TRAITS", [&](Text text) { add_tile(read, text); }},
     {"Say what a character of the map means, as in --tile X=wall or\n"
      "--tile k=key=red. Repeat it for each character",
      "说明地图里某个字符的含义，例如 --tile X=wall 或 --tile k=key=red。\n"
      "每个字符各写一次"},
     {.option = Option::tiles, .advice_shows_value = true}},
    {"--config", maps, {"FILE", [&](Text text) {
       lint.read.find_config = false;
       read.config = text == "none" ? std::nullopt : std::optional(text);
     }},
     {"Read settings from this file, or from no file with 'none' (default:\n"
      "the nearest mazelint.toml in the map's folder or above it)",
      "从这个文件读取设置；'none' 表示不读取\n"
      "（默认：地图所在文件夹或其上层最近的 mazelint.toml）"}},
    {"--have", maps, {"KEY", [&](Text text) { add_keys(read, text); }},
     {"Give the player this key at the start. Repeat it for several, or use\n"
      "--have \"\" for none. Other doors with no key in the level then stay shut",
      "让玩家一开始就持有这把钥匙。可以重复给出多把；--have \"\" 表示一把也没有。\n"
      "此时，关卡里没有钥匙的其他门一律关着"},
     {.option = Option::have}},
    {"--assume", maps, {"DOUBT=READING", [&](Text text) { add_assumed(read, text); }},
     {"Tell mazelint how to read something that it is not sure of, as in\n"
      "--assume partly-covered=wall. The doubt's message gives the choices.\n"
      "Repeat it for each doubt",
      "告诉 mazelint 如何理解它拿不准的地方，例如\n"
      "--assume partly-covered=wall。疑点的消息会列出可选的值。每个疑点各写一次"},
     {.option = Option::assume}},
    {"--exclude", maps, {"PATTERN", [&](Text text) { read.exclude.push_back(text); }},
     {"Leave out the maps whose path or name matches, as in\n"
      "--exclude \"scraps/*\". Repeat it for several patterns",
      "排除路径或名字与之匹配的地图，例如 --exclude \"scraps/*\"。可以重复给出"},
     {.option = Option::exclude, .advice_shows_value = true}},
    {"--level", maps, any_text("NAME", read.level),
     {"Read only this level of an LDtk project, or only the maze with this\n"
      "number in a POJ input",
      "只读取 LDtk 项目里的这一关，或 POJ 输入里这个编号的迷宫"},
     {.option = Option::level}},
    {"--cell-size", maps, real_number("PIXELS", read.cell_size, 1, INT32_MAX),
     {"For a picture of a maze, the width of one cell in pixels. It may be a\n"
      "fraction (default: detected)",
      "迷宫图片里一格的边长，单位是像素，可以是小数（默认：自动识别）"},
     {.option = Option::cell_size}},
    {"--invert", maps, switch_for(read.invert),
     {"For a picture of a maze, take the light parts as walls, not the dark",
      "把迷宫图片里浅色的部分当作墙，而不是深色的部分"},
     {.option = Option::invert}},
    {"--json", maps, switch_for(settings.json),
     {"Print one line of JSON for each map instead of a report",
      "每张地图输出一行 JSON，代替文字报告"},
     {.option = Option::json}},
    {"--summary", maps, switch_for(settings.summary),
     {"Print only verdicts and counts. This is fastest for large maps",
      "只输出结论和数量。处理大地图时这样最快"}},
    {"--art", maps, switch_for(read.keep_art),
     {"Draw over the original picture, or over the level's own tiles",
      "画在原图或关卡自己的图块上"},
     {.needs = {"--picture"}}},
    {"--fail-on-warning", maps, switch_for(settings.fail_on_warning),
     {"Exit with status 1 if there is a warning",
      "有警告时以状态 1 退出"}},
    {"--max-key-sets", maps, whole_number(settings.max_key_sets, 1, UINT32_MAX),
     {"How many combinations of keys the search for the shortest route may\n"
      "try (default: 65536)",
      "求最短路线时最多尝试多少种钥匙组合（默认：65536）"},
     {.option = Option::max_key_sets}},
    {"--max-memory", maps, whole_number(settings.max_mebibytes, 1, UINT32_MAX),
     {"How many MiB of memory a search through combinations of keys, or for\n"
      "a fix, may use (default: 1024)",
      "搜索钥匙组合或修改方案时最多使用多少 MiB 内存（默认：1024）"},
     {.option = Option::max_memory}},

    {"--encoding", readers, parsed("NAME", read.encoding, parse_encoding),
     {"The encoding of a text file that is not UTF-8, such as GBK",
      "文本文件不是 UTF-8 时，指定它的编码，例如 GBK"},
     {.option = Option::encoding, .advice_shows_value = true}},
    {"--max-cells", readers, whole_number(read.max_cells, 1, UINT64_MAX),
     {"Refuse a map that has more cells than this (default: 2^30)",
      "地图的格数超过这个值就拒绝读取（默认：2^30）"},
     {.option = Option::max_cells}},
    {"--threads", readers, whole_number(settings.threads, 1, 4096),
     {"How many threads to use in all (default: one for each core)",
      "总共使用多少个线程（默认：每个核心一个）"}},

    {"--max-traps", {"check"}, whole_number(settings.check.max_traps, 0, SIZE_MAX),
     {"How many traps to explain, or 0 for all of them (default: 20)",
      "解释多少个陷阱，0 表示全部（默认：20）"},
     {.option = Option::max_traps}},
    {"--show", {"check"}, choice({"from-start", "to-goal", "moves", "rules", "masks"},
       [&](std::size_t index) { settings.show.push_back(static_cast<View>(index)); }),
     {"Also print and draw how the answer is worked out. Repeat it for several:\n"
      "from-start marks the cells that the player can reach,\n"
      "to-goal marks the cells from which a goal can be reached,\n"
      "moves shows the moves that are possible from each cell,\n"
      "rules shows what each cell means and why,\n"
      "masks shows the exits of each tile as a hexadecimal digit",
      "同时输出并画出答案的推导过程。可以重复给出多个：\n"
      "from-start 标出玩家能到达的格子，\n"
      "to-goal 标出能到达终点的格子，\n"
      "moves 显示每一格可以走的方向，\n"
      "rules 显示各格的含义及其来源，\n"
      "masks 用一位十六进制数显示每个图块的出口"},
     {.excludes = {"--json"}}},
    {"--annotate", {"check"}, choice({"github"}, [&](std::size_t) { settings.annotate = true; }),
     {"Also print the findings as annotations for GitHub Actions",
      "同时把发现的问题输出为 GitHub Actions 的注解"},
     {.excludes = {"--json"}}},
    {"--sarif", {"check"}, parsed("FILE", settings.sarif, parse_name),
     {"Also write the findings to this file as SARIF, for code scanning",
      "同时把发现的问题以 SARIF 格式写入这个文件，供代码扫描使用"}},
    {"--baseline", {"check"}, {"FILE", [&](Text text) { read.baseline = text == "none" ? "" : text; }},
     {"Accept the known findings that this file lists, and fail only on new\n"
      "ones. With 'none', the baseline that the config names is ignored",
      "接受这个基线文件里列出的已知问题，只有新问题才算失败。\n"
      "'none' 表示不使用配置里指定的基线"}},
    {"--write-baseline", {"check"}, parsed("FILE", settings.new_baseline, parse_name),
     {"Write the present findings, and the maps that the player reaches, to\n"
      "this file for later use with --baseline",
      "把目前的问题和玩家能到达的地图写入这个文件，供以后的 --baseline 使用"},
     {.excludes = {"--baseline"}}},

    {"folder", {"init"}, any_text("FOLDER", settings.folder),
     {"The folder that holds the game's maps (default: the current folder)",
      "存放游戏地图的文件夹（默认：当前文件夹）"}},
    {"code", {"explain"}, {"CODE", [&](Text text) { settings.code = text; }, code_names()},
     {"The code of a message, as it appears in JSON, annotations and SARIF",
      "消息的代码，写法与 JSON、注解和 SARIF 里的一样"},
     {.if_missing = say::no_code()}},

    {"--heading", {"solve"}, one_of({"up", "right", "down", "left"}, settings.solve.heading),
     {"Which way the player faces before following the wall (default: into\n"
      "the maze from a start on the border, and otherwise up)",
      "沿墙走之前玩家的朝向（默认：起点在边界上时朝向迷宫内部，否则朝上）"}},
    {"--trace", {"solve"}, one_of({"left", "right"}, settings.trace),
     {"List each step of the walk with this hand on the wall",
      "列出用这只手沿墙走的每一步"},
     {.excludes = {"--json"}}},
    {"--show", {"solve"}, choice({"distances"}, [&](std::size_t) {
       settings.show = {View::distances};
       settings.solve.keep_distances = true;
     }),
     {"Also print and draw the fewest moves from the start to each cell",
      "同时输出并画出从起点到每一格的最少步数"},
     {.excludes = {"--json"}}},

    {"--edits", {"fix"}, one_of({"any", "open", "close"}, settings.fix.edits),
     {"Allow only edits that open a way, or only edits that add a wall\n"
      "(default: any, which allows both)",
      "open 只允许打通，close 只允许加墙（默认：any，两种都允许）"}},
    {"--effort", {"fix"}, whole_number(settings.fix.effort, 0, UINT64_MAX),
     {"How long to search for a fix with fewer edits, counted in game states\n"
      "visited (default: 3 million, plus 200 for each cell)",
      "花多少工夫寻找修改更少的方案，以访问的游戏状态数计\n"
      "（默认：300 万，每格再加 200）"},
     {.option = Option::effort}},
    {"--output", {"fix"}, parsed("FILE", settings.output, parse_output),
     {"Write the fixed map to this file, which may be the input. Only the\n"
      "edited characters change. It works for a single csp or text map",
      "把改好的地图写入这个文件，它可以就是输入文件。只有被修改的字符会变。\n"
      "只适用于一张 csp 或 text 地图"}},

    {"problem", {"judge", "stress"}, one_of({"csp", "poj"}, settings.problem),
     {"The problem: csp is CCF CSP 201312-5, and poj is POJ 3083",
      "题目：csp 是 CCF CSP 201312-5，poj 是 POJ 3083"},
     {.if_missing = say::no_problem()}},
    {"file", {"judge"}, file_names(settings.paths),
     {"The input (default: standard input). --strict takes several",
      "输入文件（默认：标准输入）。用 --strict 时可以给多个"}},
    {"--mark", {"judge"}, switch_for(settings.mark),
     {"Also print the map, with an X on each cell where the player is stuck",
      "同时输出地图，玩家会被困住的格子标为 X"},
     {.kinds = {"csp"}}},
    {"--strict", {"judge"}, switch_for(settings.strict),
     {"Check that the input has exactly the layout that the problem states,\n"
      "stays within its bounds, and keeps its guarantees",
      "检查输入是否严格符合题面规定的格式、范围和保证"}},

    {"kind", {"gen"}, choice({"csp", "poj", "maze"}, [&](std::size_t index) {
       settings.problem = index == 0 ? detail::Problem::csp : detail::Problem::poj;
       settings.is_bare_maze = index == 2;
     }),
     {"What to make: an input for the csp or poj problem, or a plain maze",
      "生成什么：csp 或 poj 题目的输入，或一个普通的迷宫"},
     {.if_missing = say::no_problem()}},
    {"--size", {"gen"}, parsed("WxH", settings.size, parse_size),
     {"The width and height, as in 30x20 (default: a size that the problem\n"
      "allows; for a maze, 41x21, or 16x16 with --format lattice)",
      "宽和高，例如 30x20（默认：在题面的范围内；\n"
      "maze 为 41x21，用 --format lattice 时为 16x16）"}},
    {"--cases", {"gen"}, whole_number(settings.cases, 1, INT32_MAX),
     {"How many mazes the input has (default: 1)",
      "输入里有多少个迷宫（默认：1）"},
     {.kinds = {"poj"}}},
    {"--loops", {"gen"}, real_number("P", settings.loops, 0, 1),
     {"The share of dead ends to open into loops. With 0, the default, the\n"
      "maze has no loops, and with 1 it has no dead ends",
      "把多大比例的死胡同打通成环路。0（默认）表示没有环路，1 表示没有死胡同"},
     {.kinds = {"poj", "maze"}}},
    {"--format", {"gen"}, one_of({"text", "lattice"}, settings.is_lattice),
     {"Make walls of whole cells (text, the default), or thin walls (lattice)",
      "墙占整格（text，默认），还是格子之间的薄墙（lattice）"},
     {.kinds = {"maze"}}},
    {"--want", {"gen"}, one_of({"clean", "traps", "unsolvable"}, settings.want),
     {"Make a map with no trap, with traps, or with no way to the goal",
      "生成没有陷阱（clean）、有陷阱（traps）或无解（unsolvable）的地图"},
     {.kinds = {"csp"}}},
    {"--suite", {"gen"}, parsed("DIR", settings.suite, parse_name),
     {"Write a set of edge cases to this folder as numbered .in and .out\n"
      "files, and list what each one tests",
      "向这个文件夹写出一套带编号的边界数据（.in 和 .out），并列出每组的用途"},
     {.excludes = {"--size", "--cases", "--loops", "--want", "--picture"},
      .kinds = {"csp", "poj"}}},
    {"--layout", {"gen"}, one_of({"flat", "kattis"}, settings.is_package),
     {"With kattis, write a whole problem package, with a statement, a\n"
      "validator and a solution. With flat, the default, write only the tests",
      "kattis 会生成完整的题目包，含题面、校验器和标程；\n"
      "flat（默认）只写出测试数据"},
     {.needs = {"--suite"}}},

    {"source", {"stress"}, any_text("SOURCE", settings.source),
     {"Your solution, as a .cpp, .c, .java or .py file. To test any other\n"
      "program, write '--' and then its command instead",
      "你的程序，即一个 .cpp、.c、.java 或 .py 文件。\n"
      "要测试其他程序，请改为写 '--'，后面跟上运行它的命令"}},
    {"--runs", {"stress"}, whole_number(settings.runs, 1, UINT64_MAX),
     {"How many inputs to try (default: 300)",
      "尝试多少组输入（默认：300）"}},
    {"--time-limit", {"stress"}, real_number("SECONDS", settings.time_limit, 0.001, 86400),
     {"How long the solution may take on one input, not counting the time\n"
      "that it needs to start (default: 2)",
      "每组输入的时限，单位是秒，不含程序启动的时间（默认：2）"}},
    {"--save", {"stress"}, parsed("FILE", settings.save, parse_name),
     {"Write the input on which the solution fails to this file",
      "把让程序出错的输入写入这个文件"}},

    {"--seed", {"gen", "stress"}, whole_number(settings.seed, 0, UINT64_MAX),
     {"The seed of the random numbers. The same seed and options give the\n"
      "same maps again (default: a new seed, which is printed)",
      "随机数的种子。种子和选项相同，生成的地图就相同\n"
      "（默认：新取一个，并显示出来）"}},
    {"--picture", {"check", "solve", "fix", "gen"}, parsed("FILE", settings.picture, parse_picture),
     {"Also draw the result to this .svg or .png file. With several maps, put\n"
      "{} in the name, where it stands for each map's name or number",
      "同时把结果画到这个 .svg 或 .png 文件里。有多张地图时，\n"
      "请在文件名里写上 {}，它代表每张地图的名字或编号"}},
    {"--walks", {"solve", "gen"}, walks_for(settings.walks),
     {"Which walks to draw: any of shortest, left and right with commas\n"
      "between them, or none (default: all three)",
      "画哪些路线：shortest、left、right 中的几个，用逗号隔开；\n"
      "none 表示都不画（默认：三条都画）"},
     {.needs = {"--picture"}, .kinds = {"poj", "maze"}}},
    {"--color", {}, one_of({"auto", "always", "never"}, settings.color),
     {"When to use colour. The default, auto, uses it on a terminal unless\n"
      "the environment variable NO_COLOR is set",
      "何时使用颜色。默认为 auto，即在终端里且未设置环境变量 NO_COLOR 时使用"}},
    // `take_language` has taken it by now.
    {"--lang", {}, choice({kLanguageNames.begin(), kLanguageNames.end()}, {}),
     {"The language of messages (default: from the system's locale)",
      "提示信息的语言（默认：按系统的区域设置）"}},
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
  const auto middle = choices.begin() + std::ssize(choices) / 2;
  Message whole =
      value.shown == "NAME" && !choices.empty()
          ? say::help_with_choices(help(), {choices.begin(), middle}, {middle, choices.end()})
          : help();
  if (rules.kinds.empty() || kinds_of(command) == nullptr) return whole;
  return say::help_for_kinds(whole, command, {rules.kinds.begin(), rules.kinds.end()});
}

}  // namespace mazelint::cli
