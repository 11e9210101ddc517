#pragma once

// What is written under a picture.

#include <array>

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

/// In the order of `Symbol`.
inline constexpr auto kSymbolCaptions = std::to_array<Phrase<>>({
    {"start", "起点"},
    {"goal", "终点"},
    {"trap", "陷阱"},
    {"point of no return", "无法回头之处"},
    {"nearest to the goal", "离终点最近处"},
    {"broken", "有错误"},
    {"cannot be visited", "无法到访"},
    {"out of bounds", "越界"},
    {"reached too early", "过早到达"},
    {"edit: open", "修改：打通"},
    {"edit: close", "修改：封住"},
    {"allowed trap", "允许的陷阱"},
    {"out of reach", "到不了"},
    {"reached from the start", "从起点能到达"},
    {"leads to a goal", "能到达终点"},
    {"legal move", "可以走的方向"},
    {"may leave only this way", "只能朝此方向离开"},
    {"no entry from this side", "不能从此侧进入"},
    {"conveyor", "传送带"},
    {"ice", "冰面"},
    {"spinner", "旋转格"},
    {"ends a spin", "停止旋转"},
    {"ledge, jumped this way", "台阶，可朝此方向跳下"},
    {"height", "高度"},
    {"bridge", "桥"},
    {"water", "水面"},
    {"teleporter or warp", "传送点"},
    {"warps if left this way", "朝此方向离开时传送"},
    {"key", "钥匙"},
    {"door", "门"},
    {"barrier", "屏障"},
    {"lock", "锁"},
    {"switch", "开关"},
    {"takes the key", "收走钥匙"},
    {"to be visited", "应当到访"},
    {"off limits", "禁区"},
    {"only after the key", "拿到钥匙后才能去"}});

inline constexpr Phrase<> link_caption{"link, with a dot where it leads", "连接，圆点是它通向的位置"};
inline constexpr Phrase<> exits_caption{
    "exits: right 1, up 2, left 4, down 8", "出口：右 1、上 2、左 4、下 8"};
inline constexpr Phrase<> distances_caption{"numbers: the fewest moves", "数字：最少步数"};
inline constexpr Phrase<Number> way_in_caption{
    "{is_shortest?shortest|a} way in", "进入的{is_shortest?最短|一条}路线"};
inline constexpr Phrase<Number> shortest_caption{"shortest: {moves:move}", "最短路：{moves} 步"};
inline constexpr Phrase<Direction, Number> hand_caption{"{side} hand: {moves:move}", "{side}手：{moves} 步"};
inline constexpr Phrase<Direction, Number> stuck_hand_caption{
    "{side} hand: stuck after {moves:move}", "{side}手：走 {moves} 步后被困"};
inline constexpr Phrase<Direction> looping_hand_caption{"{side} hand: loops", "{side}手：绕圈"};

// clang-format on
}  // namespace mazelint::detail::say
