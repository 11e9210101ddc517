#pragma once

// What the program says of its command line, its outputs and its progress.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

// Around the help
inline constexpr Phrase<> usage{"Usage", "用法"};
inline constexpr Phrase<> options{"Options", "选项"};
inline constexpr Phrase<> operands{"Arguments", "参数"};
inline constexpr Phrase<> any_options{"OPTIONS", "选项"};
inline constexpr Phrase<> any_command{"COMMAND", "命令"};
inline constexpr Phrase<> commands{"Commands", "命令"};
inline constexpr Phrase<> required{"REQUIRED", "必填"};
inline constexpr Phrase<> needs{"Needs", "需要"};
inline constexpr Phrase<> excludes{"Excludes", "不能同用"};
inline constexpr Phrase<> help_of_licences{
    "Print the licences of all the code in this program", "显示本程序中全部代码的许可证"};
inline constexpr Phrase<> help_of_help{"Print this help message and exit", "显示这份帮助并退出"};
inline constexpr Phrase<> help_of_version{"Print the version and exit", "显示版本并退出"};
inline constexpr Phrase<Message, Text, List> help_for_kinds{
    "{help}\n(only for {command} {kinds+|})", "{help}\n（只用于 {command} {kinds+|}）"};
inline constexpr Phrase<Message, List, List> help_with_choices{
    "{help}\n{first_line},\n{second_line}", "{help}\n{first_line}、\n{second_line}"};

// Commands and flags
inline constexpr Phrase<> see_help{
    "See 'mazelint --help', or 'mazelint COMMAND --help'.",
    "请看 'mazelint --help'，或 'mazelint 命令 --help'。"};
inline constexpr Phrase<List, Text> one_or_other{"{items} or {last}", "{items} 或 {last}"};
inline constexpr Phrase<Message> no_command{"expected a command: {commands}", "应给出一个命令：{commands}"};
inline constexpr Phrase<Message> expected_instead{"; expected {choices}", "；应为{choices}"};
inline constexpr Phrase<Name, Message> unknown_command{
    "unknown command {word}{advice}", "未知的命令 {word}{advice}"};
inline constexpr Phrase<Name, Message> unknown_flag{
    "unknown flag {word}{suggestion}", "未知的选项 {word}{suggestion}"};
inline constexpr Phrase<Name> unexpected_argument{"unexpected argument {word}", "多余的参数 {word}"};
inline constexpr Phrase<> command_needs_dashes{
    "put '--' before a command, as in: mazelint stress csp -- python3 solution.py",
    "请在命令前加上 '--'，例如：mazelint stress csp -- python3 solution.py"};
inline constexpr Phrase<Text, List> flag_of_other_kinds{
    "{flag} is only for {uses+ and }", "{flag} 只能用于 {uses}"};
inline constexpr Phrase<Text, Text> flag_needs{"{flag} requires {other}", "{flag} 需要与 {other} 同用"};
inline constexpr Phrase<Text, Text> flag_excludes{
    "{flag} cannot be used together with {other}", "{flag} 不能与 {other} 同用"};
inline constexpr Phrase<Text, Text> flag_without_value{
    "{flag} needs a value, {value}", "{flag} 后面应跟一个值：{value}"};
inline constexpr Phrase<Text> bad_command_line{
    "cannot understand the command line: {reason}", "无法理解命令行：{reason}"};
inline constexpr Phrase<> no_problem{
    "name the problem after the command: csp or poj ('mazelint gen' also takes maze)",
    "命令后面应写上题目：csp 或 poj；gen 还可以是 maze"};
inline constexpr Phrase<> no_code{
    "expected a code after the command, as in: mazelint explain trap",
    "命令后面应写上代码，例如：mazelint explain trap"};
inline constexpr Phrase<> input_read_twice{
    "standard input, '-', can be read only once", "标准输入 '-' 只能读一次"};

// The values of flags
inline constexpr Phrase<Text, Message> of_flag{"{flag}: {fault}", "{flag}：{fault}"};
inline constexpr Phrase<Name, Message> bad_flag_value{
    "found {text}; expected {wanted}", "读到了 {text}；应为{wanted}"};
inline constexpr Phrase<List, Message> one_of_choices{
    "one of {choices}{suggestion}", " {choices} 之一{suggestion}"};
inline constexpr Phrase<Number, Number, Number> number_between{
    "a {is_whole?whole |}number from {least} to {most}", " {least} 到 {most} 之间的{is_whole?整|}数"};
