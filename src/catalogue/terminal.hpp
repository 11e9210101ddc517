#pragma once

// What only the text for a terminal says: headings, tables and the words around excerpts.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

// Headings
inline constexpr Phrase<> error{"error", "错误"};
inline constexpr Phrase<> warning{"warning", "警告"};
inline constexpr Phrase<> note{"note", "提示"};
inline constexpr Phrase<> trap{"trap", "陷阱"};
inline constexpr Phrase<> doubt{"doubt", "疑点"};
inline constexpr Phrase<Number> in_maps_too{
    "; likewise in {count:other map}", "；另外 {count} 张地图也是这样"};
inline constexpr Phrase<> fault{"fault", "问题"};
inline constexpr Phrase<> here{"here", "在这里"};

inline constexpr Phrase<> edit{"edit", "修改"};
inline constexpr Phrase<Text> level_named{"level {level}", "关卡 {level}"};
inline constexpr Phrase<Number, Option> more_of_this_kind{
    " (and {count} more of this kind; {json} lists them)", "（同类的还有 {count} 条，见 {json}）"};
inline constexpr Phrase<Number, Option> all_of_this_kind{
    " ({count} of this kind; {json} lists them)", "（同类的共 {count} 条，见 {json}）"};

// Around a finding
inline constexpr Phrase<Where> arrives_here{
    "the player arrives here, at {cell}", "玩家到达这里，即 {cell}"};
inline constexpr Phrase<Number, Number, Where> same_goes_for{
    "there {traps?is|are} {traps:more trap} like this beside it, with {cells:cell} in all, reaching as far as {last}",
    "旁边还有 {traps} 个同样的陷阱，共 {cells} 格，直到 {last}"};
inline constexpr Phrase<Text> if_deliberate{
    "if it is deliberate, add this to {config}:", "如果是有意为之，请把下面几行加到 {config} 里："};
inline constexpr Phrase<> nearest_cell{
    "the player gets no nearer than this; 'o' marks the cells that the player can reach",
    "玩家最近只能到这里；'o' 标出了玩家能到达的格子"};

// The three walks
inline constexpr Phrase<Number, Number> size_in_cells{
    "{width} by {height} cells", "{width}×{height} 格"};
inline constexpr Phrase<Number> size_in_maps{"{maps:map}", "{maps} 张地图"};
inline constexpr Phrase<Message, Where, Where> trip{
    "{size}, from {start} to {goal}", "{size}，从 {start} 到 {goal}"};
inline constexpr Phrase<Message, Where, Number> trip_to_any{
    "{size}, from {start} to any of {goals} goals",
    "{size}，从 {start} 到 {goals} 个终点中的任意一个"};
inline constexpr Phrase<> shortest{"shortest", "最短路"};
inline constexpr Phrase<Direction> hand{"{side} hand", "{side}手"};
inline constexpr Phrase<> outcome{"outcome", "结果"};
inline constexpr Phrase<> moves{"moves", "步数"};
inline constexpr Phrase<> cells_visited{"cells visited", "经过的格数"};
inline constexpr Phrase<> longer_by{"longer by", "多走"};
inline constexpr Phrase<> arrived{"arrived", "到达"};
inline constexpr Phrase<> stuck{"stuck", "被困"};
inline constexpr Phrase<> loops{"loops", "绕圈"};
inline constexpr Phrase<> no_route{"no route", "没有通路"};
inline constexpr Phrase<Direction, Where> hand_is_stuck{
    "The {side} hand is stuck at {cell}, where the player cannot move in any direction.",
    "{side}手困在了 {cell}，那里无路可走。"};
inline constexpr Phrase<Direction, Where, Number, Number> hand_loops{
    "The {side} hand comes back to {cell} after {moves:move}, and then repeats its last {round:move} for ever.",
    "{side}手走了 {moves} 步后回到 {cell}，此后永远重复最后 {round} 步。"};
inline constexpr Phrase<> loops_without_route{
    "No goal can be reached at all.", "根本到不了任何终点。"};
inline constexpr Phrase<> loops_in_the_open{
    "There is no wall beside the player to follow, so the player keeps turning the same way.",
    "玩家手边没有墙可以沿着走，所以一直朝同一个方向转。"};
