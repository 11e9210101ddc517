#pragma once

// The help of each command: a line for the list, and what stands before and after its flags.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

inline constexpr Phrase<> main_opening{
R"(mazelint finds where a player can get stuck in a grid maze or game level, and how long the way
out is. It reads text mazes, pictures, Tiled and LDtk levels, Porymap projects, and micromouse and
Moving AI files.

Examples:
  mazelint check level.txt              Where can the player get stuck?
  mazelint init game/                   How are this game's maps linked?
  mazelint fix level.txt                What is the least that I must change?
  mazelint solve maze.png               How long is the way out?
  mazelint judge csp input.txt          What should my solution print?
  mazelint stress poj solution.cpp      What does my solution get wrong, and why?)",
R"(mazelint 能找出网格迷宫或游戏关卡里玩家会被困住的地方，并算出走出去要多远。
它能读取文本迷宫、图片、Tiled 和 LDtk 关卡、Porymap 项目，以及电脑鼠和 Moving AI 文件。

示例：
  mazelint check level.txt              玩家会被困在哪里？
  mazelint init game/                   这个游戏的地图是怎样相连的？
  mazelint fix level.txt                最少要改哪里？
  mazelint solve maze.png               走出去要多远？
  mazelint judge csp input.txt          我的程序应该输出什么？
  mazelint stress poj solution.cpp      我的程序错在哪里，为什么？)"};
inline constexpr Phrase<> main_details{
R"(Run 'mazelint COMMAND --help' to learn about one command. Add '--lang zh-CN' to get all messages in
Chinese. Every command exits with status 2 if it could not do its job.)",
R"(要了解某个命令，请运行 'mazelint 命令 --help'。加上 '--lang en'，所有提示都会改用英文。
任何命令没能完成任务时，退出状态都是 2。)"};

inline constexpr Phrase<> check_summary{
    "Find and explain where the player can get stuck",
    "找出并解释玩家会被困住的地方"};
inline constexpr Phrase<> check_opening{
R"(Finds the traps in a map. A trap is a group of cells that the player can get into, and from which
no goal can be reached. The report shows the way into each trap, and the move that cannot be undone.
In a text map, '#' is a wall, '.' is floor, 'S' is the start and 'E' is the goal.

Examples:
  mazelint check level.txt --picture traps.svg
      Check one map, and draw its traps.
  mazelint check level.txt --tile "~=ice" --tile k=key=red --tile D=door=red
      Say what your own characters mean.
  mazelint check --world game/ --start town:20,20 --picture world.svg
      Check all the maps in a folder as one game.
  mazelint check levels/ --annotate github --fail-on-warning
      Check each map in a folder on its own, in GitHub Actions.
  mazelint check --world game/ --baseline known.txt --sarif findings.sarif
      Fail only on new findings, and save them for code scanning.
  mazelint check --format csp --show to-goal input.txt
      Show which cells of a CSP input can reach the goal.)",
R"(找出地图里的陷阱。陷阱是一片玩家进得去、却再也到不了任何终点的格子。
报告会给出走进每个陷阱的路线，以及走了就回不去的那一步。
在文本地图里，'#' 是墙，'.' 是地面，'S' 是起点，'E' 是终点。

示例：
  mazelint check level.txt --picture traps.svg
      检查一张地图，并画出它的陷阱。
  mazelint check level.txt --tile "~=ice" --tile k=key=red --tile D=door=red
      说明你自己的字符是什么意思。
  mazelint check --world game/ --start town:20,20 --picture world.svg
      把文件夹里的所有地图当作一个游戏来检查。
  mazelint check levels/ --annotate github --fail-on-warning
      在 GitHub Actions 里逐张检查文件夹里的地图。
  mazelint check --world game/ --baseline known.txt --sarif findings.sarif
      只有新出现的问题才算失败，并把它们存下来供代码扫描使用。
  mazelint check --format csp --show to-goal input.txt
      显示 CSP 的输入里哪些格子能到达终点。)"};
