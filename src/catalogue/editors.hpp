#pragma once

// What is said while the files of Tiled and LDtk are read.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

// Values in a document
inline constexpr Phrase<Name, Message> value_is_missing{Code::bad_value,
    "{key} is missing; expected {wanted}", "缺少 {key}；应为{wanted}"};
inline constexpr Phrase<Name, Name, Message> value_is_wrong{Code::bad_value,
    "{key} is {found}; expected {wanted}", "{key} 是 {found}；应为{wanted}"};
inline constexpr Phrase<Name, Number, Message> value_is_several{Code::bad_value,
    "{key} is {is_list?a list|an object}; expected {wanted}",
    "{key} 是{is_list?列表|对象}；应为{wanted}"};
inline constexpr Phrase<> one_value{"one value", "单个值"};
inline constexpr Phrase<> an_object{"an object", "对象"};
inline constexpr Phrase<> a_list{"a list", "列表"};
inline constexpr Phrase<> a_number{"a number", "数字"};
inline constexpr Phrase<> two_numbers{"two numbers", "两个数字"};
inline constexpr Phrase<> a_list_of_numbers{"a list of numbers", "数字的列表"};
inline constexpr Phrase<> a_list_of_layers{"a list of layers", "图层的列表"};
inline constexpr Phrase<Number, Number> a_whole_number{
    "a whole number from {least} to {most}", "从 {least} 到 {most} 的整数"};
inline constexpr Phrase<> a_short_name{"a name of at most 1,024 bytes", "不超过 1,024 字节的名称"};
inline constexpr Phrase<> a_short_property{
    "a property whose name has at most 1,024 bytes", "名称不超过 1,024 字节的属性"};
inline constexpr Phrase<> a_template_object{"a template's object", "模板里的对象"};
inline constexpr Phrase<> a_tile_id{"a tile's id as its key", "以图块编号作为键"};
inline constexpr Phrase<> a_sane_skew{
    "a skew that does not squash the cells flat", "不会把格子压扁的斜度"};
inline constexpr Phrase<List, Text> one_of_values{"{values} or {last}", " {values} 或 {last}"};
inline constexpr Phrase<Text> json_syntax{Code::bad_json,
    "not valid JSON: {complaint}", "不是有效的 JSON：{complaint}"};
inline constexpr Phrase<Text> json_cut_off{Code::bad_json,
    "the file ends too early, as if it were cut off: {complaint}", "文件过早结束，像是被截断了：{complaint}"};
inline constexpr Phrase<Text> xml_cut_off{Code::bad_xml,
    "the file ends too early, as if it were cut off: {complaint}", "文件过早结束，像是被截断了：{complaint}"};
inline constexpr Phrase<Text> xml_syntax{Code::bad_xml,
    "not valid XML: {complaint}", "不是有效的 XML：{complaint}"};
inline constexpr Phrase<Number> nests_too_deep{Code::too_deep,
    "the file's contents are nested more than {limit} levels deep", "文件的嵌套超过了 {limit} 层"};

// Files that others refer to
inline constexpr Phrase<Text> tileset_of{"the tileset of {file}", "{file} 的图块集"};
inline constexpr Phrase<Text> types_of{"the object types of {file}", "{file} 的对象类型"};

inline constexpr Phrase<Text> template_of{"the template of {file}", "{file} 的模板"};
inline constexpr Phrase<Text> level_file_of{"the level file of {file}", "{file} 的关卡文件"};
inline constexpr Phrase<> the_picture{"the picture", "图片"};

// Tiled
inline constexpr Phrase<> neither_editor{Code::unsupported_format,
    "this JSON or XML file is not a Tiled map, an LDtk project or a plain array of cells",
    "这个 JSON 或 XML 既不是 Tiled 地图，也不是 LDtk 项目或单纯的格子数组"};
inline constexpr Phrase<Name> other_tiled_file{Code::unsupported_format,
    "this is a {type} file; expected a map", "这是 {type} 文件；应当是一张地图"};
inline constexpr Phrase<Name> no_square_grid{Code::unsupported_grid,
    "the map is {orientation}, but mazelint can check only orthogonal, isometric and oblique maps",
    "地图的类型是 {orientation}，但 mazelint 只能检查 orthogonal、isometric 和 oblique 地图"};
inline constexpr Phrase<> no_tileset{Code::bad_tileset,
    "this file is not a Tiled tileset", "这个文件不是 Tiled 图块集"};
inline constexpr Phrase<Name, Number> tile_in_no_tileset{Code::bad_layer,
    "layer {layer} has the tile {tile}, which is in no tileset",
    "图层 {layer} 里的图块 {tile} 不属于任何图块集"};
inline constexpr Phrase<Name> broken_compression{Code::bad_layer,
    "layer {layer} has compressed data that is broken or cut off",
    "图层 {layer} 的压缩数据已损坏或不完整"};
