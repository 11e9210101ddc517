#pragma once

// What the core says: of mazes, traits, worlds and searches.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

// Parts of any sentence
inline constexpr Phrase<Message, Message> both{"{first} and {second}", "{first}，并{second}"};
inline constexpr Phrase<List> list{"{items}", "{items}"};
inline constexpr Phrase<List, Number> list_and_more{
    "{items} and {more} more", "{items} 及另外 {more} 个"};
inline constexpr Phrase<Name> suggestion{"; did you mean {word}?", "；是想写 {word} 吗？"};
inline constexpr Phrase<Message, Message, Text> advised{
    "{fact}; {lead} {option}", "{fact}；{lead} {option}"};
inline constexpr Phrase<> use{"use", "请使用"};
inline constexpr Phrase<> to_raise_limit{"to raise the limit, use", "要提高上限，请使用"};
inline constexpr Phrase<> to_add_glyphs{
    "to say what another character means, use", "要说明其他字符的含义，请使用"};
inline constexpr Phrase<> if_wrong{"if that is wrong, use", "如果不对，请使用"};
inline constexpr Phrase<> choose_another{"choose another with", "要另选一个，请使用"};
inline constexpr Phrase<> mark_or_give{"mark one, or give it with", "请标出一个，或使用"};
inline constexpr Phrase<> out_of_memory{Code::out_of_memory, "out of memory", "内存不足"};

// The system's reasons
inline constexpr Phrase<> system_has_no_file{"No such file or directory", "没有这个文件或文件夹"};
inline constexpr Phrase<> system_denies{"Permission denied", "没有权限"};
inline constexpr Phrase<> system_has_no_folder{"Not a directory", "路径中有一段不是文件夹"};
inline constexpr Phrase<> system_has_no_room{"No space left on device", "磁盘已满"};

// Building a maze
inline constexpr Phrase<Number, Number> no_cells{Code::bad_size,
    "the map is {width} wide and {height} high, but it needs at least one cell",
    "地图宽 {width}、高 {height}，但地图至少要有一格"};
inline constexpr Phrase<Number, Number, Number> too_many_cells{Code::too_large,
    "the map is {width} wide and {height} high; the limit is {limit} cells",
    "地图宽 {width}、高 {height}；上限是 {limit} 格"};
inline constexpr Phrase<Number, Number, Number> too_long_a_side{Code::too_large,
    "the map is {width} wide and {height} high; a side may have {limit} cells at most",
    "地图宽 {width}、高 {height}；每边最多 {limit} 格"};
inline constexpr Phrase<Number, Number> unlike_first_row{Code::bad_row,
    "this row has {cells:cell}, but the first row has {width}",
    "这一行有 {cells} 格，而第一行有 {width} 格"};
inline constexpr Phrase<Name> not_in_legend{Code::unknown_glyph,
    "the legend does not say what the character {glyph} means", "图例没有说明字符 {glyph} 的含义"};
inline constexpr Phrase<Text, Where> number_not_in_legend{Code::unknown_glyph,
    "the value {number} at {cell} is not in the legend", "图例里没有 {cell} 的值 {number}"};
inline constexpr Phrase<Number, Where> end_off_array{Code::off_map,
    "the {is_start?start|goal} {cell} is off the map; a cell is [x, y], with the column first",
    "{is_start?起点|终点} {cell} 在地图之外；格子写作 [x, y]，列号在前"};
inline constexpr Phrase<Number, Where> end_on_array_wall{Code::on_wall,
    "the {is_start?start|goal} {cell} is on a wall; a cell is [x, y], with the column first",
    "{is_start?起点|终点} {cell} 在墙上；格子写作 [x, y]，列号在前"};
inline constexpr Phrase<Number, Number> wrong_tile_count{Code::bad_size,
    "{tiles:tile} {tiles?was|were} given, but the map has {cells:cell}",
    "地图有 {cells} 格，却给了 {tiles} 个图块"};
inline constexpr Phrase<> too_many_glyphs{Code::too_many_glyphs,
    "a legend may have at most 127 characters that are not ASCII",
    "图例最多只能有 127 个非 ASCII 字符"};
inline constexpr Phrase<> no_tiles{Code::no_tiles,
    "the maze was read without its tiles", "读取这个迷宫时没有保留图块"};