inline constexpr Phrase<Text, Text> form_as_in{"{form}, as in {example}", " {form}，例如 {example}"};
inline constexpr Phrase<> cell_without_map{
    "X,Y; a map can be named only with --world", " X,Y；只有用了 --world 才能写地图名"};
inline constexpr Phrase<Name> picture_ending{
    "{file} must end in .svg or .png", "{file} 必须以 .svg 或 .png 结尾"};
inline constexpr Phrase<> name_is_empty{"expected a name, but it is empty", "应为一个名字，却是空的"};
inline constexpr Phrase<> output_is_stream{
    "expected the name of an ordinary file; standard output and other streams cannot be used",
    "应为普通文件的名字；不能使用标准输出等流"};

// Progress
inline constexpr Phrase<> checking{"checking", "正在检查"};
inline constexpr Phrase<> solving{"solving", "正在求解"};
inline constexpr Phrase<> fixing{"fixing", "正在修复"};
inline constexpr Phrase<> judging{"judging", "正在评测"};
inline constexpr Phrase<> generating{"generating", "正在生成"};
inline constexpr Phrase<> studying{"studying the maps", "正在分析地图"};
inline constexpr Phrase<Message, Number, Number> at_work_on_one_of{
    "{activity} {number} of {count},", "{activity}第 {number} 个（共 {count} 个），"};
inline constexpr Phrase<Message, Text> at_work_on{"{activity} {file}", "{activity} {file}"};
inline constexpr Phrase<Message> at_work_on_input{"{activity} standard input", "{activity}标准输入"};
inline constexpr Phrase<> reading_keyboard{
    "reading the map from the keyboard; to end it, press Ctrl-D (on Windows, Ctrl-Z and then Enter)",
    "正在从键盘读取地图；输入完毕请按 Ctrl-D（Windows 上按 Ctrl-Z 再按回车）"};

// Outputs
inline constexpr Phrase<Message> cannot_print{"cannot write the output: {reason}", "无法写出结果：{reason}"};
inline constexpr Phrase<Text, Message> cannot_write{Code::cannot_write,
    "cannot write '{file}': {reason}", "无法写入 '{file}'：{reason}"};
inline constexpr Phrase<> not_regular{"it is not a regular file", "它不是普通文件"};
inline constexpr Phrase<> read_only{"it is read-only", "它是只读的"};
inline constexpr Phrase<> no_room_to_wait{
    "there is no room for a temporary file", "没有地方存放临时文件"};
inline constexpr Phrase<Text> output_replaces_input{Code::cannot_write,
    "'{file}' is not written, since it is an input of this run; choose another name",
    "没有写入 '{file}'，因为它是这次运行的输入；请换一个名字"};
inline constexpr Phrase<Text> output_is_shared{Code::cannot_write,
    "two outputs would both be written to '{file}'", "有两个输出都要写到 '{file}'"};
inline constexpr Phrase<> output_takes_one_map{
    "--output can write only one map, so it cannot be used with several maps or with --world",
    "--output 只能写出一张地图，所以不能用于多张地图，也不能与 --world 同用"};
inline constexpr Phrase<> output_is_picture{
    "--output and --picture name the same file", "--output 和 --picture 指的是同一个文件"};
inline constexpr Phrase<> picture_needs_placeholder{
    "with several maps, the name after --picture needs {} in it, as in 'out/{}.svg'",
    "有多张地图时，--picture 后的文件名里要有 {}，例如 'out/{}.svg'"};
inline constexpr Phrase<Text, Text> file_and_level{"{file}, level {level}", "{file}，关卡 {level}"};
inline constexpr Phrase<Text> needs_file_name{
    "{flag} needs the name of a file", "{flag} 后面应跟文件名"};
inline constexpr Phrase<Text, Name, Number> would_replace{
    "{flag} would replace {file}, which is not a {is_baseline?baseline|SARIF file}; choose another name",
    "{flag} 会覆盖 {file}，而它不是{is_baseline?基线| SARIF }文件；请换一个名字"};
inline constexpr Phrase<Text> baseline_not_written{
    "{file} was not written, since some map could not be checked",
    "没有写入 {file}，因为有地图没能检查"};
inline constexpr Phrase<Number, Text> wrote_baseline{
    "wrote {lines:line} to {file}", "已向 {file} 写入 {lines} 行"};

// check, solve and fix
inline constexpr Phrase<> try_fix{
    "'mazelint fix' finds the fewest edits that make the map clean",
    "'mazelint fix' 可以找出让地图没有问题的最少修改"};