inline constexpr Phrase<Name> broken_base64{Code::bad_layer,
    "layer {layer} is not valid base64", "图层 {layer} 不是有效的 base64"};
inline constexpr Phrase<Name> half_a_tile{Code::bad_layer,
    "layer {layer} ends in the middle of a tile", "图层 {layer} 在一个图块的中间就结束了"};
inline constexpr Phrase<Name, Name> no_tile_id{Code::bad_layer,
    "layer {layer} has {found} where a tile id should be",
    "图层 {layer} 里本该是图块编号的地方写着 {found}"};
inline constexpr Phrase<Name, Number> layer_too_long{Code::bad_layer,
    "layer {layer} has more than the {tiles:tile} that its size allows",
    "图层 {layer} 的图块多于其尺寸对应的 {tiles} 个"};
inline constexpr Phrase<Name, Number, Number> layer_too_short{Code::bad_layer,
    "layer {layer} has {tiles:tile}; expected {wanted}",
    "图层 {layer} 有 {tiles} 个图块；应为 {wanted} 个"};
inline constexpr Phrase<Number> too_many_tiles{Code::too_large,
    "the layers hold more than {limit} tiles together", "各图层的图块合计超过了 {limit} 个"};
inline constexpr Phrase<> classes_too_deep{Code::too_deep,
    "the project's classes are nested more than 100 levels deep", "项目里的类嵌套超过了 100 层"};
inline constexpr Phrase<Name, Number> too_large_an_item{Code::too_large,
    "the class {name} is used in a list, so it may have at most {most} members",
    "类 {name} 用在列表里，所以最多只能有 {most} 个成员"};

inline constexpr Phrase<> too_many_members{Code::too_large,
    "the project's classes have more than 2^18 members, counting those of nested classes",
    "项目里的类嵌套的成员超过了 2^18 个"};

// LDtk
inline constexpr Phrase<> lone_ldtk_level{Code::unsupported_format,
    "this is one level of an LDtk project; give the .ldtk file",
    "这只是 LDtk 项目中的一关；请提供 .ldtk 文件"};
inline constexpr Phrase<> no_ldtk_project{Code::unsupported_format,
    "this is not an LDtk project, since it has no jsonVersion",
    "这不是 LDtk 项目：它没有 jsonVersion"};
inline constexpr Phrase<Name> old_ldtk{Code::unsupported_format,
    "the project is from LDtk {version}; save it with version 0.9 or later",
    "这个项目来自 LDtk {version}；请用 0.9 或更高的版本保存"};
inline constexpr Phrase<> project_without_level{Code::no_map,
    "the project has no level", "项目里没有关卡"};
inline constexpr Phrase<Name, Number, Number> wrong_value_count{Code::bad_layer,
    "layer {layer} has {values:value}; expected {wanted}",
    "图层 {layer} 有 {values} 个值；应为 {wanted} 个"};

// Things. The blank `name` is empty, or a space and a name in quotes.
inline constexpr Phrase<Message, Text, Name> thing_in_layer{
    "{thing}{name} in layer {layer}", "图层 {layer} 里的{thing}{name}"};
inline constexpr Phrase<Number, Name> tile_of_tileset{
    "tile {tile} of {tileset}", "图块 {tile}（图块集 {tileset}）"};
inline constexpr Phrase<Number> grid_value{"value {value}", "值 {value}"};
inline constexpr Phrase<Text> object_numbered{"object {id}", "对象 {id}"};
inline constexpr Phrase<> unnumbered_object{"object", "对象"};
inline constexpr Phrase<> an_entity{"entity", "实体"};
inline constexpr Phrase<> a_point{"a point", "一个点"};
inline constexpr Phrase<> too_many_things{Code::too_large,
    "the level has more than 2^20 different tiles and objects",
    "这一关里不同的图块和对象超过了 2^20 个"};
inline constexpr Phrase<> inherits_too_much{Code::too_large,
    "the level's things inherit more than 4 KiB each in names, traits and points",
    "这一关里每样东西继承的名称、特性和顶点平均超过了 4 KiB"};

// Art
inline constexpr Phrase<Message> tiles_left_out{Code::no_art,
    "some tiles could not be drawn: {fault}", "有些图块没有画出：{fault}"};
inline constexpr Phrase<> art_not_orthogonal{Code::no_art,
    "the picture does not show the level's own tiles, because only those of orthogonal maps can be drawn",
    "图片里没有画关卡自己的图块，因为只有正交地图的图块才能画出来"};
inline constexpr Phrase<> too_many_sprites{Code::too_large,
    "the level has more than 2^22 tiles to draw", "这一关要画的图块超过了 2^22 个"};

// clang-format on
}  // namespace mazelint::detail::say
