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
inline constexpr Phrase<> to_raise_limit{"to raise it, use", "要提高上限，请使用"};
inline constexpr Phrase<> to_add_glyphs{"to add others, use", "要添加其他字符，请使用"};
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
    "the map is {width} wide and {height} high; expected at least one cell",
    "地图宽 {width}、高 {height}；至少要有一格"};
inline constexpr Phrase<Number, Number, Number> too_many_cells{Code::too_large,
    "the map is {width} wide and {height} high; the limit is {limit} cells",
    "地图宽 {width}、高 {height}；上限是 {limit} 格"};
inline constexpr Phrase<Number, Number, Number> too_long_a_side{Code::too_large,
    "the map is {width} wide and {height} high; a side may have {limit} cells at most",
    "地图宽 {width}、高 {height}；每边最多 {limit} 格"};
inline constexpr Phrase<Number, Number> unlike_first_row{Code::bad_row,
    "the row has {cells:cell}; the first has {width}",
    "这一行有 {cells} 格，而第一行有 {width} 格"};
inline constexpr Phrase<Name> not_in_legend{Code::unknown_glyph,
    "the glyph {glyph} is not in the legend", "图例里没有字符 {glyph}"};
inline constexpr Phrase<Text, Where> number_not_in_legend{Code::unknown_glyph,
    "the value {number} at {cell} is not in the legend", "图例里没有 {cell} 的值 {number}"};
inline constexpr Phrase<Number, Where> end_off_array{Code::off_map,
    "the {is_start?start|goal} {cell} is off the map; a cell is [x, y], with the column first",
    "{is_start?起点|终点} {cell} 在地图之外；格子写作 [x, y]，列号在前"};
inline constexpr Phrase<Number, Where> end_on_array_wall{Code::on_wall,
    "the {is_start?start|goal} {cell} is on a wall; a cell is [x, y], with the column first",
    "{is_start?起点|终点} {cell} 在墙上；格子写作 [x, y]，列号在前"};
inline constexpr Phrase<Number, Number> wrong_tile_count{Code::bad_size,
    "got {tiles:tile} for {cells:cell}", "有 {cells} 格，却给了 {tiles} 个图块"};
inline constexpr Phrase<> too_many_glyphs{Code::too_many_glyphs,
    "a legend may have at most 127 glyphs outside ASCII", "图例最多只能有 127 个非 ASCII 字符"};
inline constexpr Phrase<> no_tiles{Code::no_tiles,
    "the maze was read without its tiles", "读取这个迷宫时没有保留图块"};
inline constexpr Phrase<Where, Where, Where> off_the_map{Code::off_map,
    "{cell} is off the map, whose cells [x, y] run from {first} to {last}",
    "{cell} 在地图之外，格子 [x, y] 的范围是 {first} 到 {last}"};
inline constexpr Phrase<Name, Where> illegal_move{Code::bad_route,
    "the route's move {move} from {cell} is not legal",
    "路线中从 {cell} 出发的 {move} 这一步走不通"};

// Traits
inline constexpr Phrase<> thin_walls{"thin walls", "薄墙"};
inline constexpr Phrase<> no_traits{"no traits", "没有特性"};
inline constexpr Phrase<Name> no_direction{Code::bad_trait,
    "{word} is no direction; expected up, down, left or right",
    "{word} 不是方向；应为 up、down、left 或 right"};
inline constexpr Phrase<Name, Message> unknown_trait{Code::bad_trait,
    "unknown trait {trait}{suggestion}", "未知的特性 {trait}{suggestion}"};
inline constexpr Phrase<Name> trait_takes_no_value{Code::bad_trait,
    "the trait {trait} takes no value", "特性 {trait} 不带值"};
inline constexpr Phrase<Text> trait_needs_value{Code::bad_trait,
    "the trait '{trait}' needs a value, as in {trait}=...",
    "特性 '{trait}' 需要一个值，写作 {trait}=..."};
