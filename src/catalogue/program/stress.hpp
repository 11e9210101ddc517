#pragma once

// What `stress` says of a solution.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

// Its command line
inline constexpr Phrase<> no_solution{
    "name your solution's source file, or put a command that runs it after '--', as in: mazelint stress csp -- ./solution",
    "请给出你的程序的源文件，或在 '--' 之后给出运行它的命令，例如：mazelint stress csp -- ./solution"};
inline constexpr Phrase<Text> solution_needs_dashes{
    "this is not a .cpp, .c, .java or .py file; to run it as a program, put '--' before it, as in: mazelint stress csp -- {solution}",
    "这不是 .cpp、.c、.java 或 .py 文件；要把它当作程序运行，请在前面加上 '--'，例如：mazelint stress csp -- {solution}"};
inline constexpr Phrase<Text> save_replaces_solution{
    "--save would replace '{file}', which is part of the solution",
    "--save 会覆盖 '{file}'，而它是你的程序的一部分"};

// Building it
inline constexpr Phrase<Text> building{"building {source}", "正在编译 {source}"};
inline constexpr Phrase<Text, Message> cannot_read_source{
    "cannot read '{source}': {reason}", "无法读取 '{source}'：{reason}"};
inline constexpr Phrase<> no_readable_file{"it is not a readable file", "它不是可读的文件"};
inline constexpr Phrase<Message, Text> needed_for{
    "{fault}; it is needed for '{source}'", "{fault}；处理 '{source}' 需要它"};
inline constexpr Phrase<Text> does_not_compile{"'{source}' does not compile", "'{source}' 编译不通过"};
inline constexpr Phrase<Text> compiler_lacks_memory{
    "the compiler ran out of memory on '{source}'; give it more, and see whether a limit is set by ulimit or JAVA_TOOL_OPTIONS",
    "编译 '{source}' 时编译器内存不足；请多给一些内存，并看看 ulimit 或 JAVA_TOOL_OPTIONS 是否设了限制"};
inline constexpr Phrase<Text, Message> compiler_stopped{
    "the compiler did not finish '{source}' ({fault})", "编译器没能编译完 '{source}'（{fault}）"};
inline constexpr Phrase<> no_main_method{
    "the solution has no method main(String[])", "程序里没有 main(String[]) 方法"};
inline constexpr Phrase<> no_sanitizers{
    "the compiler's memory checks (sanitizers) do not work here, so an array index that is out of range may go unnoticed",
    "这里用不了编译器的内存检查（sanitizer），所以数组下标越界可能查不出来"};
inline constexpr Phrase<Text> compiles_only_with{
    "it compiles only with {flag}", "只有加上 {flag} 才能编译通过"};

// Starting it
inline constexpr Phrase<> starting_solution{"starting the solution", "正在启动程序"};
inline constexpr Phrase<Message> cannot_prepare{
    "cannot prepare to run the solution: {reason}", "无法为运行程序做好准备：{reason}"};
inline constexpr Phrase<Message> no_workplace{
    "cannot make a folder for the solution: {reason}", "无法为程序创建文件夹：{reason}"};
inline constexpr Phrase<Text, Message> cannot_start{
    "cannot start '{program}': {reason}", "无法启动 '{program}'：{reason}"};
inline constexpr Phrase<Text> cannot_start_solution{
    "cannot start the solution: {reason}", "无法启动程序：{reason}"};
inline constexpr Phrase<> no_such_file{"there is no such file", "没有这个文件"};
inline constexpr Phrase<> it_is_a_folder{"it is a folder", "它是文件夹"};
inline constexpr Phrase<Message, Text> try_dot_slash{
    "{reason}; did you mean './{name}'?", "{reason}；是想写 './{name}' 吗？"};
inline constexpr Phrase<> not_executable{
    "it is not executable; try chmod +x", "它没有执行权限；请试试 chmod +x"};
inline constexpr Phrase<> windows_program{"it is a Windows program", "它是 Windows 程序"};
inline constexpr Phrase<> foreign_program{
    "it is not a program for this system, and has no #! line", "它不是本系统的程序，也没有 #! 行"};
inline constexpr Phrase<> no_loader{"it needs a loader that is missing", "缺少它所需的加载器"};
inline constexpr Phrase<> windows_first_line{
    "its #! line has a Windows line ending", "它的 #! 行以 Windows 的换行符结尾"};
inline constexpr Phrase<Name, Message> no_interpreter{
    "its interpreter, {name}, cannot be run: {reason}", "无法运行它的解释器 {name}：{reason}"};
inline constexpr Phrase<Message> leave_out_dashes{
    "{fault}; to have mazelint compile it, leave out the '--'", "{fault}；要先编译它，请去掉 '--'"};
inline constexpr Phrase<Text> solution_lacks_file{
    "the solution cannot find a file; it runs in a copy of the current folder, without hidden or very large files, so give the full path of that file; it said: {said}",
    "程序找不到某个文件；它是在当前文件夹的副本里运行的，副本里没有隐藏文件和很大的文件，所以请写出那个文件的完整路径；程序的输出是：{said}"};
inline constexpr Phrase<> interrupted{"interrupted", "已中断"};

