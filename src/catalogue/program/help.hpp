#pragma once

// The help of each command: a line for the list, and what its own page ends with.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

inline constexpr Phrase<> main_summary{
    "Finds where a player can get stuck in a grid maze, and how long the way out is.",
    "找出网格迷宫里玩家会被困住的地方，并算出走出去要多远。"};
inline constexpr Phrase<> main_details{
R"(It reads text mazes, micromouse and Moving AI files, pictures, and Tiled and LDtk levels.

Examples:
  mazelint check level.txt              where can the player get stuck?
  mazelint init game/                   how are this game's maps linked?
  mazelint fix level.txt                what is the least to change?
  mazelint solve maze.png               how long is the way out?
  mazelint judge csp < input.txt        what should my solution print?
  mazelint stress poj solution.cpp      what does it get wrong, and why?

'mazelint COMMAND --help' tells more. Status 2 means that the job could not be done.
'--lang zh-CN' gives all messages in Chinese.)",
R"(它能读取文本迷宫、电脑鼠和 Moving AI 文件、图片，以及 Tiled 和 LDtk 关卡。

示例：
  mazelint check level.txt              玩家会被困在哪里？
  mazelint init game/                   这个游戏的地图是怎样相连的？
  mazelint fix level.txt                最少要改哪里？
  mazelint solve maze.png               走出去要多远？
  mazelint judge csp < input.txt        我的程序应该输出什么？
  mazelint stress poj solution.cpp      它错在哪里，为什么？

'mazelint 命令 --help' 有更多说明。退出状态 2 表示任务没能完成。
'--lang en' 让所有提示改用英文。)"};

inline constexpr Phrase<> check_summary{
    "Find and explain where the player can get stuck",
    "找出并解释玩家会被困住的地方"};
inline constexpr Phrase<> check_details{
R"(A trap is a group of cells that the player can reach, and from which no goal can be reached.

Examples:
  mazelint check level.txt --picture traps.svg
  mazelint check level.txt --tile '~=ice' --tile 'k=key=red' --tile 'D=door=red'
  mazelint check levels/ --annotate github --fail-on-warning
  mazelint check --world game/ --start town:20,20 --picture world.svg
  mazelint check --world game/ --baseline known.txt --sarif findings.sarif
  mazelint check --format csp --show to-goal input.txt

Traits: floor wall exit_to=DIR,.. enter_from=DIR,.. start goal ice name=N teleport=N respawn
        key=K door=K lock=K toggle=K drop=K barrier=K push=DIR warp=ADDRESS warp_when=DIR,..
        spin=DIR stop drift=DIR jump=DIR,.. height=N bridge water=N shore
        visit off_limits after=K fixed
Config: mazelint.toml holds a legend, rules for the things of editor levels, deliberate traps,
        the ends of a world, the keys held at the start, and maps to leave out.
Status: 0 clean; 1 traps, unsolvable or broken; 2 unchecked, skipped, or the job could not be done.)",
R"(陷阱是一片玩家到得了、却再也到不了任何终点的格子。

示例：
  mazelint check level.txt --picture traps.svg
  mazelint check level.txt --tile '~=ice' --tile 'k=key=red' --tile 'D=door=red'
  mazelint check levels/ --annotate github --fail-on-warning
  mazelint check --world game/ --start town:20,20 --picture world.svg
  mazelint check --world game/ --baseline known.txt --sarif findings.sarif
  mazelint check --format csp --show to-goal input.txt

特性：  floor wall exit_to=DIR,.. enter_from=DIR,.. start goal ice name=N teleport=N respawn
        key=K door=K lock=K toggle=K drop=K barrier=K push=DIR warp=ADDRESS warp_when=DIR,..
        spin=DIR stop drift=DIR jump=DIR,.. height=N bridge water=N shore
        visit off_limits after=K fixed
配置：  mazelint.toml 里可以写图例、编辑器关卡中各种东西的规则、有意设置的陷阱、
        世界的起点和终点、一开始持有的钥匙，以及要排除的地图。
退出状态：0 没有问题；1 有陷阱、无解或有错误；2 未能判定、已跳过，或任务没能完成。)"};

inline constexpr Phrase<> solve_summary{
    "Find the shortest path, and follow the wall with either hand",
    "求最短路，并分别用左右手沿墙走"};
inline constexpr Phrase<> solve_details{
R"(Examples:
  mazelint solve maze.png --picture walks.svg
  mazelint solve maze.jpg --art --walks shortest --picture answer.png
  mazelint solve arena.map --start 22,20 --goal 19,44 --json
  mazelint solve input.txt --level 2 --trace left
  mazelint solve mazes/ --picture 'out/{}.png'

Status: 0 a route exists, 1 none does, 2 unchecked, or the job could not be done.)",
R"(示例：
  mazelint solve maze.png --picture walks.svg
  mazelint solve maze.jpg --art --walks shortest --picture answer.png
  mazelint solve arena.map --start 22,20 --goal 19,44 --json
  mazelint solve input.txt --level 2 --trace left
  mazelint solve mazes/ --picture 'out/{}.png'