inline constexpr Phrase<Name> open_quote{Code::bad_trait,
    "a quote is never closed in {traits}", "{traits} 里有一个引号没有闭合"};
inline constexpr Phrase<Name> key_is_spent{Code::bad_trait,
    "the key {key} is spent by a lock, so no door, barrier, toggle, drop or after can use it",
    "钥匙 {key} 会被锁消耗，所以不能再用于 door、barrier、toggle、drop 或 after"};
inline constexpr Phrase<Where, Name> teleporter_without_target{Code::bad_teleport,
    "the teleporter at {cell} leads to {name}, but no cell has that name",
    "{cell} 的传送器通向 {name}，但没有格子叫这个名字"};
inline constexpr Phrase<Where, Name, Number> teleporter_with_targets{Code::bad_teleport,
    "the teleporter at {cell} leads to {name}, but {count} cells have that name; expected one",
    "{cell} 的传送器通向 {name}，但有 {count} 个格子叫这个名字；应当只有一个"};
inline constexpr Phrase<Where, Name, Where> teleporter_into_wall{Code::bad_teleport,
    "the teleporter at {cell} leads to {name}, but the cell of that name, {target}, is a wall",
    "{cell} 的传送器通向 {name}，但叫这个名字的格子 {target} 是墙"};
inline constexpr Phrase<Where> teleporting_goal{Code::bad_teleport,
    "the goal at {cell} is also a teleporter, so the player could not rest on it",
    "{cell} 的终点同时是传送器，玩家无法停在上面"};

// Worlds
inline constexpr Phrase<> empty_world{Code::no_map, "the world has no map", "这个世界里没有地图"};
inline constexpr Phrase<Number, Number> world_too_large{Code::too_large,
    "the world's maps have {cells} cells in all; the limit is {limit}",
    "这个世界的地图共有 {cells} 格；上限是 {limit} 格"};
inline constexpr Phrase<Where> on_no_map{Code::off_map,
    "{cell} is on no map of the world", "{cell} 不在这个世界的任何地图上"};
inline constexpr Phrase<Number> fewer_maps{Code::off_map,
    "the world has only {maps:map}", "这个世界只有 {maps} 张地图"};
inline constexpr Phrase<Name> no_such_map{Code::no_such_place,
    "there is no map {map}", "没有名为 {map} 的地图"};
inline constexpr Phrase<Name, Name, Name> ambiguous_map{Code::ambiguous_map,
    "{name} could be the map {first} or {second}; give its folder too",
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
    "the warp at {cell} leads to {address}, but that is a wall; took it as floor that can only be left",
    "{cell} 的传送点通向 {address}，但那里是墙；已把它当作只出不进的地面"};
inline constexpr Phrase<> world_without_start{Code::no_start,
    "no map has a start", "没有哪张地图有起点"};
inline constexpr Phrase<> name_a_player{
    "name an object 'Player', or use", "请把一个对象命名为 'Player'，或使用"};
inline constexpr Phrase<Number> starts_as_goals{Code::starts_as_goals,
    "the {is_world?world|level} has no goal, so this checks that the player can always get back to a start",
    "{is_world?这个世界|这一关}没有终点，所以检查的是玩家是否总能回到起点"};
inline constexpr Phrase<Number, Number, Name, Name> several_ends{Code::several_ends,
    "took the {are_starts?starts|goals} of {count} maps, among them {first} and {second}, as the whole game's",
    "已把 {count} 张地图（包括 {first} 和 {second}）的{are_starts?起点|终点}都算作整个游戏的"};
inline constexpr Phrase<> to_say_which{"to say which is, use", "要指明是哪一个，请使用"};

// Searching and fixing
inline constexpr Phrase<Name> no_such_key{Code::bad_value,
    "the maze has no key called {key}", "迷宫里没有名为 {key} 的钥匙"};
inline constexpr Phrase<Message, Message> its_keys_are{
    "{fault}; its keys are {keys}", "{fault}；它的钥匙有 {keys}"};