inline constexpr Phrase<> check_details{
R"(Traits say what a cell does. Give them with --tile, with spaces between them. DIR is up, down, left
or right, and K is the name of a key. docs/model.md has the exact rules.
  floor, wall               The player can walk on it, or cannot.
  start, goal               The player begins here, or must get here.
  exit_to=DIR,..            The player can leave only in these directions.
  enter_from=DIR,..         The player can enter only from these sides.
  ice                       The player slides on until something is in the way.
  push=DIR, drift=DIR       A conveyor. With push, its direction is also the only way off.
  spin=DIR, stop            A spinner sends the player that way, as far as an obstacle or a stop.
  jump=DIR,..               A ledge that the player jumps over in these directions.
  teleport=N, name=N        A teleporter, and the cell that it leads to.
  respawn                   It sends the player back to the start.
  warp=ADDRESS              It leads to another map, as in warp=cave:4,3.
  warp_when=DIR,..          The warp works only when the player presses one of these directions.
  key=K, drop=K, toggle=K   It gives the key, takes it away, or switches it on and off.
  door=K, barrier=K         It is a wall until the player has the key, or while the player has it.
  lock=K                    A door that uses up one key, and then stays open.
  height=N, bridge          The player cannot step to another height. A bridge admits any height.
  water=N, shore            The player can board the water from height N, and land on a shore.
  visit, off_limits         The player must be able to get here, or must never get here.
  after=K                   The player must not get here without the key.
  fixed                     'mazelint fix' never changes this cell.

To keep your settings, put them in a file called mazelint.toml beside the maps. It can hold what
characters mean, rules for the tiles and objects of Tiled and LDtk levels, deliberate traps, where a
world starts and ends, the keys held at the start, and maps to leave out. See docs/config.md.

The exit status is 0 if the map is clean, and 1 if it has traps, is unsolvable or is broken. It is 2
if the map is unchecked or skipped, or the job could not be done.)",
R"(特性说明一个格子有什么作用。请用 --tile 给出，多个特性之间用空格隔开。
DIR 是 up、down、left 或 right（上、下、左、右），K 是钥匙的名字。确切的规则见 docs/model.md。
  floor, wall               玩家能走的地面；不能走的墙。
  start, goal               玩家出发的起点；必须到达的终点。
  exit_to=DIR,..            玩家只能朝这些方向离开。
  enter_from=DIR,..         玩家只能从这些边进入。
  ice                       玩家会一直滑行，直到被挡住。
  push=DIR, drift=DIR       传送带。如果是 push，玩家也只能朝这个方向离开。
  spin=DIR, stop            旋转格让玩家朝这个方向前进，直到被挡住或遇到 stop。
  jump=DIR,..               玩家可以朝这些方向跳过去的跳台。
  teleport=N, name=N        传送器；它通向的格子。
  respawn                   把玩家送回起点。
  warp=ADDRESS              通向另一张地图，例如 warp=cave:4,3。
  warp_when=DIR,..          只有玩家按下这些方向之一时才传送。
  key=K, drop=K, toggle=K   给出钥匙；收走钥匙；像开关一样在有和无之间切换。
  door=K, barrier=K         玩家没有这把钥匙时是墙；玩家有这把钥匙时是墙。
  lock=K                    要用掉一把钥匙才能打开的门，打开后不再关上。
  height=N, bridge          玩家不能走到高度不同的格子上；桥则任何高度都能走。
  water=N, shore            玩家可以从高度 N 下水；可以在岸边上岸。
  visit, off_limits         玩家必须能到这里；玩家绝不能到这里。
  after=K                   玩家没有这把钥匙时不应该能到这里。
  fixed                     'mazelint fix' 不会修改这一格。

要保存设置，请把它们写进地图旁边的 mazelint.toml。其中可以写字符的含义、Tiled 和 LDtk 关卡里
图块和对象的规则、有意设置的陷阱、世界的起点和终点、一开始持有的钥匙，以及要排除的地图。
参见 docs/config.md。