inline constexpr Phrase<Where, Where, Where> off_the_map{Code::off_map,
    "{cell} is off the map, whose cells [x, y] run from {first} to {last}",
    "{cell} 在地图之外，格子 [x, y] 的范围是 {first} 到 {last}"};
inline constexpr Phrase<Name, Where> illegal_move{Code::bad_route,
    "the route has the move {move} at {cell}, but the player cannot make that move",
    "路线中从 {cell} 出发的 {move} 这一步走不通"};

// Traits
inline constexpr Phrase<> thin_walls{"thin walls", "薄墙"};
inline constexpr Phrase<> no_traits{"no traits", "没有特性"};
inline constexpr Phrase<Name> no_direction{Code::bad_trait,
    "{word} is not a direction; write up, down, left or right",
    "{word} 不是方向；请写 up、down、left 或 right"};
inline constexpr Phrase<Name, Message> unknown_trait{Code::bad_trait,
    "unknown trait {trait}{suggestion}", "未知的特性 {trait}{suggestion}"};
inline constexpr Phrase<Name> trait_takes_no_value{Code::bad_trait,
    "the trait {trait} takes no value", "特性 {trait} 不带值"};
inline constexpr Phrase<Text> trait_needs_value{Code::bad_trait,
    "the trait '{trait}' needs a value, as in {trait}=...",
    "特性 '{trait}' 需要一个值，写作 {trait}=..."};
inline constexpr Phrase<> when_without_warp{Code::bad_trait,
    "the trait 'warp_when' must be written together with its warp, as in 'warp=town:4,3 warp_when=down'",
    "特性 'warp_when' 必须和它的 warp 写在一起，例如 'warp=town:4,3 warp_when=down'"};
inline constexpr Phrase<Name> comma_before_trait{Code::bad_trait,
    "{trait} comes after a comma; take away the comma if it is a trait, or the space if it is the name of a key",
    "{trait} 前面有一个逗号；如果它是特性，请去掉逗号；如果它是钥匙的名字，请去掉空格"};
inline constexpr Phrase<Name> open_quote{Code::bad_trait,
    "a quote is never closed in {traits}", "{traits} 里有一个引号没有闭合"};
inline constexpr Phrase<Name> key_is_spent{Code::bad_trait,
    "the key {key} is used up when it opens a lock, so a door, barrier, toggle, drop or after cannot use it too; give that a key with another name",
    "钥匙 {key} 开锁时会被消耗，所以不能再用于 door、barrier、toggle、drop 或 after；请为它们换一把别的名字的钥匙"};
inline constexpr Phrase<Where, Name> teleporter_without_target{Code::bad_teleport,
    "the teleporter at {cell} leads to {name}, but no cell has that name",
    "{cell} 的传送器通向 {name}，但没有格子叫这个名字"};
inline constexpr Phrase<Where, Name, Number> teleporter_with_targets{Code::bad_teleport,
    "the teleporter at {cell} leads to {name}, but {count} cells have that name; give the name to only one",
    "{cell} 的传送器通向 {name}，但有 {count} 个格子叫这个名字；请只保留一个"};
inline constexpr Phrase<Where, Name, Where> teleporter_into_wall{Code::bad_teleport,
    "the teleporter at {cell} leads to {name}, but the cell of that name, {target}, is a wall",
    "{cell} 的传送器通向 {name}，但叫这个名字的格子 {target} 是墙"};
inline constexpr Phrase<Where> teleporting_goal{Code::bad_teleport,
    "the goal at {cell} is also a teleporter, so the player can never stop on it; put the goal where the teleporter leads",
    "{cell} 的终点同时是传送器，玩家永远无法停在上面；请把终点放到传送器通向的位置"};

// Worlds
inline constexpr Phrase<> empty_world{Code::no_map, "the world has no map", "这个世界里没有地图"};
inline constexpr Phrase<Number, Number> world_too_large{Code::too_large,
    "the world's maps have {cells} cells in all; the limit is {limit}",
    "这个世界的地图共有 {cells} 格；上限是 {limit} 格"};
inline constexpr Phrase<Where> on_no_map{Code::off_map,
    "{cell} is not on any map of the world", "{cell} 不在这个世界的任何地图上"};
