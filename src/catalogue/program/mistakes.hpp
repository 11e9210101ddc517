#pragma once

// The classic mistakes that `stress` names, each of which goes on from "your solution", and their
// remedies.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

// CSP
inline constexpr Phrase<> stops_at_goal{"stops at T", "走到 T 就停下了"};
inline constexpr Phrase<> walk_on_through_goal{
    "The player may walk on through T. Let the search from S go on from there, as it does from a '+'.",
    "玩家可以穿过 T 继续走。从 S 出发的搜索到了 T 之后，应像在 '+' 上一样继续。"};
inline constexpr Phrase<> search_on_after_goal{
    "Do not end the search from S when it finds T, because you need every cell that can be reached.",
    "从 S 出发的搜索找到 T 时不要结束：需要求出所有能到达的格子。"};
inline constexpr Phrase<> floods_forward{"searches forward from T", "从 T 正向搜索"};
inline constexpr Phrase<> flood_backward{
    "That finds the cells that T leads to, but you need the cells that lead to T. Search backward: add a neighbour if the player can move from it to the current cell.",
    "这样求出的是从 T 能到哪里，而你需要的是哪些格子能到 T。每一步都要反着走：如果邻格能走向当前格，就把它加入。"};
inline constexpr Phrase<Number> tests_wrongly{
    "tests the wrong {is_cell?cell|direction} in the backward search",
    "在反向搜索中判断错了{is_cell?格子|方向}"};
inline constexpr Phrase<> ask_the_neighbour{
    "When you search back from T in direction i, add the neighbour only if the neighbour itself can be left in the opposite direction, (i + 2) % 4, towards the current cell.",
    "从 T 沿方向 i 反向扩展时，只有邻格自己能朝相反的方向 (i + 2) % 4 离开、走向当前格，才把它加入。"};
inline constexpr Phrase<Number> counts_unreachable{
    "counts {with_walls?walls and |}cells that cannot be reached",
    "把{with_walls?墙和|}到不了的格子也算了进去"};
inline constexpr Phrase<> use_both_floods{
    "Count a cell only if the search from S reaches it, and the backward search from T does not.",
    "只统计从 S 搜得到、而从 T 反向搜不到的格子。"};
inline constexpr Phrase<> enters_walls{"steps onto walls", "走到了墙上"};
inline constexpr Phrase<> test_for_walls{
    "Before each step, test that the next cell is not a '#'. A wall that the search from S enters is counted as a trap cell.",
    "每走一步之前，都要判断下一格不是 '#'。从 S 出发的搜索一旦走进墙里，那一格就会被算成陷阱格。"};
inline constexpr Phrase<Number> limits_entry{
    "limits entry {is_instead?instead of|as well as} exit",
    "{is_instead?限制的是进入的方向，而不是离开的方向|把进入的方向也限制了}"};
inline constexpr Phrase<> limit_only_exits{
    "Any cell but '#' may be entered from any side. Test only the character of the cell that the player is leaving.",
    "除 '#' 外，任何格子都可以从任何方向进入。只需判断所离开的那一格的字符。"};
inline constexpr Phrase<> swaps_pipes{"swaps '-' and '|'", "把 '-' 和 '|' 弄反了"};
inline constexpr Phrase<> meaning_of_pipes{
    "'-' may be left sideways and '|' up or down. See whether your x is the row or the column.",
    "'-' 可以向左右离开，'|' 可以向上下离开。请看看你的 x 表示的是行还是列。"};
inline constexpr Phrase<> dot_as_floor{"takes '.' as open floor", "把 '.' 当成了普通的地面"};
inline constexpr Phrase<> dot_leads_down{
    "In this problem '.' may be left only downward.", "在这道题里，'.' 只能向下离开。"};
inline constexpr Phrase<> dot_as_wall{"takes '.' as a wall", "把 '.' 当成了墙"};
inline constexpr Phrase<> dot_is_open{
    "'.' may be entered from any side, and left downward.", "'.' 可以从任何方向进入，并向下离开。"};
inline constexpr Phrase<> dot_leads_up{"lets '.' lead up", "让 '.' 向上走"};
inline constexpr Phrase<> down_is_next_row{
    "Down is the next row of the input: row + 1.", "向下是输入的下一行：行号加 1。"};
inline constexpr Phrase<> swaps_axes{"swaps rows and columns in its moves", "移动时把行和列弄反了"};
inline constexpr Phrase<> meaning_of_axes{
    "'-' changes the column, while '|' and '.' change the row. See which of your x and y is which.",
    "'-' 改变的是列，'|' 和 '.' 改变的是行。请看看你的 x 和 y 各表示什么。"};
inline constexpr Phrase<> zero_is_stuck{
    "prints I'm stuck! when there is no trap", "在没有陷阱时输出了 I'm stuck!"};
inline constexpr Phrase<> print_zero{
    "Print that only if T cannot be reached from S. With no trap, print 0.",
    "只有从 S 到不了 T 时才输出它。没有陷阱时应输出 0。"};