退出状态：地图没有问题时为 0；有陷阱、无解或有错误时为 1；未能判定、已跳过或任务没能完成时为 2。)"};

inline constexpr Phrase<> solve_summary{
    "Find the shortest path, and follow the wall with either hand",
    "求最短路，并分别用左右手沿墙走"};
inline constexpr Phrase<> solve_opening{
R"(Finds the shortest path from the start to the goal. It also walks the maze with the left hand on
the wall, and then with the right hand, and compares the lengths of the three walks.

Examples:
  mazelint solve maze.png --picture walks.svg
      Solve a picture of a maze, and draw the three walks.
  mazelint solve maze.jpg --art --walks shortest --picture answer.png
      Draw only the shortest path, over the original picture.
  mazelint solve arena.map --start 22,20 --goal 19,44 --json
      Choose the start and the goal, and print the result as JSON.
  mazelint solve input.txt --level 2 --trace left
      List each step of the left hand in the file's second maze.
  mazelint solve mazes/ --picture "out/{}.png"
      Solve every maze in a folder, and draw a picture of each.)",
R"(求出从起点到终点的最短路。它还会分别用左手和右手扶着墙走一遍，并比较这三种走法的长度。

示例：
  mazelint solve maze.png --picture walks.svg
      求解图片里的迷宫，并画出三种走法。
  mazelint solve maze.jpg --art --walks shortest --picture answer.png
      只画最短路，并画在原图上。
  mazelint solve arena.map --start 22,20 --goal 19,44 --json
      指定起点和终点，并以 JSON 输出结果。
  mazelint solve input.txt --level 2 --trace left
      列出在文件的第二个迷宫里用左手沿墙走的每一步。
  mazelint solve mazes/ --picture "out/{}.png"
      求解文件夹里的所有迷宫，并各画一张图。)"};
inline constexpr Phrase<> solve_details{
R"(The exit status is 0 if there is a route, and 1 if there is none. It is 2 if the map is unchecked,
or the job could not be done. 'mazelint check --help' lists the traits that --tile takes.)",
R"(退出状态：有通路时为 0；没有通路时为 1；未能判定或任务没能完成时为 2。
--tile 可用的特性见 'mazelint check --help'。)"};

inline constexpr Phrase<> fix_summary{
    "Find the fewest edits that remove every trap",
    "找出消除所有陷阱的最少修改"};
inline constexpr Phrase<> fix_opening{
R"(Finds the fewest edits that remove every trap from a map, and make it solvable. An edit opens a
cell or a thin wall, or turns a cell into a wall. Your map is not changed unless you use --output.

Examples:
  mazelint fix level.txt --output level.txt
      Find the edits, and make them in the file.
  mazelint fix cave.tmx --edits close --picture edits.png
      Only add walls, and draw where they go.
  mazelint fix level.txt --tile "%=wall fixed"
      Never open the walls that are written as '%'.
  mazelint fix --world game/
      Take all the maps in a folder as one game.)",
R"(找出最少的修改，消除地图里的所有陷阱，并使它有解。一处修改是指打通一格或一堵薄墙，
或者把一格变成墙。除非使用 --output，否则不会改动你的地图。

示例：
  mazelint fix level.txt --output level.txt
      找出修改方案，并直接改在文件里。
  mazelint fix cave.tmx --edits close --picture edits.png
      只加墙，并画出加在哪里。
  mazelint fix level.txt --tile "%=wall fixed"
      不打通写作 '%' 的墙。
  mazelint fix --world game/
      把文件夹里的所有地图当作一个游戏。)"};
