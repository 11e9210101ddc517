#pragma once

// What is said of doubts, of their readings, and of findings that are no traps.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

// What was seen in a level
inline constexpr Phrase<Message> may_be_wall{Code::doubtful_wall,
    "mazelint cannot tell whether the player is blocked by {things}",
    "mazelint 无法判断{things}会不会挡住玩家"};
inline constexpr Phrase<Name> things_in_layer{
    "the things in the layer {layer}", "图层 {layer} 里的东西"};
inline constexpr Phrase<Name> things_called{"anything called {name}", "名为 {name} 的东西"};
inline constexpr Phrase<Name, Name> things_with{
    "anything with the property {property} = {value}", "带有属性 {property} = {value} 的东西"};
inline constexpr Phrase<Name> tiles_from{"the tiles of {tileset}", "图块集 {tileset} 的图块"};
inline constexpr Phrase<Number> has_collision_shape{Code::collision_shapes,
    "some tiles have a collision shape that {is_over?covers|misses} the centre of their cell, and may block the player",
    "有些图块的碰撞形状{is_over?盖住了|没有盖住}格子的中心，可能会挡住玩家"};
inline constexpr Phrase<Message> wall_with_property{Code::wall_wins,
    "{thing} counts as a wall, but its mazelint property says otherwise",
    "{thing}算作墙，但它的 mazelint 属性说它不是墙"};
inline constexpr Phrase<Message> upper_storey{Code::storeys,
    "{thing} belongs to an upper storey (ge_charLayer), so it may not block the player on the ground",
    "{thing}属于上面的楼层（ge_charLayer），所以未必会挡住地面上的玩家"};
inline constexpr Phrase<Where, Number> partly_covered{Code::partly_covered,
    "walls cover over a third of the cell {cell}, but not its centre, so the player may or may not fit through; there {cells?is|are} {cells:such cell}",
    "墙盖住了格子 {cell} 的三分之一以上，但没有盖住它的中心，所以不知道玩家能否通过；这样的格子有 {cells} 个"};
inline constexpr Phrase<Message> may_be_start{Code::doubtful_start,
    "{thing} may be where the player starts", "{thing}可能是玩家的起点"};
inline constexpr Phrase<Message> one_of_spawns{Code::several_spawns,
    "{thing} is one of several spawn points, and may be for a monster rather than the player",
    "{thing}是几个出生点之一，可能是怪物的，而不是玩家的"};
inline constexpr Phrase<Message> like_floor{Code::unknown_value,
    "{thing} lies in a layer of walls, but its name or a property suggests floor",
    "{thing}在墙的图层里，但它的名字或属性像是地面"};
inline constexpr Phrase<Message> may_be_goal{Code::doubtful_goal,
    "{things} may be a goal", "{things}可能是终点"};
inline constexpr Phrase<Name> keyless_door{Code::keyless_door,
    "this level has a door that needs the key {key}, but that key is not in the level",
    "这个关卡有一扇需要钥匙 {key} 的门，却没有这把钥匙"};
inline constexpr Phrase<Number, Name> keyless_doors{Code::keyless_door,
    "the doors of this level need {keys:key} that {keys?is|are} not in the level, such as {key}",
    "这个关卡有 {keys} 种门的钥匙不在关卡里，例如 {key}"};

inline constexpr Phrase<> if_brought{
    "if the player brings it from another level, use", "如果玩家是从别的关卡带来的，请使用"};
inline constexpr Phrase<Message, Where> link_on_wall{Code::warp_on_wall,
    "{thing} at {cell} leads somewhere, but lies on a wall",
    "{cell} 处的{thing}通往别处，但它在墙上"};
inline constexpr Phrase<Name> bare_edge{Code::bare_edge,
    "nothing is painted where this level meets {level}, so the player may not be able to cross there",
    "这个关卡与 {level} 相接的地方什么也没有画，所以玩家未必能从那里过去"};

// What was seen in a text or a picture
inline constexpr Phrase<> one_may_be_floor{Code::one_is_wall,
    "in this grid of numbers, 1 may mean floor rather than wall",
    "在这个数字矩阵里，1 可能表示地面，而不是墙"};
inline constexpr Phrase<Name> wall_may_be_floor{Code::which_is_wall,
    "mazelint cannot tell whether {glyph} is wall or floor, because the map has no unbroken outer wall to go by",
    "地图没有完整的外墙可供参考，所以 mazelint 无法判断 {glyph} 是墙还是地面"};
inline constexpr Phrase<> blank_may_be_wall{Code::blank_is_floor,
    "some cells of this grid of numbers are blank, and a blank may mean floor or wall",
    "这个数字矩阵里有些格子是空白的，空白可能表示地面，也可能表示墙"};
