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
inline constexpr Phrase<Where> the_cell{"the cell {cell}", "{cell} 这一格"};
inline constexpr Phrase<Where, Number> cell_and_more{
    "the cell {cell} and {more} more beside it", "{cell} 和旁边的 {more} 格"};
inline constexpr Phrase<Message, Where> thing_at{"{thing} at {cell}", "{cell} 处的 {thing}"};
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
    "the same cause gives {count} more: {cells}", "同样的原因还造成了 {count} 处问题：{cells}"};
inline constexpr Phrase<Message, Number, Option> largest_traps{
    "{verdict}; showing the largest {traps:trap} ({max_traps})",
    "{verdict}；只显示最大的 {traps} 个陷阱（{max_traps}）"};
inline constexpr Phrase<Message, Number, Option> largest_breaches{
    "{verdict}; showing the largest {count} ({max_traps})",
    "{verdict}；只显示最大的 {count} 个（{max_traps}）"};
inline constexpr Phrase<Text> some_breaches{
    "the check finds {code} cells", "检查发现了 {code} 的格子"};

// What is allowed or known
inline constexpr Phrase<Number> findings_as_allowed{
    "{count:finding} as allowed", "{count} 个问题算作允许的"};
inline constexpr Phrase<Message> traps_unknown{
    "{verdict}, so traps are not looked for", "{verdict}，所以不查找陷阱"};

inline constexpr Phrase<Where> at_cell{" at {cell}", "（{cell}）"};
inline constexpr Phrase<Text, Message> idle_finding{Code::unused_allow,
    "[[allow]] accepts a finding {code}{cell}, but there is none",
    "[[allow]] 允许了问题 {code}{cell}，但并没有这个问题"};
inline constexpr Phrase<> expected_finding{Code::bad_config,
    "expected the code of a finding, as in { code = \"unreachable\", at = [4, 3] }",
    "应为问题的代码，例如 { code = \"unreachable\", at = [4, 3] }"};
inline constexpr Phrase<> expected_edges{Code::bad_config,
    "expected edges = \"open\" or \"closed\"", "应为 edges = \"open\" 或 \"closed\""};
inline constexpr Phrase<> empty_needs_layer{Code::bad_config,
    "empty = true needs a layer, and takes no other condition but file",
    "empty = true 需要 layer，而且除 file 之外不能再有别的条件"};
inline constexpr Phrase<Number, Where, Where> new_ways_in{
    "{count:way} in {count?is|are} new, such as the move from {from} to {to}; the others are known",
    "有 {count} 个入口是新的，例如从 {from} 到 {to}；其余的是已知的"};
inline constexpr Phrase<Text> no_longer_reached{Code::unreached_map,
    "the player can no longer reach the map {map}", "玩家现在到不了地图 {map} 了"};
inline constexpr Phrase<Number, Text> entries_mended{Code::mended,
    "{count} {count?entry|entries} of {file} {count?is|are} mended or gone; write the baseline again to drop {count?it|them}",
    "{file} 里有 {count} 个条目已经修好或不存在了；重新写一次基线即可去掉"};
inline constexpr Phrase<> not_a_baseline{Code::bad_baseline,
    "this is no baseline: its first line must be 'mazelint baseline 1'",
    "这不是基线文件：第一行必须是 'mazelint baseline 1'"};
inline constexpr Phrase<> later_baseline{Code::bad_baseline,
    "this baseline is of a version that only a later mazelint can read",
    "这个基线文件的版本需要更新的 mazelint 才能读取"};
inline constexpr Phrase<Message> damaged_baseline{Code::bad_baseline,
    "the baseline is damaged: {fault}", "基线文件已损坏：{fault}"};
inline constexpr Phrase<> no_baseline_entry{
    "this line is not one whole entry, as happens after a merge conflict",
    "这一行不是一个完整的条目，合并冲突之后常会这样"};
inline constexpr Phrase<Name> bad_baseline_field{
    "the field {field} of this entry is unknown, missing or wrong",
    "这个条目的字段 {field} 未知、缺失或有误"};

// Fixes
inline constexpr Phrase<Number, Where> exit_is_buried{Code::buried_exit,
    "the cause is the {is_goal?goal|warp} at {cell}, which lies on a wall; the fix opens that wall",
    "原因是 {cell} 的{is_goal?终点|传送点}在墙上；修改方案会打通这堵墙"};
inline constexpr Phrase<Where> door_is_skipped{Code::door_skipped,
    "after these edits the player can win without the door at {cell}; no fix was found that keeps it needed",
    "修改之后，玩家不经过 {cell} 的门也能获胜；没有找到能让这扇门仍是必经之路的修改"};

// clang-format on
}  // namespace mazelint::detail::say