inline constexpr Phrase<> fix_details{
R"(The exit status is 0 if the map is clean or a fix was found, and 1 if no fix was found or the map is
broken. It is 2 if the map is unchecked, or the job could not be done. 'mazelint check --help' lists
the traits that --tile takes.)",
R"(退出状态：地图没有问题或找到了修法时为 0；没找到修法或地图有错误时为 1；
未能判定或任务没能完成时为 2。--tile 可用的特性见 'mazelint check --help'。)"};

inline constexpr Phrase<> init_summary{
    "Study a game's maps, and write a config for them",
    "分析一个游戏的地图，并为它写出配置文件"};
inline constexpr Phrase<> init_opening{
R"(Studies the maps of a Tiled or LDtk game to find its doors, its walls and its start. It writes what
it finds to a config file, mazelint.toml, and shows the result of a check with that config. Read the
file afterwards, since some of it may be marked as a guess. An existing config is never replaced.

Examples:
  mazelint init
      Study the maps under the current folder.
  mazelint init assets/maps
      Study the maps under assets/maps, and write the config there.)",
R"(分析 Tiled 或 LDtk 游戏的地图，找出它的门、墙和起点，把结果写入配置文件 mazelint.toml，
再给出按这份配置检查的结果。之后请读一遍这个文件，因为其中有些内容可能标明是猜测。
已有的配置文件不会被覆盖。

示例：
  mazelint init
      分析当前文件夹下的地图。
  mazelint init assets/maps
      分析 assets/maps 下的地图，并把配置文件写在那里。)"};
inline constexpr Phrase<> init_details{
    "The exit status is 0 if the config was written, and 2 if it was not.",
    "退出状态：写出了配置文件时为 0；没有写出时为 2。"};

inline constexpr Phrase<> explain_summary{
    "Say what a finding, doubt or error means",
    "解释某个问题、疑点或错误的含义"};
inline constexpr Phrase<> explain_opening{
R"(Explains one kind of message, with an example, and says what to do about it. Each kind has a code,
such as too-early. Many messages show their code, and --json shows the code of every message.

Examples:
  mazelint explain too-early
  mazelint explain unreached-map)",
R"(解释一种消息：给出示例，并说明该怎么办。每种消息都有一个代码，例如 too-early。
许多消息会显示自己的代码，--json 则会显示每条消息的代码。

示例：
  mazelint explain too-early
  mazelint explain unreached-map)"};
inline constexpr Phrase<> explain_details{
    "docs/codes.md lists all the codes.",
    "所有代码见 docs/codes.zh-CN.md。"};

inline constexpr Phrase<> judge_summary{
    "Print the correct output for a CSP 201312-5 or POJ 3083 input",
    "输出 CSP 201312-5 或 POJ 3083 的标准答案"};
inline constexpr Phrase<> judge_opening{
R"(Prints exactly what a correct solution prints for an input of one of two programming problems:
  csp   CCF CSP 201312-5, "I'm stuck!", which counts the cells where the player gets stuck
  poj   POJ 3083, "Children of the Candy Corn", which measures three walks through a maze

Examples:
  mazelint judge csp input.txt
      Print the answer.
  mazelint judge csp --mark input.txt
      Also show which cells the answer counts.
  mazelint judge poj --strict 1.in 2.in
      Check that these test files obey the problem's statement.)",
R"(对下面两道编程题的输入，原样给出正确的程序应有的输出：
  csp   CCF CSP 201312-5（I'm stuck!），求玩家会被困住的格子数
  poj   POJ 3083（玉米地迷宫），求三种走法各自的长度

示例：
  mazelint judge csp input.txt
      输出答案。
  mazelint judge csp --mark input.txt
      同时显示答案数的是哪些格子。
  mazelint judge poj --strict 1.in 2.in
      检查这些测试数据是否符合题面。)"};
inline constexpr Phrase<> judge_details{
R"(The exit status is 0 whatever the answer is, 1 if --strict finds that an input is invalid, and 2 if
an input cannot be read.)",
R"(退出状态：不论答案是什么都为 0；--strict 发现输入不合题意时为 1；
无法读取输入时为 2。)"};