inline constexpr Phrase<> foreign_player{Code::bad_value,
    "that player was saved in another maze", "这个玩家是在另一个迷宫里保存的"};
inline constexpr Phrase<> maze_without_start{Code::no_start,
    "the maze has no start", "迷宫没有起点"};
inline constexpr Phrase<> maze_without_goal{Code::no_goal, "the maze has no goal", "迷宫没有终点"};

inline constexpr Phrase<Number> no_room_to_fix{Code::too_large,
    "the search for a fix has room for {states} cells or states, and this needs more",
    "搜索修改方案时最多能容纳 {states} 个格子或状态，而这里需要更多"};
inline constexpr Phrase<Where> cannot_close_target{Code::bad_edit,
    "a link leads to {cell}, so it cannot be closed", "有连接通向 {cell}，所以不能把它封上"};
inline constexpr Phrase<Where> cannot_close{Code::bad_edit,
    "a side, start or goal cannot be closed, as at {cell}",
    "格子的边、起点和终点都不能封上，例如 {cell}"};
inline constexpr Phrase<Name> no_height{Code::bad_trait,
    "a height must be a whole number, and not {value}", "高度必须是整数，不能是 {value}"};

inline constexpr Phrase<Number, Message> too_many_key_sets{Code::too_many_key_sets,
    "the player can hold more than {limit:different set} of keys{culprits}",
    "玩家可能持有的钥匙组合超过了 {limit} 种{culprits}"};
inline constexpr Phrase<Number, Number, Message> key_sets_need_memory{Code::too_many_key_sets,
    "the player can hold at least {sets} different sets of keys, and finding a shortest way among them needs more than {mebibytes} MiB{culprits}",
    "玩家可能持有的钥匙组合至少有 {sets} 种，在其中寻找最短路径需要超过 {mebibytes} MiB 内存{culprits}"};
inline constexpr Phrase<Number, Number> too_hard{Code::too_many_key_sets,
    "this game, with {keys} keys, switches and locks, is too hard to search within the limit of {mebibytes} MiB, which also limits the work",
    "这个游戏有 {keys} 个钥匙、开关和锁，无法在 {mebibytes} MiB 的限制（它同时限制计算量）之内搜索完"};
inline constexpr Phrase<Where, Number> ring_has_too_many_keys{Code::too_many_keys,
    "the ring of conveyors or spinners at {cell} depends on more than {most} keys, switches and locks",
    "{cell} 处由传送带或旋转格围成的环涉及的钥匙、开关和锁超过了 {most} 个"};
inline constexpr Phrase<List> keys_multiply{
    "; these keys multiply the sets, since they can be taken in any order: {keys}",
    "；下面这些钥匙可以按任意顺序拿，使组合成倍增加：{keys}"};
inline constexpr Phrase<Number, Number> no_fix_nearby{Code::too_large,
    "the game has more than the {states} cells or states that a search for a fix has room for, and {is_solvable?no edits near its traps make it clean|it has no trap to work near}",
    "这个游戏超过了搜索修改方案时能容纳的 {states} 个格子或状态，而且{is_solvable?只改陷阱附近无法修好它|它没有可以就近处理的陷阱}"};
inline constexpr Phrase<> cannot_fix_traits{Code::bad_edit,
    "fix cannot edit a game that has water, or a warp on the action key",
    "fix 不能修改带有水面或动作键传送的游戏"};

inline constexpr Phrase<> to_search_all{"to search them all, raise", "要全部搜索，请提高"};
inline constexpr Phrase<Text> no_way_back{Code::no_such_place,
    "no warp of {map} leads back", "{map} 里没有通回来的传送点"};
inline constexpr Phrase<Text> map_lacks_pixels{Code::no_such_place,
    "{map} is from no editor, so it has no pixels", "{map} 不是编辑器做的地图，没有像素坐标"};

// clang-format on
}  // namespace mazelint::detail::say