// Running it
inline constexpr Phrase<Number, Number> input_of{"input {number} of {count}", "第 {number} 组输入（共 {count} 组）"};
inline constexpr Phrase<> shrinking{"shrinking a failing input", "正在缩小出错的输入"};
inline constexpr Phrase<> diagnosing{"looking for a classic mistake", "正在对照常见错误"};
inline constexpr Phrase<Number> passed{"passed on {count:input}", "通过了 {count} 组输入"};
inline constexpr Phrase<Number> many_mazes{"{count:maze}", "{count} 个迷宫"};
inline constexpr Phrase<Number, Number> by_size{"{width} by {height}", "{width}×{height}"};
inline constexpr Phrase<Message, Text, Number, Text, Number, Number> slowest_input{
    "the slowest input ({size}) took {seconds} s{is_checked? with sanitizers|}, after {start} s of start-up: {is_within?within|over} the judge's {limit} s",
    "最慢的一组（{size}）{is_checked?开着 sanitizer |}用了 {seconds} 秒，另有启动时间 {start} 秒：{is_within?没有超过|超过了}评测的 {limit} 秒时限"};

// How it failed
inline constexpr Phrase<> wrong_answer{"wrong answer", "答案错误"};
inline constexpr Phrase<Number> time_out{
    "time-out: the solution did not finish within {seconds} s", "超时：{seconds} 秒内没有结束"};
inline constexpr Phrase<> endless_output{
    "endless output: more than a megabyte", "输出超限：超过了 1 MB"};
inline constexpr Phrase<Number> exit_status{"crash: exit status {status}", "运行错误：退出状态为 {status}"};
inline constexpr Phrase<Text> ended_by_signal{"crash: {signal}", "运行错误：{signal}"};
inline constexpr Phrase<Text, Message> failed_on{"{fault}, on {input}", "{fault}，在{input}"};
inline constexpr Phrase<> input_heading{"input:", "输入："};
inline constexpr Phrase<> expected_heading{"expected output:", "正确的输出："};
inline constexpr Phrase<> actual_heading{"actual output:", "实际的输出："};
inline constexpr Phrase<> errors_heading{"standard error:", "标准错误输出："};
inline constexpr Phrase<> no_output{"(nothing)", "（没有输出）"};
inline constexpr Phrase<> hint_of_apostrophe{
    "hint: the output has a curly apostrophe, but the judge wants the straight one (') in I'm stuck!",
    "提示：输出里有中文的弯引号；评测要求 I'm stuck! 里用英文的直引号"};
inline constexpr Phrase<> hint_of_sanitizers{
    "hint: it was built with memory checks (sanitizers), which stop it at mistakes that a judge may let pass by luck",
    "提示：编译时开启了内存检查（sanitizer），它会在越界等错误处停下，而这些错误在评测机上可能侥幸通过"};
inline constexpr Phrase<> hint_of_status{
    "hint: the answer is right, but the exit status must be 0; write 'int main' and end it with 'return 0'",
    "提示：答案是对的，但退出状态必须是 0；请写成 'int main'，并以 'return 0' 结束"};
inline constexpr Phrase<> hint_of_memory{
    "hint: look for an array that is far too large, or for a search that puts a cell in its queue again and again",
    "提示：请检查数组是否开得过大，或者搜索时同一格是否被反复加入队列"};
inline constexpr Phrase<> why_heading{"why that is the answer:", "为什么答案是这样："};
inline constexpr Phrase<> wrong_heading{"what is wrong:", "错在哪里："};
inline constexpr Phrase<Number, Number> line_for_each_maze{
    "there must be a line for each maze, but {mazes:maze} gave {lines:line}",
    "每个迷宫应输出一行，但 {mazes} 个迷宫输出了 {lines} 行"};
inline constexpr Phrase<Number, Message> in_maze{"in maze {number}, {fault}", "在第 {number} 个迷宫里，{fault}"};
inline constexpr Phrase<> not_three_numbers{
    "the line must be three numbers, with one space between them", "这一行应为三个数，中间各隔一个空格"};
inline constexpr Phrase<Text, Text> wrong_left{
    "the first number, the left hand, is {right} cells and not {given}",
    "第一个数（左手）应为 {right} 格，而不是 {given}"};
inline constexpr Phrase<Text, Text> wrong_right{
    "the second number, the right hand, is {right} cells and not {given}",
    "第二个数（右手）应为 {right} 格，而不是 {given}"};
inline constexpr Phrase<Text, Text> wrong_shortest{
    "the third number, the shortest path, is {right} cells and not {given}",
    "第三个数（最短路）应为 {right} 格，而不是 {given}"};
inline constexpr Phrase<Message> likely_mistake{
    "likely mistake: your solution {mistake}", "可能的错误：你的程序{mistake}"};
inline constexpr Phrase<Number> confirmed_on{
    "(This mistake also explains its answers on {count} more inputs.)",
    "（它在另外 {count} 组输入上的输出，也都能用这个错误来解释。）"};
inline constexpr Phrase<Number> replay_heading{
    "to run this input again{has_working?, and to see how the answer is worked out|}:",
    "重现{has_working?并查看推导过程|}的方法："};

// clang-format on
}  // namespace mazelint::detail::say