inline constexpr Phrase<> try_check{
    "'mazelint check' shows how far the player gets.", "'mazelint check' 可以显示玩家能走到哪里。"};
inline constexpr Phrase<Number, List> tally{"{maps:map}: {parts}", "共 {maps} 张地图：{parts+，}"};
inline constexpr Phrase<Number> tally_broken{"{count} broken", "{count} 张有错误"};
inline constexpr Phrase<Number> tally_clean{"{count} clean", "{count} 张没有问题"};
inline constexpr Phrase<Number> tally_failed{"{count} failed", "{count} 张出错"};
inline constexpr Phrase<Number> tally_fixable{"{count} with a fix", "{count} 张可以修复"};
inline constexpr Phrase<Number> tally_no_fix{"{count} without a fix", "{count} 张没找到修法"};
inline constexpr Phrase<Number> tally_skipped{"{count} skipped", "{count} 张被跳过"};
inline constexpr Phrase<Number> tally_unchecked{"{count} unchecked", "{count} 张未能判定"};
inline constexpr Phrase<Number> tally_unsolvable{"{count} unsolvable", "{count} 张无解"};
inline constexpr Phrase<Number> tally_route{"{count} with a route", "{count} 张有通路"};
inline constexpr Phrase<Number> tally_traps{"{count} with traps", "{count} 张有陷阱"};
inline constexpr Phrase<Number> tally_no_route{"{count} without a route", "{count} 张没有通路"};

// init and explain
inline constexpr Phrase<Name> config_exists{
    "{file} exists already, and init never replaces a config; move it away first",
    "{file} 已经存在，而 init 从不覆盖配置文件；请先把它移走"};
inline constexpr Phrase<Text, Text> wrote_config{
    "Wrote {file}. With it, 'mazelint check --world {world}' gives:",
    "已写入 {file}。有了它，'mazelint check --world {world}' 的结果是："};
inline constexpr Phrase<Message, Message> labelled{"{label}: {text}", "{label}：{text}"};
inline constexpr Phrase<List> findings_by_code{"findings: {counts}", "发现的问题：{counts}"};
inline constexpr Phrase<> left_to_decide{"Left to decide:", "还需要决定的事："};
inline constexpr Phrase<Number> check_has_doubts{
    "The check has {count:doubt}. Run it to see the lines that settle {count?it|each}.",
    "检查时有 {count} 个疑点。运行检查，就能看到消除每个疑点所需的配置。"};
inline constexpr Phrase<Name, Message> no_such_code{
    "there is no code {code}{suggestion}", "没有 {code} 这个代码{suggestion}"};

// judge and gen
inline constexpr Phrase<> several_need_strict{
    "judge answers one file at a time; it takes several only to validate them, with --strict and without --mark",
    "judge 一次只能回答一个文件；只有用 --strict 校验且不用 --mark 时，才能给出多个文件"};
inline constexpr Phrase<> size_too_large{
    "--size: a map of that size would be too large for mazelint to read",
    "--size：太大了，mazelint 自己也读不回来"};
inline constexpr Phrase<> size_of_one_cell{
    "--size: the map needs at least two cells, one for the start and one for the goal",
    "--size：地图至少要有两格，一格是起点，一格是终点"};
inline constexpr Phrase<> size_too_small{
    "--size: a maze inside a wall needs at least 3x3 cells", "--size：带围墙的迷宫至少要 3x3 格"};
inline constexpr Phrase<> two_cells_are_clean{
    "--want: a map of two cells is always clean, so choose a larger --size",
    "--want：两格的地图不可能有陷阱，也不可能无解，请把 --size 调大"};
inline constexpr Phrase<Number> using_seed{"using --seed {seed}", "使用的是 --seed {seed}"};
inline constexpr Phrase<Text> suite_would_replace{
    "'{file}' exists and would be lost; choose an empty folder",
    "'{file}' 已经存在，会被覆盖；请选一个空文件夹"};
inline constexpr Phrase<Number, Text> wrote_suite{
    "wrote {tests} tests to {folder}", "已把 {tests} 组数据写入 {folder}"};
inline constexpr Phrase<Name> package_name{
    "the name of a package may have only a to z and 0 to 9, so rename the folder {name} before you upload it",
    "题目包的名字只能含 a 到 z 和 0 到 9，上传前请给文件夹 {name} 改名"};

// clang-format on
}  // namespace mazelint::detail::say
