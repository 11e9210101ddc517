#pragma once

// What `init` says, mostly as comments in the config that it writes.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off
inline constexpr Phrase<> init_needs_folder{Code::no_map,
    "this is not a folder; name the folder that holds the game's maps",
    "这不是文件夹；请给出存放游戏地图的文件夹"};
inline constexpr Phrase<> init_needs_levels{Code::no_map,
    "there is no Tiled or LDtk map in this folder; other kinds of map need no rules, so run 'mazelint check' on them directly",
    "这个文件夹里没有 Tiled 或 LDtk 地图；其他地图不需要规则，直接运行 'mazelint check' 即可"};
inline constexpr Phrase<> project_needs_no_init{Code::unsupported_format,
    "this is a Porymap project, which needs no config; run 'mazelint check' on it directly",
    "这是 Porymap 项目，不需要配置；直接运行 'mazelint check' 即可"};
inline constexpr Phrase<> config_heading{
    "How mazelint reads this game. It was written by 'mazelint init', and is yours to edit.",
    "mazelint 如何理解这个游戏。本文件由 'mazelint init' 生成，可以随意修改。"};
inline constexpr Phrase<Message> as_a_guess{"GUESS: {comment}", "猜测：{comment}"};
inline constexpr Phrase<Message, Message> two_sentences{"{one} {other}", "{one}{other}"};

// Doors
inline constexpr Phrase<Number, Message, Message> doors_by{
    "This rule is for {count:door}. A door's {field} names the map that it leads to. {arrival}",
    "这条规则针对 {count} 扇门。门的{field}给出了它通向的地图。{arrival}"};
inline constexpr Phrase<Number> own_field{"{is_name?name|class}", "{is_name?名字|类}"};
inline constexpr Phrase<Name> property_called{"property {key}", "属性 {key}"};
inline constexpr Phrase<Name> arrives_by_name{
    "The player arrives on the object that {key} names.", "玩家出现在 {key} 所指的对象上。"};
inline constexpr Phrase<Text, Number> arrives_by_numbers{
    "The player arrives at {keys}, in {is_pixels?pixels|cells}.",
    "玩家出现在 {keys} 处，单位是{is_pixels?像素|格}。"};
inline constexpr Phrase<Name> arrives_by_marker{
    "The player arrives on the object whose {key} names the map just left.",
    "玩家出现在 {key} 指向刚离开的地图的对象上。"};
inline constexpr Phrase<> arrives_on_reference{
    "The player arrives on the entity that it refers to.", "玩家出现在它所引用的实体上。"};
inline constexpr Phrase<> arrives_at_start{
    "Nothing says where the player arrives, so the rule uses that map's start.",
    "没有写明玩家出现在哪里，所以取目标地图的起点。"};
inline constexpr Phrase<> arrives_on_way_back{
    "Nothing says where the player arrives, so the rule uses the door that leads back.",
    "没有写明玩家出现在哪里，所以取通回原地图的那扇门。"};
inline constexpr Phrase<> names_for_arrivals{
    "This rule names the places where those doors put the player.",
    "这条规则为这些门把玩家送到的位置起名。"};
inline constexpr Phrase<Number> only_arrivals{
    "This rule is for {count:object} of that kind that {count?leads|lead} nowhere, and only {count?marks|mark} where the player arrives.",
    "这条规则针对同类的 {count} 个对象，它们不通向任何地方，只标出玩家出现的位置。"};
inline constexpr Phrase<> doors_without_maps{
    "These doors do not name a map. If they open shops or menus, remove the # signs from the rule below.",
    "这些门没有指向任何地图。如果它们打开的是商店或菜单，请去掉下面这条规则前的 # 号。"};
inline constexpr Phrase<> doors_clear_walls{
    "Many doors lie on walls, so the rules below take the wall away, with 'set' in place of 'add'.",
    "很多门都在墙上，所以下面的规则用 'set' 代替 'add'，把墙去掉。"};

// The rest
inline constexpr Phrase<Name> layer_has_walls{
    "The tiles of the layer {layer} block the player.", "图层 {layer} 的图块会挡住玩家。"};
inline constexpr Phrase<Name> layer_is_floor{
    "The player can walk only where the layer {layer} has a tile.",
    "玩家只能走在图层 {layer} 有图块的地方。"};
inline constexpr Phrase<> start_by_name{
    "A new game seems to begin here, because the name of this object suggests the player's start.",
    "新游戏似乎从这里开始，因为这个对象的名字像是玩家的起点。"};
inline constexpr Phrase<> start_anywhere{
    "No object has a name that suggests the player's start. This place was chosen because it leads to the most maps. Replace it with the real start.",
    "没有哪个对象的名字像玩家的起点。从这个起点能到的地图最多；请换成真正的起点。"};
inline constexpr Phrase<> many_exits{
    "Several maps have exits, so it is not clear where the game ends. This goal is just a cell that the player must always be able to get back to.",
    "有好几张地图都有出口，看不出游戏在哪里结束。这个终点只是玩家必须始终能回到的一格。"};
inline constexpr Phrase<> start_is_left_behind{
    "Most of the game has no way back to the start, so the goal is a cell in that larger part.",
    "游戏的大部分地方回不到起点，所以终点取在那个更大的部分里。"};

inline constexpr Phrase<Number> most_are_unlinked{
    "No door was found to {count:map}. Add a rule for the game's doors; docs/worlds.md shows how.",
    "有 {count} 张地图没有找到通向它们的门。请为游戏的门加一条规则，写法见 docs/worlds.md。"};
inline constexpr Phrase<Number, Message> nothing_leads_to{
    "No door leads to {count?this map|these maps}, so the check skips {count?it|them}: {maps}. If the game does use {count?it|one of them}, remove it from the 'exclude' list.",
    "没有门通向这 {count} 张地图，所以不检查：{maps}。如果游戏确实用到了某一张，请把它从 'exclude' 列表里去掉。"};
inline constexpr Phrase<Number, Text, Message> cannot_be_read{
    "{count:map} cannot be read, and there is no verdict until you correct or exclude {count?it|them}. For example, {file}: {fault}.",
    "有 {count} 张地图无法读取，修好或排除之前不会有结论，例如 {file}：{fault}。"};
inline constexpr Phrase<> taken_as_walls{
    "Judging by their names or properties, the things that this rule matches block the player.",
    "从名字或属性来看，这条规则找到的东西会挡住玩家。"};
inline constexpr Phrase<Number> worth_a_visit{
    "Judging by {count?its name|their names}, {count:object} {count?is a chest or a person|are chests or people}. This rule checks that the player can get to {count?it|them}.",
    "从名字来看，有 {count} 个对象是宝箱或人物。这条规则检查玩家能否走到跟前。"};
inline constexpr Phrase<Name> arrives_by_twin{
    "The player arrives on the door that leads back and has the same {key}, so the rule names each door after the map that it leads to and that value.",
    "玩家出现在通回原地图、且 {key} 相同的门上，所以规则用门通向的地图和这个值给每扇门起名。"};

// clang-format on
}  // namespace mazelint::detail::say
