#pragma once

// What is said while things get their meaning.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

// Starts and goals
inline constexpr Phrase<Message> sheet_without_start{Code::no_start,
    "the map has no start{why}", "地图没有起点{why}"};
inline constexpr Phrase<Message> sheet_without_goal{Code::no_goal,
    "the map has no goal{why}", "地图没有终点{why}"};
inline constexpr Phrase<Number> border_has_openings{
    ", and its border has {count:opening}", "，而它的边界上有 {count} 个开口"};
inline constexpr Phrase<> skipped_line_names_an_end{
    ", and none is assumed, since a line beside the map seems to say where it is",
    "；地图以外有一行似乎写明了它的位置，所以不作假定"};
inline constexpr Phrase<Message, Text> expected_one{
    "{fault}; it needs one {glyph}", "{fault}；应有一个 {glyph}"};
inline constexpr Phrase<Text> mark_one_with{
    "mark one with {glyph}, or use", "请用 {glyph} 标出一个，或使用"};
inline constexpr Phrase<Message, Message> after_assuming{
    "mazelint {assumption}; {lead}", "mazelint 作了假定：{assumption}；{lead}"};
inline constexpr Phrase<Number, Where> given_end_on_wall{Code::on_wall,
    "the {is_start?start|goal} {cell} is on a wall", "{is_start?起点|终点} {cell} 在墙上"};
inline constexpr Phrase<Number, Message, Number> given_end_off_map{
    "the {is_start?start|goal} {fault}{is_swapped?; the column comes first|}",
    "{is_start?起点|终点} {fault}{is_swapped?；列号要写在前面|}"};
inline constexpr Phrase<Message> assumed_end_on_wall{Code::on_wall,
    "{cell} is a wall", "{cell}是墙"};
inline constexpr Phrase<Message> took_as_start{Code::assumed_start,
    "took {cell} as the start", "已把{cell}当作起点"};
inline constexpr Phrase<Message> took_as_goal{Code::assumed_goal,
    "took {cell} as the goal", "已把{cell}当作终点"};
inline constexpr Phrase<Where> mark_at{"the mark at {cell}", "标记 {cell}"};
inline constexpr Phrase<Where> default_cell{
    "pyamaze's default corner {cell}", " pyamaze 默认的角落 {cell}"};
inline constexpr Phrase<Where> first_opening{
    "the first opening in the border {cell}", "边界上的第一个开口 {cell}"};
inline constexpr Phrase<Where> other_opening{
    "the other opening in the border {cell}", "边界上的另一个开口 {cell}"};
inline constexpr Phrase<Where> only_opening{
    "the only opening in the border {cell}", "边界上唯一的开口 {cell}"};
inline constexpr Phrase<Where> bottom_left{"the bottom left cell {cell}", "左下角的格子 {cell}"};
inline constexpr Phrase<Where> centre_cell{"the centre cell {cell}", "中心的格子 {cell}"};
inline constexpr Phrase<Where> centre_cells{"the centre cells from {cell}", "中心的几格 {cell}"};

// What lies on a wall, or off the map
inline constexpr Phrase<Name, Where, Text> glyph_is_a_wall{Code::key_on_wall,
    "{glyph} at {cell} is a wall, so its '{traits}' does nothing",
    "{cell} 的 {glyph} 是墙，所以它的 '{traits}' 不起作用"};
inline constexpr Phrase<Message, Where, Text> key_is_on_wall{Code::key_on_wall,
    "{thing} at {cell} is on a wall, so its '{traits}' does nothing",
    "{cell} 处的{thing}在墙上，所以它的 '{traits}' 不起作用"};

inline constexpr Phrase<Number, Where> end_is_on_wall{Code::end_on_wall,
    "the {is_start?start|goal} at {cell} is on a wall, so the player cannot be there",
    "{cell} 的{is_start?起点|终点}在墙上，玩家无法站在那里"};
inline constexpr Phrase<Message, Message, Message> wall_comes_from{
    "{fact}; the wall comes from {things}, as decided by {origin}",
    "{fact}；这堵墙来自{things}，依据是{origin}"};
inline constexpr Phrase<Message> thing_off_map{Code::off_map,
    "{thing} lies off the map", "{thing}在地图之外"};

// What gave a cell its meaning
inline constexpr Phrase<Text, Number> by_rule{"the rule at {file}:{line}", "{file}:{line} 的规则"};
inline constexpr Phrase<Text, Number> by_cell_rule{
    "the entry at {file}:{line}", "{file}:{line} 的条目"};
inline constexpr Phrase<Message> by_convention{"convention: {reasons}", "惯例：{reasons}"};
inline constexpr Phrase<Message, Message> and_reason{"{reasons}, {reason}", "{reasons}、{reason}"};
inline constexpr Phrase<> wall_name{"a wall's name", "墙的名称"};
inline constexpr Phrase<> wall_layer{"a wall layer", "墙的图层"};
inline constexpr Phrase<> start_name{"a start's name", "起点的名称"};
inline constexpr Phrase<> goal_name{"a goal's name", "终点的名称"};
inline constexpr Phrase<> own_property{"the mazelint property", "mazelint 属性"};
inline constexpr Phrase<> open_to_neighbour{"open to a neighbour", "与相邻的关卡相通"};
inline constexpr Phrase<> teleporter_target{"a teleporter's target", "传送器的目标"};
inline constexpr Phrase<> outside_teleporter{
    "a teleporter from another level", "来自另一关的传送器"};