inline constexpr Phrase<> blank_lines{Code::blank_lines,
    "every second line holds only spaces, which may be a corridor or just spacing",
    "每隔一行就有一行只有空格，它们可能是走廊，也可能只是行距"};
inline constexpr Phrase<> margin_may_be_floor{Code::blank_margin,
    "the map has no outer wall, so the spaces around it may be floor",
    "地图没有外墙，所以它周围的空格可能是地面"};
inline constexpr Phrase<> like_pacman{Code::doubtful_goal,
    "this looks like a Pacman layout, in which 'G' is a ghost and '.' is food",
    "这看起来像吃豆人的地图，其中 'G' 是幽灵，'.' 是食物"};
inline constexpr Phrase<> dash_may_be_floor{Code::dash_is_pipe,
    "'-' may be ordinary floor, or the tile of the CSP problem that the player can leave only to the left or right",
    "'-' 可能是普通的地面，也可能是 CSP 题目里只能向左右离开的格子"};
inline constexpr Phrase<Name> title_may_be_row{Code::first_row,
    "the first line, {line}, may be a title, or a row with a comment after it",
    "第一行 {line} 可能是标题，也可能是后面带着注释的一行地图"};
inline constexpr Phrase<Number> mark_may_hide_wall{Code::unknown_wall,
    "the letter on line {line} may be hiding an underscore, so there may be a wall below its cell",
    "第 {line} 行的字母可能盖住了一条下划线，所以那一格的下方可能有墙"};

inline constexpr Phrase<Where, Number> unclear_floor{Code::unclear_floor,
    "the picture is unclear at {cell}, which looks more like floor; there {places?is|are} {places:such place}",
    "图片在 {cell} 处不清楚，那里更像地面；这样的地方有 {places} 处"};
inline constexpr Phrase<Number> dashed_wall{Code::unclear_wall,
    "a wall on line {line} has a gap in it though others are solid, so it may be a doorway",
    "第 {line} 行有一堵墙中间有缺口，而别的墙是实的，所以那里可能是门洞"};
inline constexpr Phrase<Where, Number> unclear_wall{Code::unclear_wall,
    "the picture is unclear at {cell}, which looks more like a wall; there {places?is|are} {places:such place}",
    "图片在 {cell} 处不清楚，那里更像墙；这样的地方有 {places} 处"};

// What has no second reading
inline constexpr Phrase<Message, Name> like_a_mechanic{Code::ignored_mechanic,
    "mazelint does not know what {thing} does, and the name {name} suggests that it affects the player",
    "mazelint 不知道{thing}有什么作用，而 {name} 这个名字像是会影响玩家的机关"};

inline constexpr Phrase<Message, Name, Name> misspelt_property{Code::misspelt_property,
    "{thing} has the property {property}, which mazelint ignores; did you mean {meant}?",
    "{thing}有属性 {property}，但 mazelint 不认识它；是想写 {meant} 吗？"};
inline constexpr Phrase<Name, Message> missing_property{Code::missing_property,
    "a rule uses the property {property}, but {thing} does not have that property",
    "有一条规则用到了属性 {property}，但{thing}没有这个属性"};
inline constexpr Phrase<Name, Name> missing_types{Code::missing_types,
    "the project {project} takes the properties of classes from {file}, which is missing",
    "项目 {project} 从 {file} 读取各个类的属性，但这个文件不存在"};

inline constexpr Phrase<> no_walls{Code::no_walls,
    "nothing in this level is recognised as a wall; name a layer 'Walls', or add a rule that says what blocks the player",
    "这个关卡里没有识别出任何墙；请把一个图层命名为 'Walls'，或者加一条规则说明什么会挡住玩家"};
inline constexpr Phrase<Number, Message> unreached_maps{Code::unreached_map,
    "the player never reaches {count:map}, so {count?it is|they are} not checked: {maps}; a door may be walled off, or mazelint may not have recognised it as a door",
    "有 {count} 张地图玩家永远到不了，所以没有检查：{maps}；可能有门被墙堵住了，或者 mazelint 没有认出它是门"};
inline constexpr Phrase<Name, Name> maps_overlap{Code::overlap,
    "the maps {first} and {second} overlap, so mazelint cannot tell where the player crosses from one to the other",
    "地图 {first} 和 {second} 互相重叠，所以 mazelint 无法判断玩家从哪里由一张走到另一张"};
inline constexpr Phrase<Where, Where> cells_do_not_line_up{Code::not_joined,
    "the cells of two maps do not line up where they meet, so a step from {from} leads to {to}, but the step back leads elsewhere",
    "两张地图相接处的格子没有对齐，所以从 {from} 走一步会到 {to}，往回走一步却会到别处"};
