#pragma once

// What is said of files before their format is known, of folders, and of configs.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

// What a file is
inline constexpr Phrase<> empty_input{Code::empty,
    "the input is empty; expected a map", "输入是空的；应当是一张地图"};
inline constexpr Phrase<Text> foreign_picture{Code::unsupported_format,
    "this is a {kind} picture; save it as PNG", "这是 {kind} 图片；请另存为 PNG"};
inline constexpr Phrase<> riff_file{Code::unsupported_format,
    "this is a WebP picture or other RIFF file; save it as PNG",
    "这是 WebP 图片或其他 RIFF 文件；请另存为 PNG"};
inline constexpr Phrase<> pdf_file{Code::unsupported_format,
    "this is a PDF document; save the maze as PNG", "这是 PDF 文档；请把迷宫另存为 PNG"};
inline constexpr Phrase<> zip_file{Code::unsupported_format,
    "this is a spreadsheet or other ZIP archive; save it as CSV, or unpack it",
    "这是电子表格或其他 ZIP 压缩包；请另存为 CSV，或先解压"};
inline constexpr Phrase<> office_file{Code::unsupported_format,
    "this is an Excel spreadsheet or other Office file; save it as CSV",
    "这是 Excel 表格或其他 Office 文件；请另存为 CSV"};
inline constexpr Phrase<> gzip_file{Code::unsupported_format,
    "this is a gzip archive; unpack it", "这是 gzip 压缩包；请先解压"};

inline constexpr Phrase<> world_is_no_map{Code::unsupported_format,
    "this is a Tiled world; expected a map", "这是 Tiled 的世界文件；应当是一张地图"};
inline constexpr Phrase<> to_join_its_maps{
    "to check its maps together as one game, use", "要把其中的地图当作一个游戏来检查，请使用"};
inline constexpr Phrase<> no_such_format{Code::unsupported_format,
    "there is no such format", "没有这种格式"};
inline constexpr Phrase<Text> cannot_keep_text{Code::unsupported_format,
    "mazelint can write only csp and text maps, and this map's format is {format}; make the edits by hand",
    "mazelint 只能写出 csp 或 text 格式的地图，而这张地图的格式是 {format}；请手动修改"};
inline constexpr Phrase<> buried_json{Code::bad_json,
    "JSON begins here, but there is a comment or a Markdown code fence around it; remove that",
    "JSON 从这里开始，它的前后不能有注释或代码围栏；请删掉它们"};
inline constexpr Phrase<Text> holds_one_map{Code::no_such_level,
    "a {format} file holds only one map, so there is no level to choose",
    "{format} 文件里只有一张地图，没有关卡可选"};
inline constexpr Phrase<> leave_out{"leave out", "请去掉"};
inline constexpr Phrase<Name, Message> no_level_called{Code::no_such_level,
    "there is no level {level}; the file has {levels}",
    "没有名为 {level} 的关卡；文件里有{levels}"};
inline constexpr Phrase<Name> skipped_title{Code::skipped_title,
    "skipped the title {title}", "已跳过标题 {title}"};
inline constexpr Phrase<List> no_map_in_folder{Code::no_map,
    "found no map in this folder; mazelint looks only for files that end in {endings+ }",
    "这个文件夹里没有找到地图；mazelint 只查找以 {endings+ } 结尾的文件"};
inline constexpr Phrase<> to_take_others{
    "to read other files, name their format with", "要读取其他文件，请指定它们的格式，使用"};

// Configs
inline constexpr Phrase<Text> toml_syntax{Code::bad_config,
    "not valid TOML: {complaint}", "不是有效的 TOML：{complaint}"};
inline constexpr Phrase<List> expected_format{Code::bad_config,
    "expected one of the formats {names}", "应为以下格式之一：{names}"};
inline constexpr Phrase<> later_config{Code::bad_config,
    "expected version = 1; a later version needs a later mazelint",
    "应为 version = 1；更高的版本需要更新的 mazelint"};
inline constexpr Phrase<Name, Message> unknown_config_key{Code::bad_config,
    "unknown key {key}{help}", "未知的键 {key}{help}"};
inline constexpr Phrase<List> one_of_keys{"; expected one of {keys}", "；应为以下之一：{keys}"};
inline constexpr Phrase<> expected_flag{Code::bad_config,
    "expected true or false", "应为 true 或 false"};
inline constexpr Phrase<> expected_integer{Code::bad_config, "expected a whole number", "应为整数"};
inline constexpr Phrase<> expected_text{Code::bad_config,
    "expected text in quotes", "应为带引号的文字"};
inline constexpr Phrase<> expected_traits{Code::bad_config,
    "expected traits in quotes", "应为带引号的特性"};
inline constexpr Phrase<> expected_path{Code::bad_config,
    "expected a path in quotes", "应为带引号的路径"};
inline constexpr Phrase<> expected_pattern{Code::bad_config,
    "expected a pattern in quotes, a number, true or false",
    "应为带引号的模式、数字、true 或 false"};
inline constexpr Phrase<> expected_address{Code::bad_config,
    "expected an address, such as \"town:4,3\"", "应为地址，例如 \"town:4,3\""};
inline constexpr Phrase<> expected_table{Code::bad_config,
    "expected a table of keys and values", "应为由键和值组成的表"};
inline constexpr Phrase<Text> expected_tables{Code::bad_config,
    "expected a list of entries, each under a line [[{key}]]",
    "应为一组条目，每个条目以一行 [[{key}]] 开头"};
inline constexpr Phrase<> expected_at{Code::bad_config,
    "expected at = \"MAP:X,Y\"", "应为 at = \"MAP:X,Y\""};
inline constexpr Phrase<Text> expected_entry{Code::bad_config,
    "expected {key} = [x, y], or for a world two addresses such as \"town:4,3\"",
    "应为 {key} = [x, y]；在世界里则是两个地址，例如 \"town:4,3\""};
inline constexpr Phrase<> too_far_out{Code::bad_config,
    "this coordinate is too large to be on any map", "这个坐标太大，不可能在任何地图上"};
inline constexpr Phrase<Name> no_glyph{Code::bad_glyph,
    "{glyph} cannot stand for a cell; expected one printable character",
    "{glyph} 不能用作地图字符；应为一个可打印的字符"};

// clang-format on
}  // namespace mazelint::detail::say