inline constexpr Phrase<> its_target{"its target", "它的目标"};
inline constexpr Phrase<Name> tiles_in_layer{"tiles in layer {layer}", "图层 {layer} 里的图块"};
inline constexpr Phrase<> bare_cells{"cells with no tile", "没有图块的格子"};
inline constexpr Phrase<> by_assumption{"what was assumed", "所作的假定"};
inline constexpr Phrase<> partly_covered_cells{
    "cells that walls partly cover", "被墙盖住一部分的格子"};

inline constexpr Phrase<Name> border_with{"the border with {level}", "与 {level} 的交界"};
inline constexpr Phrase<> a_cell_rule{"a [[cell]] of the config", "配置里的一条 [[cell]]"};

// Rules and conventions
inline constexpr Phrase<Message, Message> thing_is_faulty{"{thing}: {fault}", "{thing}：{fault}"};
inline constexpr Phrase<Message, Name> thing_of_map{"{thing} of {map}", "{map} 中{thing}"};
inline constexpr Phrase<Message, Text, Text> square_side{Code::ignored_side,
    "{thing} has {property}, which does nothing in an isometric map; use a slanted side, such as {slanted}",
    "{thing}有 {property}，但它在等距地图里不起作用；请改用斜边，例如 {slanted}"};
inline constexpr Phrase<Message> null_reference{Code::null_reference,
    "{thing} is a teleporter that leads nowhere", "{thing}是一个没有目标的传送器"};
inline constexpr Phrase<Name, Name> key_spelling{Code::key_spelling,
    "the key {key} does not open the door {door}, because upper and lower case must match",
    "钥匙 {key} 打不开门 {door}，因为大小写必须一致"};

// A level's grid
inline constexpr Phrase<Name, Name, Number, Number> grids_differ{Code::unsupported_grid,
    "the wall layers {first} and {second} have different grids, of {pixels} and {other_pixels} pixels; give them one grid, or add a rule without traits for the layer that can be ignored",
    "墙图层 {first} 和 {second} 的网格不同，分别是 {pixels} 和 {other_pixels} 像素；请把它们改成同一种网格，或者给可以忽略的那个图层加一条不带特性的规则"};
inline constexpr Phrase<> reaches_too_far{Code::too_large,
    "the map reaches further than 2^30 cells from [0, 0]",
    "地图延伸到了离 [0, 0] 超过 2^30 格的地方"};
inline constexpr Phrase<> too_many_overlaps{Code::too_large,
    "the level's tiles and objects overlap in more than 2^18 different ways",
    "这一关的图块和对象有超过 2^18 种不同的重叠方式"};
inline constexpr Phrase<> covered_too_often{Code::too_large,
    "the level's layers and objects cover it more than 64 times over",
    "这一关被图层和对象覆盖了 64 遍以上"};

// Files, worlds and what a config leaves unused
inline constexpr Phrase<> name_the_encoding{
    "the file is not UTF-8 (Windows often saves Chinese as GBK, and Japanese as CP932), so name its encoding with",
    "这个文件不是 UTF-8，请指定它的编码（Windows 上保存的中文一般是 GBK，日文是 CP932），使用"};
inline constexpr Phrase<Text, Message> in_level{
    "level {level}: {message}", "关卡 {level}：{message}"};
inline constexpr Phrase<> idle_rule{Code::unused_rule,
    "this rule matches nothing in any map; a name in it may be misspelt, or an earlier rule may match the same things first",
    "这条规则在任何地图里都没有匹配到东西；可能是名称拼错了，也可能是前面的规则先匹配了同样的东西"};
inline constexpr Phrase<> cell_rule_lacks_map{Code::unused_rule,
    "this [[cell]] is for a map that does not exist", "这条 [[cell]] 所指的地图不存在"};
inline constexpr Phrase<Name> cell_rule_outside_world{Code::unused_rule,
    "this [[cell]] is for {map}, but the world has no such map",
    "这条 [[cell]] 指的是 {map}，但这个世界里没有这张地图"};
inline constexpr Phrase<Where> cell_rule_off_map{Code::unused_rule,
    "this [[cell]] does nothing, since {cell} is off its map",
    "{cell} 在它的地图之外，所以这条 [[cell]] 不起作用"};
inline constexpr Phrase<Number, Name> allow_lacks_map{Code::unused_allow,
    "this [[allow]] is for the {is_file?file|level} {name}, which does not exist",
    "这条 [[allow]] 所指的{is_file?文件|关卡} {name} 不存在"};
inline constexpr Phrase<Name> allow_lacks_address{Code::unused_allow,
    "this [[allow]] names the address {address}, which does not exist",
    "这条 [[allow]] 里的地址 {address} 不存在"};

// Writing a map again
inline constexpr Phrase<> text_not_kept{Code::cannot_write,
    "to write a map again, read it with keep_text", "要重新写出地图，读取时需要 keep_text"};
inline constexpr Phrase<> would_not_read_back{Code::cannot_write,
    "the fixed map was not written, because mazelint would read the edited file as a different map; if the start and the goal are only openings in the border, mark them in the map, and if a [[cell]] of the config applies to an edited cell, change that entry",
    "没有写入改好的地图，因为 mazelint 会把修改后的文件读成另一张地图；如果起点和终点只是边界上的开口，请在地图里把它们标出来；如果配置里有 [[cell]] 作用于被修改的格子，请修改那一条"};
inline constexpr Phrase<Message> cells_without_tiles{
    "cells with no tile in {layers}", "在{layers}里没有图块的格子"};

// clang-format on
}  // namespace mazelint::detail::say