inline constexpr Phrase<> not_joined{Code::not_joined,
    "this map has slanted cells, so the player cannot walk across its edges to the next map; only its warps join it to the others",
    "这张地图的格子是斜的，所以玩家不能越过它的边界走到相邻的地图；它只靠传送点与其他地图相连"};

// Readings
inline constexpr Phrase<> as_floor{"as floor", "当作地面"};
inline constexpr Phrase<> as_wall{"as a wall", "当作墙"};
inline constexpr Phrase<> as_open{"as open", "当作开着的"};
inline constexpr Phrase<> as_shut{"as shut", "当作关着的"};
inline constexpr Phrase<> as_its_property{"as its property says", "按它的属性来算"};
inline constexpr Phrase<> as_way_out{"as a way out", "当作出口"};
inline constexpr Phrase<> as_goal{"as a goal", "当作终点"};
inline constexpr Phrase<> as_start{"as a start", "当作起点"};
inline constexpr Phrase<> as_nothing{"as nothing special", "不予理会"};
inline constexpr Phrase<> as_title{"as a title", "当作标题"};
inline constexpr Phrase<> as_row{"as a row", "当作地图的一行"};
inline constexpr Phrase<> as_corridors{"as corridors", "当作走廊"};
inline constexpr Phrase<> as_margin{"as an empty margin", "只当作四周的留白"};
inline constexpr Phrase<> as_spacing{"as spacing between rows", "只当作行距"};
inline constexpr Phrase<> as_csp_tile{"as the CSP tile", "当作 CSP 的格子"};
inline constexpr Phrase<> with_g_as_goal{"with 'G' as the goal", "把 'G' 当作终点"};
inline constexpr Phrase<> with_food_as_goal{"with '.' as the goal", "把 '.' 当作终点"};
inline constexpr Phrase<> if_way_out{"if it leads out of the level,", "如果它通向关卡之外"};
inline constexpr Phrase<> if_locked{
    "if one key opens all such doors,", "如果一把钥匙能打开所有这样的门"};
inline constexpr Phrase<> if_key{"if it opens every locked door,", "如果它能打开所有上锁的门"};
inline constexpr Phrase<> if_spends_key{
    "if opening it uses up a key called 'small',", "如果打开它要用掉一把名为 'small' 的钥匙"};
inline constexpr Phrase<> if_switch{
    "if it opens and shuts every locked door,", "如果它能开关所有上锁的门"};
inline constexpr Phrase<> misplaced_property{Code::misspelt_property,
    "this map or one of its tilesets has a 'mazelint' property as a whole, where it does nothing; put it on tiles, objects or a layer",
    "这张地图或它的某个图块集整体带有 'mazelint' 属性，而它在那里不起作用；请把它放在图块、对象或图层上"};
inline constexpr Phrase<Name> if_layer_has_walls{
    "if the things in the layer {layer} are walls,", "如果图层 {layer} 里的东西是墙"};

inline constexpr Phrase<> if_slippery{"if the player slides on it,", "如果玩家会在上面滑行"};
inline constexpr Phrase<> if_deadly{
    "if it sends the player back to the start,", "如果它会把玩家送回起点"};
inline constexpr Phrase<> if_jumped{
    "if the player jumps down over it,", "如果玩家会从上往下跳过它"};

inline constexpr Phrase<> if_ledge{"if it can be crossed only downward,", "如果它只能向下通过"};
inline constexpr Phrase<> if_conveyor{
    "if it carries the player to the right,", "如果它把玩家向右传送"};
inline constexpr Phrase<> if_only_looks{
    "if it does not change how the player moves,", "如果它不影响玩家的移动"};

inline constexpr Phrase<> to_ignore{"if that is as it should be,", "如果本来就该这样"};
inline constexpr Phrase<> to_leave_out{"to leave such maps out,", "要把这些地图排除在外"};
inline constexpr Phrase<> by_likelier_reading{
    "mazelint's best guess", " mazelint 认为最可能的理解"};
inline constexpr Phrase<Message, Message> took_reading{
    "{doubt}; it was read {reading}", "{doubt}；这里{reading}"};

// What a reading gives
inline constexpr Phrase<> gives_clean{"the level is clean", "关卡没有问题"};
inline constexpr Phrase<Number> gives_traps{
    "the player can get stuck in {cells:cell}", "玩家会被困在 {cells} 个格子里"};
