#pragma once

// What each edge case of `gen --suite` is for.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

// CSP
inline constexpr Phrase<> smallest_map{"the smallest map", "最小的地图"};
inline constexpr Phrase<> wall_before_goal{"a wall before T", "T 前面有墙"};
inline constexpr Phrase<Name> exits_of{"the exits of {glyph}", "{glyph} 的出口"};
inline constexpr Phrase<> through_goal{"the player walks on through T", "玩家可以穿过 T 继续走"};
inline constexpr Phrase<> unreached_is_no_trap{"a cell out of reach is no trap", "到不了的格子不算陷阱"};
inline constexpr Phrase<> only_leaving_is_limited{
    "a character limits how its cell is left, not how it is entered",
    "字符限制的是离开，而不是进入"};
inline constexpr Phrase<> backward_from_goal{
    "the search from T must go backward", "从 T 出发必须反向搜索"};
inline constexpr Phrase<> longest_row{"a single row, as long as is allowed", "只有一行，列数最多"};
inline constexpr Phrase<> longest_column{
    "a single column, as long as is allowed", "只有一列，行数最多"};
inline constexpr Phrase<> largest_open_map{"the largest open map", "最大的空旷地图"};
inline constexpr Phrase<> largest_shut_in{"the largest map, with T shut in", "最大的地图，T 被围住"};
inline constexpr Phrase<> largest_trap{"the largest map, nearly all a trap", "最大的地图，几乎全是陷阱"};
inline constexpr Phrase<> largest_downhill{"the largest map, all downhill", "最大的地图，全部只能向下"};
inline constexpr Phrase<> through_every_cell{"one path through nearly every cell", "一条几乎经过所有格子的路"};

// POJ
inline constexpr Phrase<> smallest_maze{"the smallest maze, from each side", "最小的迷宫，从各个方向进入"};
inline constexpr Phrase<> one_turn{"one turn, from each side", "转一个弯，从各个方向进入"};
inline constexpr Phrase<> dead_ends{"dead ends on both hands", "左右手两边都有死胡同"};
inline constexpr Phrase<> island{"an island, and E beside S", "有孤岛，且 E 在 S 附近"};
inline constexpr Phrase<> width_first{"the width comes before the height", "先给宽，后给高"};
inline constexpr Phrase<> largest_room{"the largest open room", "最大的空房间"};
inline constexpr Phrase<> longest_walk{
    "a walk along the wall of more steps than the maze has cells", "沿墙走的步数比迷宫的格数还多"};
inline constexpr Phrase<> longest_path{"a very long shortest path", "很长的最短路"};
inline constexpr Phrase<> same_maze_twice{
    "the same maze twice, to catch state that is not cleared",
    "同一个迷宫出现两次，用来检查残留的状态"};
inline constexpr Phrase<Number> mazes_in_order{
    "many mazes, the {is_rising?small|large} ones first", "多个迷宫，{is_rising?小|大}的在前"};
inline constexpr Phrase<Number> small_mazes{"{count} small mazes", "{count} 个小迷宫"};

// Both problems
inline constexpr Phrase<> long_corridor{
    "a long corridor, to catch recursion that goes too deep", "很长的走廊，用来检查递归是否太深"};
inline constexpr Phrase<> widest_front{
    "very many cells at the same distance from S, to catch a queue that is too short",
    "与 S 距离相同的格子很多，用来检查队列是否太短"};
inline constexpr Phrase<Number, Number> at_random{
    "at random, {width} wide and {height} high", "随机生成，宽 {width}、高 {height}"};

// clang-format on
}  // namespace mazelint::detail::say