inline constexpr Phrase<Number> fewer_maps{Code::off_map,
    "the world has only {maps:map}", "这个世界只有 {maps} 张地图"};
inline constexpr Phrase<Name> no_such_map{Code::no_such_place,
    "there is no map {map}", "没有名为 {map} 的地图"};
inline constexpr Phrase<Name> map_is_excluded{Code::no_such_place,
    "the map {map} is excluded from the check", "地图 {map} 已被排除在检查之外"};
inline constexpr Phrase<Name, Name, Name> ambiguous_map{Code::ambiguous_map,
    "{name} could be the map {first} or {second}; write its folder too",
    "{name} 可能指地图 {first}，也可能指 {second}；请把文件夹也写上"};
inline constexpr Phrase<Name, Where, Where> cells_run{Code::off_map,
    "the cells of {map} run from {first} to {last}", "{map} 的格子范围是 {first} 到 {last}"};
inline constexpr Phrase<Name> map_lacks_start{Code::no_such_place,
    "{map} has no start", "{map} 没有起点"};
inline constexpr Phrase<Name, Name> no_cell_named{Code::no_such_place,
    "{map} has no cell named {name}", "{map} 里没有名为 {name} 的格子"};
inline constexpr Phrase<Name, Number, Name> many_cells_named{Code::no_such_place,
    "{map} has {count} cells named {name}", "{map} 里有 {count} 个名为 {name} 的格子"};
inline constexpr Phrase<> that_is_a_wall{Code::on_wall, "that is a wall", "那里是墙"};
inline constexpr Phrase<Number, Name, Message> bad_world_end{
    "the {is_start?start|goal} is {address}, but {fault}",
    "{is_start?起点|终点}是 {address}，但{fault}"};
inline constexpr Phrase<Where, Name, Message> ambiguous_warp{
    "the warp at {cell} leads to {address}, but {fault}",
    "{cell} 的传送点通向 {address}，但{fault}"};
inline constexpr Phrase<Where, Name, Message> warp_without_target{Code::warp_no_target,
    "the warp at {cell} leads to {address}, but {fault}",
    "{cell} 的传送点通向 {address}，但{fault}"};
inline constexpr Phrase<Where, Name, Message> warp_off_map{Code::warp_off_map,
    "the warp at {cell} leads to {address}, but {fault}",
    "{cell} 的传送点通向 {address}，但{fault}"};
inline constexpr Phrase<Where, Name> warp_into_wall{Code::warp_into_wall,
    "the warp at {cell} leads to {address}, which is a wall; mazelint assumes that the player can step off that wall, but not back onto it",
    "{cell} 的传送点通向 {address}，但那里是墙；mazelint 假定玩家能从这堵墙上走下来，但不能再走回去"};
inline constexpr Phrase<> world_without_start{Code::no_start,
    "no map has a start", "没有哪张地图有起点"};
inline constexpr Phrase<> name_a_player{
    "name an object 'Player', or use", "请把一个对象命名为 'Player'，或使用"};
inline constexpr Phrase<Number> starts_as_goals{Code::starts_as_goals,
    "the {is_world?world|level} has no goal, so this checks that the player can always get back to a start",
    "{is_world?这个世界|这一关}没有终点，所以检查的是玩家是否总能回到起点"};
inline constexpr Phrase<Number, Number, Name, Name> several_ends{Code::several_ends,
    "the {are_starts?starts|goals} of {count} maps, including {first} and {second}, all count as {are_starts?starts|goals} of the whole game",
    "{count} 张地图（包括 {first} 和 {second}）的{are_starts?起点|终点}都被算作了整个游戏的{are_starts?起点|终点}"};
inline constexpr Phrase<> to_say_which{"to name the real one, use", "要指明真正的那一个，请使用"};

// Searching and fixing
inline constexpr Phrase<Name> no_such_key{Code::bad_value,
    "the maze has no key called {key}", "迷宫里没有名为 {key} 的钥匙"};
inline constexpr Phrase<Message, Message> its_keys_are{
    "{fault}; its keys are {keys}", "{fault}；它的钥匙有{keys}"};
inline constexpr Phrase<> foreign_player{Code::bad_value,
    "that player was saved in another maze", "这个玩家是在另一个迷宫里保存的"};
