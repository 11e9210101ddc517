#pragma once

// Porymap projects.

#include "catalogue/editors.hpp"

namespace mazelint::detail::say {
// clang-format off

// Reading
inline constexpr Phrase<> the_project_file{
    "the project's file",
    "项目文件"};
inline constexpr Phrase<> enum_never_ends{Code::bad_header,
    "this enum has no closing brace, so the header may be cut off",
    "这个枚举没有右花括号，头文件可能不完整"};
inline constexpr Phrase<Name, Number> constant_not_understood{Code::bad_header,
    "cannot work out {name} as a number from 0 to {most}; define it only once, using numbers, other constants and simple arithmetic, and do not let an #if choose its value",
    "无法把 {name} 算成 0 到 {most} 之间的数；请只定义一次，只用数字、其他常量和简单的运算，并且不要让 #if 决定它的值"};
inline constexpr Phrase<> no_behaviours{Code::bad_header,
    "this header names no metatile behaviour; expected constants that begin with MB_",
    "这个头文件里没有任何图块行为；应当有以 MB_ 开头的常量"};
inline constexpr Phrase<Name, Name> no_such_tileset{Code::bad_tileset,
    "a layout uses the tileset {label}, but neither {headers} nor the matching assembly file declares it",
    "有一个布局用到了图块集 {label}，但 {headers} 和对应的汇编文件都没有声明它"};
inline constexpr Phrase<Name, Name> tileset_without_files{Code::bad_tileset,
    "the metatiles or the attributes of the tileset {label} are missing from both {declarations} and the matching assembly file",
    "在 {declarations} 和对应的汇编文件里都找不到图块集 {label} 的图块或属性"};
inline constexpr Phrase<Number, Number> attributes_cut_off{Code::cut_off,
    "the file has the attributes of only {known} of the tileset's {count:metatile}, and a map uses one of the others",
    "文件里只有图块集 {count} 个图块中 {known} 个的属性，而有地图用到了其余的图块"};

inline constexpr Phrase<Name, Name> no_such_layout{Code::bad_value,
    "the map's layout is {id}, which {layouts} does not list",
    "这张地图的布局是 {id}，但 {layouts} 里没有它"};
inline constexpr Phrase<Number, Number, Number, Number> blocks_cut_off{Code::cut_off,
    "the file has {bytes:byte}, but a layout of {width} by {height} needs {wanted}",
    "文件只有 {bytes} 字节，但 {width}×{height} 的布局需要 {wanted} 字节"};
inline constexpr Phrase<> project_too_large{Code::too_large,
    "the project's maps have more cells than the limit allows",
    "项目里地图的格子总数超过了上限"};
inline constexpr Phrase<> no_heal_locations{Code::no_goal,
    "found no heal location on any map that is checked, so the player has nowhere to get back to",
    "在被检查的地图里没有找到任何回复点，玩家没有可以返回的地方"};
inline constexpr Phrase<Name, List> no_such_ability{Code::bad_value,
    "{word} is not an ability; expected one of {abilities}",
    "{word} 不是一种能力；应为以下之一：{abilities}"};
inline constexpr Phrase<> project_needs_addresses{Code::no_such_place,
    "a start or a goal in a Porymap project needs the name of its map",
    "Porymap 项目里的起点和终点需要写明地图名"};
inline constexpr Phrase<> name_the_map_too{
    "write it as MAP:X,Y, and add", "请写成 MAP:X,Y，并加上"};
inline constexpr Phrase<> project_is_a_folder{Code::unsupported_format,
    "a Porymap project is read as a whole; name its top folder, which holds data/maps/map_groups.json",
    "Porymap 项目要整个读取；请指定它的顶层文件夹，也就是包含 data/maps/map_groups.json 的那个"};
inline constexpr Phrase<Message> unknown_behaviours{Code::unknown_behaviour,
    "no function in src/metatile_behavior.c says what these behaviours do, so mazelint assumes that there is a way out wherever one of them stops the player: {names}",
    "src/metatile_behavior.c 里没有任何函数说明这些行为的作用，所以凡是它们挡住玩家的地方，mazelint 都假定有出口：{names}"};
inline constexpr Phrase<> project_is_alone{Code::unsupported_format,
    "a Porymap project is a world of its own, and cannot be joined with other maps",
    "Porymap 项目本身就是一个世界，不能再和其他地图连在一起"};
inline constexpr Phrase<> unfinished_merge{Code::bad_header,
    "this line marks a merge conflict that has not been resolved",
    "这一行标记着一个还没有解决的合并冲突"};
inline constexpr Phrase<> project_has_no_goal{Code::no_goal,
    "a Porymap project has no goal of its own, so there is no route to find",
    "Porymap 项目本身没有终点，所以无法寻路"};
inline constexpr Phrase<> name_both_ends{
    "give a start and a goal as MAP:X,Y, together with",
    "请以 MAP:X,Y 的形式给出起点和终点，并加上"};
inline constexpr Phrase<Name, Where> heal_location_off_map{Code::off_map,
    "the heal location in {id} at {cell} lies on no map",
    "{id} 里位于 {cell} 的回复点不在任何地图上"};
inline constexpr Phrase<Number, Message> maps_taken_as_safe{Code::taken_as_safe,
    "a script may change the layout of {count:map} or end the game there, so mazelint assumes that the player is safe in {count?it|them}: {maps}",
    "有 {count} 张地图的布局可能被脚本替换，或者游戏在那里结束，所以 mazelint 假定玩家在其中是安全的：{maps}"};

// What cells are
inline constexpr Phrase<> the_engine{
    "the engine's rules",
    "引擎的规则"};
inline constexpr Phrase<Text, Number, Number> block_words{
    "the behaviour {name}, collision {collision} and elevation {elevation}",
    "行为 {name}、碰撞 {collision}、高度 {elevation}"};
inline constexpr Phrase<Number, Text> object_event{
    "object {number} ({graphics})",
    "对象 {number}（{graphics}）"};
inline constexpr Phrase<Number, Text, Text> warp_event{
    "warp {index} (to warp {target} of {map})",
    "传送点 {index}（通向 {map} 的传送点 {target}）"};
inline constexpr Phrase<> new_game_start{"the start of a new game", "新游戏的起点"};
inline constexpr Phrase<> respawn_point{
    "the respawn point of a heal location", "一个回复点的重生位置"};
inline constexpr Phrase<Text> script_destination{
    "the destination of a warp in the scripts of {map}", "{map} 的脚本里一次传送的落点"};

inline constexpr Phrase<Text> no_escapes{
    "{map} allows none of Fly, Teleport, Dig and Escape Rope",
    "{map} 不能使用飞翔、瞬间移动、挖洞或离洞绳"};
inline constexpr Phrase<Text, Message> allows_escapes{
    "{map} allows {ways}, so a player who has one of those can escape",
    "{map} 可以使用{ways}，带着其中之一的玩家可以脱身"};
inline constexpr Phrase<> by_flying{
    "Fly and Teleport",
    "飞翔和瞬间移动"};
inline constexpr Phrase<> by_digging{
    "Dig and Escape Rope",
    "挖洞和离洞绳"};
inline constexpr Phrase<> by_flying_or_digging{
    "Fly, Teleport, Dig and Escape Rope",
    "飞翔、瞬间移动、挖洞和离洞绳"};

// Warps
inline constexpr Phrase<Number, Where, Message> broken_warp{
    "warp {index} at {cell} is broken: {fault}",
    "{cell} 的传送点 {index} 有问题：{fault}"};
inline constexpr Phrase<Name> no_map_with_id{Code::warp_no_target,
    "it leads to {id}, and no map has that id",
    "它通向 {id}，但没有地图用这个 id"};
inline constexpr Phrase<Number, Text, Number> no_warp_with_index{Code::warp_no_target,
    "it leads to warp {index} of {map}, which has {count:warp} (counted from 0), so the player arrives at that map's centre",
    "它通向 {map} 的传送点 {index}，但那里只有 {count} 个传送点（从 0 数起），所以玩家会落在那张地图的中央"};
inline constexpr Phrase<Number, Number> warp_at_other_elevation{Code::warp_elevation,
    "its elevation is {own}, and the player's there is {players}",
    "它的高度是 {own}，而玩家在那里的高度是 {players}"};
inline constexpr Phrase<Text> no_warp_behaviour{
    "its metatile has the behaviour {name}, which does not trigger warps",
    "它所在图块的行为是 {name}，不会触发传送"};
inline constexpr Phrase<> warp_is_solid{
    "its cell is impassable, so the player cannot step onto it", "这一格不可通行，玩家走不上去"};
inline constexpr Phrase<Text, Direction, Message> broken_connection{
    "the connection of {map} that goes {side} is broken: {fault}",
    "{map} 向{side}的连接有问题：{fault}"};
inline constexpr Phrase<Name, Text> no_warp_with_name{Code::warp_no_target,
    "it leads to the warp {name}, and no warp of {map} has that name",
    "它通向传送点 {name}，但 {map} 没有叫这个名字的传送点"};
inline constexpr Phrase<Number, Text> target_off_map{Code::warp_off_map,
    "it leads to warp {index} of {map}, which lies outside that map",
    "它通向 {map} 的传送点 {index}，但那个传送点在地图之外"};

// clang-format on
}  // namespace mazelint::detail::say