退出状态：0 有通路；1 没有通路；2 未能判定，或任务没能完成。)"};

inline constexpr Phrase<> fix_summary{
    "Find the fewest edits that remove every trap",
    "找出消除所有陷阱的最少修改"};
inline constexpr Phrase<> fix_details{
R"(Examples:
  mazelint fix level.txt --output level.txt
  mazelint fix cave.tmx --edits close --picture edits.png
  mazelint fix level.txt --tile '%=wall fixed'
  mazelint fix --world game/

Status: 0 clean or a fix was found, 1 none was, 2 unchecked, or the job could not be done.)",
R"(示例：
  mazelint fix level.txt --output level.txt
  mazelint fix cave.tmx --edits close --picture edits.png
  mazelint fix level.txt --tile '%=wall fixed'
  mazelint fix --world game/

退出状态：0 没有问题或找到了修法；1 没找到；2 未能判定，或任务没能完成。)"};

inline constexpr Phrase<> init_summary{
    "Study a game's maps, and write a config for them",
    "分析一个游戏的地图，并为它写出配置文件"};
inline constexpr Phrase<> init_details{
R"(It finds the doors, walls and start of a Tiled or LDtk game, writes mazelint.toml, and says what
a check then gives. It never replaces a config.

Examples:
  mazelint init
  mazelint init assets/maps

Status: 0 the config was written, 2 it was not.)",
R"(它会找出 Tiled 或 LDtk 游戏的门、墙和起点，写出 mazelint.toml，并给出随后检查的结果。
它从不覆盖已有的配置文件。

示例：
  mazelint init
  mazelint init assets/maps

退出状态：0 已写出配置文件；2 没有写出。)"};

inline constexpr Phrase<> explain_summary{
    "Say what a finding, doubt or error means",
    "解释某个问题、疑点或错误的含义"};
inline constexpr Phrase<> explain_details{
R"(Examples:
  mazelint explain too-early
  mazelint explain unreached-map)",
R"(示例：
  mazelint explain too-early
  mazelint explain unreached-map)"};

inline constexpr Phrase<> judge_summary{
    "Print what the judge of either founding problem expects",
    "输出两道原题的标准答案"};
inline constexpr Phrase<> judge_details{
R"(Examples:
  mazelint judge csp < input.txt
  mazelint judge csp --mark input.txt
  mazelint judge poj --strict tests/*.in

Status: 0 for any answer, 1 if --strict finds a fault, 2 for an unreadable input.)",
R"(示例：
  mazelint judge csp < input.txt
  mazelint judge csp --mark input.txt
  mazelint judge poj --strict tests/*.in

退出状态：0 给出了答案；1 --strict 发现输入不合题意；2 无法读取输入。)"};

inline constexpr Phrase<> gen_summary{
    "Make a random map from a seed",
    "由种子生成随机地图"};
inline constexpr Phrase<> gen_details{
R"(Examples:
  mazelint gen csp --seed 7
  mazelint gen poj --cases 10 --size 40x40 --loops 0.3
  mazelint gen maze --size 16x16 --format lattice
  mazelint gen csp --want traps --size 8x5 --picture sample.png
  mazelint gen csp --suite problem/ --layout kattis)",
R"(示例：
  mazelint gen csp --seed 7
  mazelint gen poj --cases 10 --size 40x40 --loops 0.3
  mazelint gen maze --size 16x16 --format lattice
  mazelint gen csp --want traps --size 8x5 --picture sample.png
  mazelint gen csp --suite problem/ --layout kattis)"};

inline constexpr Phrase<> stress_summary{
    "Find and shrink an input that a solution gets wrong",
    "对拍：找出并缩小让你的程序出错的输入"};
inline constexpr Phrase<> stress_details{
R"(The report names the likely mistake. A source file is built once, and CXX and CC name the
compilers. A command follows '--', and is run without a shell.

Examples:
  mazelint stress csp solution.cpp
  mazelint stress csp -- ./solution
  mazelint stress poj --runs 1000 --save failing.in -- python3 solution.py

Status: 0 no failing input was found, 1 one was, 2 the solution could not be built or started.)",
R"(报告会指出可能的错误。源文件只编译一次，编译器由 CXX 和 CC 指定。
命令写在 '--' 之后，运行时不经过 shell。

示例：
  mazelint stress csp solution.cpp
  mazelint stress csp -- ./solution
  mazelint stress poj --runs 1000 --save failing.in -- python3 solution.py

退出状态：0 没有找到出错的输入；1 找到了；2 程序无法编译或启动。)"};

// clang-format on
}  // namespace mazelint::detail::say