inline constexpr Phrase<> loops_one_way{
    "The walls, with any one-way moves, slides or warps, lead the player in a circle that does not pass a goal.",
    "墙以及可能有的单向通道、滑行或传送点带着玩家绕成了一圈，没有经过终点。"};
inline constexpr Phrase<> loops_round_island{
    "The wall leads the player in a circle that passes no goal, because some walls form an island.",
    "有些墙形成了孤岛，所以玩家沿着墙绕成了一圈，没有经过终点。"};
inline constexpr Phrase<> built_so{
    "Contest mazes are built this way on purpose, so that following a wall does not work.",
    "比赛用的迷宫特意这样设计，使沿墙走的方法行不通。"};
inline constexpr Phrase<> shortest_by_map{"shortest route, map by map:", "最短路线，按地图分段："};
inline constexpr Phrase<Message> shortest_route{"shortest route: {route}", "最短路线：{route}"};
inline constexpr Phrase<Where, Message> shortest_route_from{
    "shortest route, from {start}: {route}", "最短路线，从 {start} 出发：{route}"};

// A follower's steps. Each list of words is split at its bars.
inline constexpr Phrase<Direction> step_by_step{
    "the {side} hand, step by step", "{side}手的每一步"};
inline constexpr Phrase<> trace_columns{
    "move|cell|heading|tried|turn|made", "步|格子|朝向|尝试|转向|走法"};
inline constexpr Phrase<> turns{"ahead|right|back|left", "直行|右转|掉头|左转"};
inline constexpr Phrase<Direction> direction{"{direction}", "{direction}"};
inline constexpr Phrase<Text, Where> step_to{"{letter} to {cell}", "{letter} 到 {cell}"};
inline constexpr Phrase<> ends_stuck{"stuck: no move is possible", "被困：无路可走"};
inline constexpr Phrase<> ends_in_loop{
    "loops: it has been here before, facing this way", "绕圈：它曾以同样的朝向到过这里"};

// Views
inline constexpr Phrase<Number> marks_reachable{
    "'o' marks the {cells:cell} that the player can reach", "'o' 标出了玩家能到达的 {cells} 格"};
inline constexpr Phrase<Number> marks_winning{
    "'o' marks the {cells:cell} from which a goal can be reached",
    "'o' 标出了能到达终点的 {cells} 格"};
inline constexpr Phrase<Number> marks_safe{
    "'o' marks the {cells:cell} that the player can reach and still get to a goal from",
    "'o' 标出了玩家到得了、且之后仍能到达终点的 {cells} 格"};
inline constexpr Phrase<Number> legal_moves{
    "the moves that the player can make from each cell (Up, Right, Down, Left){has_keys?, when holding every key|}",
    "每一格可以走的方向：U 上、R 右、D 下、L 左{has_keys?（持有全部钥匙时）|}"};
inline constexpr Phrase<> own_exits{
    "the exits of each cell, added up as one hexadecimal digit: right 1, up 2, left 4, down 8",
    "每个格子自身的出口，相加后写成一位十六进制数：右 1、上 2、左 4、下 8"};
inline constexpr Phrase<> fewest_moves{
    "the fewest moves from the start to each cell; add 1 for the number of cells visited",
    "从起点到每一格的最少步数；加 1 就是经过的格数"};
inline constexpr Phrase<> what_gave_meaning{
    "what the cells mean and why, from the bottom layer up",
    "各格的含义及其来源，从最下面的图层列起"};
inline constexpr Phrase<Text, Text> glyph_is{"'{glyph}' is {traits}", "'{glyph}' 是 {traits}"};
inline constexpr Phrase<Message, Message> things_by{
    "{things}, by {origin}", "{things}，依据是{origin}"};
inline constexpr Phrase<Where, Where> cells_from_to{"{first} to {last}", "{first} 到 {last}"};
inline constexpr Phrase<List> rules_without_match{
    "rules that matched nothing: {rules}", "没有匹配任何东西的规则：{rules}"};

// clang-format on
}  // namespace mazelint::detail::say