inline constexpr Phrase<> gives_no_route{"no goal can be reached", "到不了任何终点"};
inline constexpr Phrase<> gives_no_start{"the level has no start", "关卡没有起点"};
inline constexpr Phrase<Number, Text, Text> gives_lengths{
    "the shortest route takes {shortest:move}, following the left wall takes {left}, and following the right wall takes {right}",
    "最短路线是 {shortest} 步，沿左手边的墙走是 {left} 步，沿右手边的墙走是 {right} 步"};
inline constexpr Phrase<Message> gives_with_others{
    "{outcome}, provided that you also pick the last choice of every other doubt here",
    "如果这里其他疑点也都选最后一种，{outcome}"};
inline constexpr Phrase<Message> gives_another_doubt{
    "there is another doubt ({doubt})", "还会有另一处疑点（{doubt}）"};
inline constexpr Phrase<Number> cannot_be_searched{
    "mazelint cannot look for traps until you correct {count?this finding|these findings}",
    "要先解决这 {count} 个问题，才能查找陷阱"};

// Findings and verdicts
inline constexpr Phrase<Where> only_warps_reached{Code::unreachable_goal,
    "the goal at {cell} cannot be reached; the player can only leave for another level",
    "到不了 {cell} 处的终点；玩家只能离开这里去别的关卡"};
inline constexpr Phrase<Number, Message> far_broken_warps{Code::far_broken_warps,
    "the player cannot reach {count:broken warp}, so {count?it does|they do} not fail the check; for example, {first}",
    "有 {count} 个损坏的传送点，但玩家到不了，所以不影响检查结果；例如，{first}"};
inline constexpr Phrase<> broken{"broken", "有错误"};
inline constexpr Phrase<> unchecked{"unchecked", "未能判定"};
inline constexpr Phrase<Number> only_other_findings{
    "there is no trap, but there {count?is|are} {count:other finding}",
    "没有陷阱，但有 {count} 个其他问题"};
inline constexpr Phrase<Message, Number> and_other_findings{
    "{verdict}; there {count?is|are} also {count:other finding}",
    "{verdict}；另外还有 {count} 个其他问题"};
inline constexpr Phrase<Number> depends_on_doubts{
    "mazelint cannot answer until you settle {count:doubt}",
    "要先消除 {count} 处疑点，mazelint 才能给出答案"};
inline constexpr Phrase<Number> to_name_ends{
    "to say where the game really starts and ends, replace the places below with the real ones{has_table?, put them under [world]|}, and",
    "要指明游戏真正的起点和终点，请把下面的位置换成真正的位置{has_table?，放在 [world] 下面|}"};
inline constexpr Phrase<Message, Message> and_also{
    "{first}, and {second}", "{first}，并且{second}"};
inline constexpr Phrase<> to_leave_it_out{
    "if it is not a level, leave it out with", "如果它不是关卡，请用这个选项排除它："};
inline constexpr Phrase<Message, Number, Text> choose_by_lines{
    "{choice} add this {is_first?at the top of|to} {config}{is_first?, or to the list that is already there|}:",
    "{choice}，请把下面几行加到 {config} {is_first?的开头，或并入那里已有的列表|里}："};
inline constexpr Phrase<Message, List> choose_by_options{
    "{choice} use {options+ }", "{choice}，请使用 {options+ }"};
inline constexpr Phrase<Message, Message> reading_gives{
    "if it is read {reading}, {outcome}; to choose that,",
    "如果{reading}，{outcome}；要采用这种理解"};

// Settling
inline constexpr Phrase<Name, List> no_such_topic{Code::bad_config,
    "{topic} is not a doubt that an assumption can settle; expected one of {topics}",
    "{topic} 不是能用假定来消除的疑点；应为 {topics} 之一"};
inline constexpr Phrase<Name, Name, List> no_such_answer{Code::bad_config,
    "{topic} cannot be {word}; expected {words+ or }", "{topic} 不能是 {word}；应为 {words+ 或 }"};
inline constexpr Phrase<> all_excluded{Code::no_map, "every map is excluded", "所有地图都被排除了"};
inline constexpr Phrase<Name> key_goes_first{Code::bad_config,
    "{key} must stand at the top of the file, above the first line in square brackets",
    "{key} 必须写在文件开头，在第一个带方括号的行之前"};

// Doors that lead back
inline constexpr Phrase<Where, Text> several_doors{Code::several_doors,
    "the door at {cell} leads to {map}, but several doors there lead back, and mazelint cannot tell at which one the player arrives",
    "{cell} 的门通向 {map}，但那里有好几扇门通回来，mazelint 无法判断玩家出现在哪一扇上"};
inline constexpr Phrase<Where> if_it_leads_to{"as leading to {cell}", "当作通向 {cell}"};

// clang-format on
}  // namespace mazelint::detail::say