inline constexpr Phrase<> gen_summary{
    "Make a random maze, or test inputs for a solution",
    "生成随机迷宫，或生成测试数据"};
inline constexpr Phrase<> gen_opening{
R"(Prints a random maze, or a random input for the programming problem CCF CSP 201312-5 (csp) or
POJ 3083 (poj). It can also write a whole set of tests with their answers.

Examples:
  mazelint gen maze --size 16x16 --format lattice
      Make a maze with thin walls.
  mazelint gen csp --seed 7
      Make an input for the CSP problem. It is the same every time.
  mazelint gen poj --cases 10 --size 40x40 --loops 0.3
      Make an input for the POJ problem with ten mazes that have some loops.
  mazelint gen csp --want traps --size 8x5 --picture sample.png
      Make a map that has a trap, and draw it.
  mazelint gen csp --suite problem/ --layout kattis
      Write a problem package for Kattis or DOMjudge.)",
R"(输出一个随机迷宫，或者编程题 CCF CSP 201312-5（csp）、POJ 3083（poj）的一组随机输入。
它也能写出一整套带答案的测试数据。

示例：
  mazelint gen maze --size 16x16 --format lattice
      生成一个薄墙迷宫。
  mazelint gen csp --seed 7
      生成 CSP 题目的一组输入，每次都相同。
  mazelint gen poj --cases 10 --size 40x40 --loops 0.3
      生成 POJ 题目的一组输入，含十个带有一些环路的迷宫。
  mazelint gen csp --want traps --size 8x5 --picture sample.png
      生成一张有陷阱的地图，并把它画出来。
  mazelint gen csp --suite problem/ --layout kattis
      写出供 Kattis 或 DOMjudge 使用的题目包。)"};
inline constexpr Phrase<> gen_details{
    "The exit status is 0, or 2 if the job could not be done.",
    "退出状态为 0；任务没能完成时为 2。"};

inline constexpr Phrase<> stress_summary{
    "Test your solution, and find a small input that it gets wrong",
    "对拍：找出并缩小让你的程序出错的输入"};
inline constexpr Phrase<> stress_opening{
R"(Tests your solution to the programming problem CCF CSP 201312-5 (csp) or POJ 3083 (poj) on many
inputs. If it gets one wrong, mazelint shrinks that input to a small one, explains the right answer,
and names the likely mistake.

Examples:
  mazelint stress csp solution.cpp
      Compile a source file, and test it.
  mazelint stress csp -- ./solution
      Test a program that you have compiled yourself.
  mazelint stress poj --runs 1000 --save failing.in -- python3 solution.py
      Test a command on 1000 inputs, and save an input that it gets wrong.)",
R"(用大量输入测试你为编程题 CCF CSP 201312-5（csp）或 POJ 3083（poj）写的程序。
如果它答错了某一组，mazelint 会把这组输入缩小，解释正确答案，并指出可能的错误。

示例：
  mazelint stress csp solution.cpp
      编译一个源文件，并测试它。
  mazelint stress csp -- ./solution
      测试你自己编译好的程序。
  mazelint stress poj --runs 1000 --save failing.in -- python3 solution.py
      用 1000 组输入测试一条命令，并保存让它出错的输入。)"};
inline constexpr Phrase<> stress_details{
R"(A source file is compiled once. To choose the compiler, set the environment variable CXX for C++, or
CC for C. A command after '--' is run without a shell, so it cannot use pipes or redirections.

The exit status is 0 if the solution passed, 1 if it failed on some input, and 2 if it could not be
compiled or started.)",
R"(源文件只编译一次。要指定编译器，请设置环境变量 CXX（C++）或 CC（C）。
'--' 之后的命令运行时不经过 shell，所以不能使用管道或重定向。

退出状态：程序通过了测试时为 0；在某组输入上出错时为 1；无法编译或启动时为 2。)"};

// clang-format on
}  // namespace mazelint::detail::say
