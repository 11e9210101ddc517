#pragma once

// What is said of files and their bytes, and of the world files that list them.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

// Files
inline constexpr Phrase<> is_a_folder{Code::cannot_read,
    "this is a folder; expected a file", "这是文件夹；应为文件"};
inline constexpr Phrase<Message> file_unreadable{Code::cannot_read,
    "cannot read the file: {reason}", "无法读取文件：{reason}"};
inline constexpr Phrase<Message> folder_unreadable{Code::cannot_read,
    "cannot list the folder: {reason}", "无法列出文件夹的内容：{reason}"};
inline constexpr Phrase<> dangling_link{Code::dangling_link,
    "this is a link to a file that does not exist", "这是一个链接，但它指向的文件不存在"};

inline constexpr Phrase<> file_not_given{Code::cannot_read,
    "the file is not among those given", "所给的文件里没有这个文件"};
inline constexpr Phrase<Message, Text, Number> no_regular_file{Code::cannot_read,
    "{role}, '{path}', {is_missing?does not exist|is not a regular file}",
    "{role} '{path}' {is_missing?不存在|不是普通文件}"};
inline constexpr Phrase<Number> too_many_bytes{Code::too_large,
    "the file is larger than {limit} bytes, which is the most for its format with the present limit on cells",
    "文件超过了 {limit} 字节，这是它的格式和格数上限所允许的最大值"};
inline constexpr Phrase<Number> line_too_long{Code::long_line,
    "the line is too long: over {limit} bytes", "这一行太长，超过了 {limit} 字节"};
inline constexpr Phrase<Number> too_deep_a_key{Code::bad_config,
    "a key has more than {limit} dots", "一个键里的点超过了 {limit} 个"};

// Encodings
inline constexpr Phrase<Name> unknown_encoding{Code::bad_encoding,
    "unknown encoding {encoding}; expected a name such as GBK, CP932 or windows-1252",
    "未知的编码 {encoding}；应为 GBK、CP932、windows-1252 之类的名称"};
inline constexpr Phrase<Text> not_in_encoding{Code::bad_encoding,
    "the text is not valid {encoding}", "这段文本不是有效的 {encoding}"};
inline constexpr Phrase<> to_name_encoding{
    "to name the right encoding, use", "要指定正确的编码，请使用"};
inline constexpr Phrase<> map_is_binary{Code::unsupported_format,
    "this is a binary file; expected a map in text", "这是二进制文件；应为文本形式的地图"};
inline constexpr Phrase<> if_unmarked_utf16{
    "if it is UTF-16 without a byte-order mark, name its encoding, as in",
    "如果它是不带 BOM 的 UTF-16，请指定编码，例如"};
inline constexpr Phrase<> binary_or_utf16{Code::bad_encoding,
    "this is a binary file, or UTF-16 without a byte-order mark; save it as UTF-8",
    "这是二进制文件，或是不带 BOM 的 UTF-16；请另存为 UTF-8"};

// Tiled's world files
inline constexpr Phrase<Text> map_of_world_file{"a map of {world}", "{world} 中的地图"};
inline constexpr Phrase<> world_file_is_empty{Code::no_map,
    "the world has no map", "这个世界里没有地图"};
inline constexpr Phrase<Name, Text> broken_regexp{Code::bad_value,
    "{regexp} is not a valid regular expression: {complaint}",
    "{regexp} 不是有效的正则表达式：{complaint}"};
inline constexpr Phrase<Name> regexp_needs_two_groups{Code::bad_value,
    "'regexp' is {regexp}; expected a regular expression with two groups, for x and y",
    "'regexp' 是 {regexp}；应为带两个分组的正则表达式，分别对应 x 和 y"};
inline constexpr Phrase<Name, Name, Text> costly_regexp{Code::bad_value,
    "cannot match {regexp} against {file}: {complaint}; write a simpler expression",
    "无法用 {regexp} 匹配 {file}：{complaint}；请改用更简单的表达式"};

// clang-format on
}  // namespace mazelint::detail::say
