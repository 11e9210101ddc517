#pragma once

// What is said of breaches, of baselines, and of what a designer would have against a fix.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off
// Breaches
inline constexpr Phrase<Message> cannot_get_to{Code::unreachable,
    "the player cannot get to {subject}", "玩家到不了{subject}"};
inline constexpr Phrase<Message> gets_off_limits{Code::out_of_bounds,
    "the player can get out of bounds, to {subject}", "玩家能越界走到{subject}"};
inline constexpr Phrase<Where, Direction> walks_off_the_map{Code::out_of_bounds,
    "the player can walk off the map at {cell}, by moving {direction}",
    "玩家在 {cell} 向{direction}走，就会走出地图"};
inline constexpr Phrase<Message, List> gets_there_early{Code::too_early,
    "the player can get to {subject} without the {keys+ and } {keys?key|keys}",
    "玩家没有钥匙 {keys} 也能到达{subject}"};
inline constexpr Phrase<Number> edge_is_open_for{
    "the edge is open along {cells} cells", "这段边界有 {cells} 格是敞开的"};
inline constexpr Phrase<Where> the_cell{"the cell {cell}", "格子 {cell}"};
inline constexpr Phrase<Where, Number> cell_and_more{
    "the cell {cell} and {more} more beside it", "格子 {cell} 和旁边的 {more} 格"};
inline constexpr Phrase<Message, Where> thing_at{"{thing} at {cell}", "{cell} 处的{thing}"};
inline constexpr Phrase<Text, Where, Message> traits_at{
    "'{traits}' at {cell}{source}", "{cell} 的 '{traits}'{source}"};
inline constexpr Phrase<Message> from_things{", from {things},", "（来自{things}）"};
inline constexpr Phrase<Where, Where> thin_wall_between{
    "the thin wall between {one} and {other}", "{one} 和 {other} 之间的薄墙"};
inline constexpr Phrase<Message> is_in_the_way{"{obstacle} is in the way", "{obstacle}挡住了去路"};
inline constexpr Phrase<Text> its_map_is_not_reached{
    "no way leads to the map {map}", "没有路通向地图 {map}"};
inline constexpr Phrase<> nothing_is_near{"no cell near it can be reached", "它附近的格子都到不了"};
inline constexpr Phrase<Number, Message> same_cause{
    "{count:more finding} {count?has|have} the same cause: {cells}",
    "同样的原因还造成了 {count} 处问题：{cells}"};
inline constexpr Phrase<Message, Number, Option> largest_traps{
    "{verdict}; showing only the largest {traps:trap} (raise {max_traps} to see more)",
    "{verdict}；只显示最大的 {traps} 个陷阱（要看更多，请提高 {max_traps}）"};
inline constexpr Phrase<Message, Number, Option> largest_breaches{
    "{verdict}; showing only the largest {count} (raise {max_traps} to see more)",
    "{verdict}；只显示最大的 {count} 个（要看更多，请提高 {max_traps}）"};
inline constexpr Phrase<Text> some_breaches{
    "the check reports the finding '{code}'", "检查会报告问题 '{code}'"};

// What is allowed or known
inline constexpr Phrase<Number> findings_as_allowed{
    "{count:finding} {count?is|are} allowed", "{count} 个问题算作允许的"};
inline constexpr Phrase<Message> traps_unknown{
    "{verdict}, so mazelint does not look for traps", "{verdict}，所以不查找陷阱"};

inline constexpr Phrase<Where> at_cell{" at {cell}", "（{cell}）"};
inline constexpr Phrase<Text, Message> idle_finding{Code::unused_allow,
    "[[allow]] accepts the finding '{code}'{cell}, but the map has no such finding; if it is corrected, delete the entry",
    "[[allow]] 允许了问题 '{code}'{cell}，但地图里并没有这个问题；如果已经修好，请删掉这个条目"};
inline constexpr Phrase<> expected_finding{Code::bad_config,
    "expected the code of a finding, as in { code = \"unreachable\", at = [4, 3] }",
    "应为问题的代码，例如 { code = \"unreachable\", at = [4, 3] }"};
inline constexpr Phrase<> expected_edges{Code::bad_config,
    "expected edges = \"open\" or \"closed\"", "应为 edges = \"open\" 或 \"closed\""};
inline constexpr Phrase<> empty_needs_layer{Code::bad_config,
    "a rule with 'empty = true' must have a 'layer', and its only other condition may be 'file'",
    "带有 'empty = true' 的规则必须有 'layer'，此外只能再有 'file' 这一个条件"};
inline constexpr Phrase<Number, Where, Where> new_ways_in{
    "{count:way} into this trap {count?is|are} new, such as the move from {from} to {to}; the others are already accepted",
    "这个陷阱有 {count} 个入口是新的，例如从 {from} 到 {to}；其余的已经接受过了"};
inline constexpr Phrase<Text> no_longer_reached{Code::unreached_map,
    "the player can no longer reach the map {map}", "玩家现在到不了地图 {map} 了"};
inline constexpr Phrase<Number, Text> entries_mended{Code::mended,
    "{count} {count?entry|entries} of {file} {count?is|are} no longer needed, because the finding or the map is gone; write the baseline again to remove {count?it|them}",
    "{file} 里有 {count} 个条目已经不需要了，因为对应的问题或地图已不存在；重新写一次基线即可去掉"};
inline constexpr Phrase<> not_a_baseline{Code::bad_baseline,
    "this is not a baseline file, since its first line is not 'mazelint baseline 1'",
    "这不是基线文件：第一行必须是 'mazelint baseline 1'"};
inline constexpr Phrase<> later_baseline{Code::bad_baseline,
    "this baseline was written by a newer mazelint; update mazelint to read it",
    "这个基线文件是更新版本的 mazelint 写的；请升级 mazelint 后再读取"};
inline constexpr Phrase<Message> damaged_baseline{Code::bad_baseline,
    "the baseline is damaged: {fault}", "基线文件已损坏：{fault}"};
inline constexpr Phrase<> no_baseline_entry{
    "this line is not a complete entry; it may be left over from a merge conflict",
    "这一行不是一个完整的条目；它可能是合并冲突留下的"};
inline constexpr Phrase<Name> bad_baseline_field{
    "the field {field} of this entry is unknown, missing or wrong",
    "这个条目的字段 {field} 未知、缺失或有误"};

// Fixes
inline constexpr Phrase<Number, Where> exit_is_buried{Code::buried_exit,
    "the {is_goal?goal|warp} at {cell} lies on a wall, so the player cannot step onto it; the fix opens that wall",
    "{cell} 的{is_goal?终点|传送点}在墙上，所以玩家走不上去；修改方案会打通这堵墙"};
inline constexpr Phrase<Where> door_is_skipped{Code::door_skipped,
    "after these edits, the player can win without going through the door at {cell}; mazelint found no fix in which that door is still needed",
    "修改之后，玩家不经过 {cell} 的门也能获胜；没有找到能让这扇门仍是必经之路的修改"};

// clang-format on
}  // namespace mazelint::detail::say
