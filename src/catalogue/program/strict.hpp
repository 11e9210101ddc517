#pragma once

// What `judge --strict` says.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

// The statement's bounds and guarantees
inline constexpr Phrase<Number, Number, Number, Number> side_out_of_bounds{
    "the {is_height?height|width} is {side}; the statement allows {least} to {most}",
    "{is_height?高度|宽度}是 {side}；题面规定的范围是 {least} 到 {most}"};
inline constexpr Phrase<> not_one_of_each_end{
    "the map must have one start and one goal", "地图必须恰好有一个起点和一个终点"};
inline constexpr Phrase<Name, Number> misplaced_end{
    "{glyph} {is_inside?is not on the border|is in a corner}", "{glyph} {is_inside?不在边界上|在角上}"};
inline constexpr Phrase<> open_border{
    "the border is open here, but apart from 'S' and 'E' it must be all wall",
    "边界在这里有缺口；边界上除了墙，只能有 'S' 和 'E'"};
inline constexpr Phrase<> ends_side_by_side{"'S' and 'E' are side by side", "'S' 和 'E' 紧挨在一起"};
inline constexpr Phrase<> exit_out_of_reach{"'E' cannot be reached from 'S'", "从 'S' 走不到 'E'"};
inline constexpr Phrase<> input_without_maze{"the input has no maze", "输入里没有迷宫"};

// The statement's layout
inline constexpr Phrase<Message, Message> not_as_stated{
    "found {found}; expected {wanted}", "这里是{found}；应为{wanted}"};
inline constexpr Phrase<> a_blank_line{"a blank line", "一个空行"};
inline constexpr Phrase<Name> a_stray_glyph{"a stray {glyph}", "多余的字符 {glyph}"};
inline constexpr Phrase<> a_stray_space{"a stray space", "多余的空格"};
inline constexpr Phrase<> a_carriage_return{
    "a carriage return (a Windows line end)", "回车符（Windows 的换行）"};
inline constexpr Phrase<> a_byte_outside_ascii{
    "a byte-order mark or other character outside ASCII", "字节顺序标记（BOM）或其他非 ASCII 字符"};
inline constexpr Phrase<> the_maze_count{"the number of mazes", "迷宫的个数"};
inline constexpr Phrase<Name> the_size_line{"{form}", "尺寸 {form}"};
inline constexpr Phrase<> a_map_row{"a row of the map", "地图的一行"};
inline constexpr Phrase<Message> numbers_missing{"expected {wanted}", "应为{wanted}"};
inline constexpr Phrase<Message> numbers_not_plain{
    "expected {wanted}, with no other space and no leading zero",
    "应为{wanted}，不能有多余的空格或前导零"};
inline constexpr Phrase<Number> row_unlike_size{
    "expected {width} cells in this row", "这一行应有 {width} 格"};
inline constexpr Phrase<> no_last_newline{"the last line has no newline", "最后一行末尾没有换行符"};
inline constexpr Phrase<> more_after_last_row{
    "found more after the last row; expected the end of the input",
    "最后一行之后还有内容；输入应到此结束"};

inline constexpr Phrase<> valid{"valid", "合乎题意"};
inline constexpr Phrase<> invalid{"invalid", "不合题意"};

// clang-format on
}  // namespace mazelint::detail::say