inline constexpr Phrase<> maze_without_start{Code::no_start,
    "the maze has no start", "迷宫没有起点"};
inline constexpr Phrase<> maze_without_goal{Code::no_goal, "the maze has no goal", "迷宫没有终点"};

inline constexpr Phrase<Number> no_room_to_fix{Code::too_large,
    "this map is too large to fix, since the search has memory for only {states} cells or game states",
    "这张地图太大，无法修复：搜索所用的内存只够容纳 {states} 个格子或游戏状态"};
inline constexpr Phrase<Where> cannot_close_target{Code::bad_edit,
    "a warp leads to {cell}, so that cell cannot become a wall",
    "有传送点通向 {cell}，所以这一格不能变成墙"};
inline constexpr Phrase<Where> cannot_close{Code::bad_edit,
    "the edit at {cell} cannot be made, since a start, a goal or the side of a cell cannot become a wall",
    "无法修改 {cell}：起点、终点和格子的边都不能变成墙"};
inline constexpr Phrase<Name> no_height{Code::bad_trait,
    "a height must be a whole number, and not {value}", "高度必须是整数，不能是 {value}"};

inline constexpr Phrase<Number, Message> too_many_key_sets{Code::too_many_key_sets,
    "the player can hold more than {limit:different combination} of keys{culprits}",
    "玩家可能持有的钥匙组合超过了 {limit} 种{culprits}"};
inline constexpr Phrase<Number, Number, Message> key_sets_need_memory{Code::too_many_key_sets,
    "the player can hold at least {sets} different combinations of keys, and searching them for the shortest route needs more than {mebibytes} MiB of memory{culprits}",
    "玩家可能持有的钥匙组合至少有 {sets} 种，在其中寻找最短路径需要超过 {mebibytes} MiB 内存{culprits}"};
inline constexpr Phrase<Number, Number> too_hard{Code::too_many_key_sets,
    "this game has {keys} keys, switches and locks, and they combine in too many ways to search with {mebibytes} MiB of memory (that limit also sets how long the search may go on)",
    "这个游戏有 {keys} 个钥匙、开关和锁，它们的组合太多，用 {mebibytes} MiB 内存搜索不完（这个上限也决定了搜索能进行多久）"};
inline constexpr Phrase<Where, Number> ring_has_too_many_keys{Code::too_many_keys,
    "the ring of conveyors or spinners at {cell} depends on more than {most} keys, switches and locks",
    "{cell} 处由传送带或旋转格围成的环涉及的钥匙、开关和锁超过了 {most} 个"};
inline constexpr Phrase<List> keys_multiply{
    "; there are so many because the player can pick up these keys in any order: {keys}",
    "；组合这么多，是因为下面这些钥匙可以按任意顺序拿：{keys}"};
inline constexpr Phrase<Number, Number> no_fix_nearby{Code::too_large,
    "the game is too large to fix as a whole, since the search has memory for only {states} cells or game states, and {is_solvable?edits near its traps are not enough to remove them|it is unsolvable, so the search cannot be narrowed to the cells near a trap}",
    "这个游戏太大，无法整体修复：搜索所用的内存只够容纳 {states} 个格子或游戏状态，而且{is_solvable?只改陷阱附近不足以消除陷阱|它是无解的，无法把搜索缩小到陷阱附近}"};
inline constexpr Phrase<> cannot_fix_traits{Code::bad_edit,
    "'mazelint fix' cannot edit a game that has water, or a warp that the player uses with the action key; use 'mazelint check', and edit the map by hand",
    "'mazelint fix' 不能修改带有水面或按动作键触发的传送点的游戏；请使用 'mazelint check'，再手动修改地图"};

inline constexpr Phrase<> to_search_all{"to search them all, raise", "要全部搜索，请提高"};
inline constexpr Phrase<Text> no_way_back{Code::no_such_place,
    "no warp of {map} leads back", "{map} 里没有通回来的传送点"};
inline constexpr Phrase<Text> map_lacks_pixels{Code::no_such_place,
    "{map} was not made in Tiled or LDtk, so a place in it cannot be given in pixels",
    "{map} 不是用 Tiled 或 LDtk 做的，所以不能用像素坐标指定其中的位置"};

// clang-format on
}  // namespace mazelint::detail::say