inline constexpr Phrase<> never_stuck{"is wrong only where T cannot be reached", "只在到不了 T 时出错"};
inline constexpr Phrase<> print_stuck{
    "In that case, print exactly I'm stuck! and no number, with an ASCII apostrophe and exclamation mark.",
    "这时应原样输出 I'm stuck!，不输出数字；引号和感叹号都要用英文半角的。"};

// POJ
inline constexpr Phrase<> swaps_hands{"swaps the hands", "把左右手弄反了"};
inline constexpr Phrase<> left_comes_first{
    "Print the left hand's count first. If rows are counted downward and the player faces up, then left is the smaller column.",
    "先输出左手。行号向下递增时，面朝上的人左手边是列号较小的一侧。"};
inline constexpr Phrase<Direction> one_hand_twice{"uses the {side} hand twice", "两次都用了{side}手"};
inline constexpr Phrase<> order_of_turns{
    "The left hand tries left, ahead, right, back, and the right hand right, ahead, left, back.",
    "左手依次尝试左、前、右、后，右手依次尝试右、前、左、后。"};
inline constexpr Phrase<> shortest_first{"prints the shortest path first", "先输出了最短路"};
inline constexpr Phrase<> order_of_numbers{
    "The order is left hand, right hand, shortest.", "顺序应为左手、右手、最短路。"};
inline constexpr Phrase<> counts_moves{"counts moves instead of cells", "数的是步数，而不是格数"};
inline constexpr Phrase<Number> counts_moves_in{
    "counts moves instead of cells in the {is_shortest?shortest path|walks along the wall}",
    "{is_shortest?求最短路|沿墙走}时数的是步数，而不是格数"};
inline constexpr Phrase<> count_cells{
    "Count S as well: the cells visited are the moves plus one.",
    "S 也要算上：经过的格数等于步数加 1。"};
inline constexpr Phrase<> counts_once{"counts each cell only once", "每一格只数了一次"};
inline constexpr Phrase<> skips_dead_ends{"leaves out the dead ends", "没有数死胡同里的格子"};
inline constexpr Phrase<> count_every_visit{
    "Do not mark cells as visited when you follow a wall. Count a cell every time that the player steps on it, also on the way back from a dead end.",
    "沿墙走时不需要访问标记。每踏上一格就数一次，从死胡同返回时也要数。"};
inline constexpr Phrase<> answers_one_maze{"answers only the first maze", "只回答了第一个迷宫"};
inline constexpr Phrase<> answer_each_maze{
    "The first number of the input is how many mazes follow. Print a line for each.",
    "输入的第一个数是迷宫的个数。每个迷宫都要输出一行。"};
inline constexpr Phrase<> keeps_state{"keeps state between mazes", "没有在两个迷宫之间清空状态"};
inline constexpr Phrase<> clear_state{
    "It is right when it gets only one maze. Before each maze, clear the visited marks, the queue and the counts, and make sure that you have read the newline that ends the maze before.",
    "单独给任何一个迷宫，它都是对的。处理每个迷宫之前，请清空访问标记、队列和计数，并确认上一个迷宫的换行符已经读完。"};
inline constexpr Phrase<> not_shortest{"finds a way that is not the shortest", "找到的路不是最短的"};
inline constexpr Phrase<> search_breadth_first{
    "It is right where there is only one way. Use a breadth-first search, and mark a cell when it joins the queue.",
    "只有一条路时它是对的。请用广度优先搜索，并在格子入队时就做标记。"};

// Both problems
inline constexpr Phrase<> swaps_sides{"mixes up the width and the height", "把宽和高弄反了"};
inline constexpr Phrase<Number> order_of_sides{
    "It is right on square maps. The input gives the {is_csp?number of rows|width} first. Check how you read the size, your loops, and your test for the map's edge.",
    "地图是正方形时它是对的。输入先给出的是{is_csp?行数|宽度}；请检查读入、循环和边界判断。"};

// Limits that are too low
inline constexpr Phrase<> caps_walk{"gives up on a long walk along the wall", "沿墙走得太久就放弃了"};
inline constexpr Phrase<> caps_distance{"gives up on a long path", "遇到太长的路就放弃了"};
inline constexpr Phrase<> caps_cells{"has no room for all the cells that it can reach", "存不下所有能到达的格子"};
inline constexpr Phrase<> caps_mazes{"has no room for many mazes", "存不下很多个迷宫"};
inline constexpr Phrase<Number, Number, Number, Number> raise_the_cap{
    "It is right with up to {right} {is_cells?cells|mazes} and wrong with {wrong} or more, but a valid input can have {most}. Look for a limit on a loop, an array that is too short, or a value for 'infinity' that is too small.",
    "不超过 {right} {is_cells?格|个迷宫}时它是对的，从 {wrong} 起就错了，而合法的输入可以达到 {most}。请检查循环有没有次数上限、数组是否太短，或者表示“无穷大”的值是否太小。"};

// clang-format on
}  // namespace mazelint::detail::say
