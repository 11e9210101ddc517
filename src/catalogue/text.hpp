#pragma once

// What the readers of text formats say.

#include "catalogue/phrase.hpp"

namespace mazelint::detail::say {
// clang-format off

// What was found, before a clause that says what was expected
inline constexpr Phrase<Name, Message> found_text{
    "found {text}; {expected}", "读到了 {text}；{expected}"};
inline constexpr Phrase<Message, Message> found_glyph{Code::unknown_glyph,
    "found {glyph}; {expected}", "读到了{glyph}；{expected}"};
inline constexpr Phrase<Message, Message> found_past_row{Code::bad_row,
    "found {glyph}; {expected}", "读到了{glyph}；{expected}"};
inline constexpr Phrase<Message> found_no_more{Code::cut_off,
    "found the end of the input; {expected}", "输入到这里就结束了；{expected}"};
inline constexpr Phrase<Name> ascii_glyph{"{glyph}", "字符 {glyph}"};
inline constexpr Phrase<Name, Text> coded_glyph{"{glyph} (U+{code})", "字符 {glyph}（U+{code}）"};
inline constexpr Phrase<Text> stray_byte{
    "the byte 0x{byte}, which is not UTF-8", "不属于 UTF-8 的字节 0x{byte}"};
inline constexpr Phrase<> end_of_line{"the end of the line", "行尾"};

// Any text
inline constexpr Phrase<> blank_input{Code::empty,
    "the input is empty; expected a map", "输入是空的；应为一张地图"};
inline constexpr Phrase<> input_without_cells{Code::empty,
    "the input has no cells; expected a map", "输入里没有格子；应为一张地图"};
inline constexpr Phrase<Number> too_many_lines{Code::too_large,
    "the file has more than {limit} lines", "文件超过了 {limit} 行"};
inline constexpr Phrase<> expected_end_after_fence{Code::stray_text,
    "expected nothing after the line that closes the code block", "代码块结束后不应再有内容"};
inline constexpr Phrase<List> expected_glyphs{"expected one of {glyphs+ }", "应为 {glyphs+ } 之一"};

// Around a map
inline constexpr Phrase<Number, Number> took_sample{Code::skipped_title,
    "took lines {first} to {last} as the sample's input, and skipped the rest",
    "第 {first} 到 {last} 行被当作样例输入，其余内容已跳过"};
inline constexpr Phrase<Message> more_samples{
    "{note}, with the other samples", "{note}，包括其他样例"};
inline constexpr Phrase<Number> skipped_line{Code::skipped_title,
    "skipped the text in line {line}", "跳过了第 {line} 行的文字"};
inline constexpr Phrase<Number, Number> skipped_lines{Code::skipped_title,
    "skipped the text in lines {first} to {last}", "跳过了第 {first} 到 {last} 行的文字"};
inline constexpr Phrase<Message> with_its_ends{
    "{note}, so the start and goal that it names are not used",
    "{note}，其中给出的起点和终点不会被采用"};
inline constexpr Phrase<Number> skipped_empty_row{Code::skipped_labels,
    "skipped the empty row in line {line}, and any other empty rows", "跳过了第 {line} 行等空行"};
inline constexpr Phrase<Message> may_be_answer{
    "{fault}; if this is the sample's output, leave it out", "{fault}；如果这是样例输出，请删去它"};

// Formats that declare their size
inline constexpr Phrase<> expected_rows_and_columns{Code::bad_size,
    "expected the numbers of rows and columns, 'R C'", "应为行数和列数 'R C'"};
inline constexpr Phrase<> expected_maze_count{Code::bad_size,
    "expected the number of mazes", "应为迷宫的个数"};
inline constexpr Phrase<Number> expected_maze_size{Code::bad_size,
    "expected the width and height 'w h' of each of {count:maze}",
    "共 {count} 个迷宫，每个都应先给出宽和高 'w h'"};
inline constexpr Phrase<Number, Number> expected_row{Code::cut_off,
    "expected row {row} of {rows}", "应为第 {row} 行（共 {rows} 行）"};
inline constexpr Phrase<Number> expected_end_after_rows{Code::stray_text,
    "expected nothing after the map's {rows:row}", "地图的 {rows} 行之后不应再有内容"};
inline constexpr Phrase<Number> expected_end_after_mazes{Code::stray_text,
    "expected nothing after the {count:maze} that the input announces",
    "输入声明的 {count} 个迷宫之后不应再有内容"};
inline constexpr Phrase<> expected_end_after_zero{Code::stray_text,
    "expected nothing after a count of 0 mazes", "迷宫个数是 0，之后不应再有内容"};
inline constexpr Phrase<Number, Number, Number, Number> unlike_declared_width{Code::bad_row,
    "found {cells:cell} in row {row}; expected {width}{has_size?, as the size above the map says|}",
    "第 {row} 行有 {cells} 格；{has_size?按地图上方给出的尺寸，|}应为 {width} 格"};
inline constexpr Phrase<Number, Number, Number, Number> unlike_declared_size{Code::bad_size,
    "the size line says {height:row} of {width:cell}, but the map has {rows:row} of {cells:cell}",
    "尺寸行写的是 {height} 行、每行 {width} 格，但地图有 {rows} 行、每行 {cells} 格"};
inline constexpr Phrase<Message> sides_swapped{
    "{fault}; its two numbers are in the wrong order", "{fault}；这两个数写反了"};
inline constexpr Phrase<Message> ends_early{Code::cut_off,
    "{fault}, and then the input ends, so it may be cut off",
    "{fault}，之后输入就结束了，可能不完整"};
inline constexpr Phrase<Name> no_count_line{Code::bad_size,
    "the input begins with the size {size}, but a POJ input must begin with the number of mazes; add that number on a line above, or choose csp if this is a CSP input",
    "输入以尺寸 {size} 开头，但 POJ 的输入必须以迷宫的个数开头；请在它上面加一行，写上这个数；如果这是 CSP 的输入，请改选 csp"};
inline constexpr Phrase<> poj_without_count{Code::no_count,
    "read this as a plain text map; to be an input for POJ 3083, it needs a first line with the number of mazes",
    "这是按普通的文本地图读取的；如果它是 POJ 3083 的输入，还缺少写有迷宫个数的第一行"};
inline constexpr Phrase<Number, Number, Number> second_end_found{Code::second_end,
    "found a second {is_start?start|goal}; expected only the one at line {line}, column {column}",
    "出现了第二个{is_start?起点|终点}；应当只有第 {line} 行第 {column} 列的那一个"};
inline constexpr Phrase<> ambiguous_dot{Code::ambiguous_format,
    "'.' could mean 'down only', as in the CSP problem, or ordinary floor",
    "这里的 '.' 可能像 CSP 题目里那样表示“只能向下”，也可能表示普通的地面"};
inline constexpr Phrase<> for_the_first{"for 'down only', use", "如果是“只能向下”，请使用"};
inline constexpr Phrase<> for_the_second{"for floor, use", "如果是地面，请使用"};
inline constexpr Phrase<> file_without_mazes{Code::no_map,
    "the file holds no maze", "文件里没有迷宫"};
inline constexpr Phrase<Name, Number> no_such_maze{Code::no_such_level,
    "there is no level {level}; the file holds {count:maze}, numbered from 1",
    "没有关卡 {level}；文件里有 {count} 个迷宫，从 1 开始编号"};
inline constexpr Phrase<Name> not_octile{Code::unsupported_format,
    "maps of type {type} are not read; expected 'octile'",
    "不支持 {type} 类型的地图；应为 'octile'"};
inline constexpr Phrase<> expected_movingai_header{Code::bad_header,
    "expected the lines 'type octile', 'height H', 'width W' and 'map'",
    "应为 'type octile'、'height H'、'width W' 和 'map' 这几行"};
inline constexpr Phrase<Message> header_cut_off{Code::bad_header, "{fault}", "{fault}"};

// Tables and arrays
inline constexpr Phrase<> uneven_table{Code::bad_row,
    "the rows under this header do not have equally many cells; write floor as '.', or save the table as CSV",
    "表头下面各行的格数不一样；请把地面写成 '.'，或把表格另存为 CSV"};
inline constexpr Phrase<Number> long_field{Code::bad_row,
    "found {length:character} in one cell, but a cell can hold only one",
    "一格里有 {length} 个字符；应当只有一个"};
inline constexpr Phrase<> skipped_header_row{Code::skipped_labels,
    "skipped the header row", "跳过了表头行"};
inline constexpr Phrase<> skipped_index_column{Code::skipped_labels,
    "skipped the index column", "跳过了序号列"};
inline constexpr Phrase<Number> skipped_code{Code::skipped_title,
    "skipped the program code above line {line}, so any start or goal that it names is not used",
    "跳过了第 {line} 行之前的代码，其中指定的起点和终点也不采用"};
inline constexpr Phrase<> expected_array_cell{Code::bad_row,
    "expected a cell (one digit or character), or the end of the row",
    "应为表示一格的单个数字或字符，或这一行的结尾"};
inline constexpr Phrase<> expected_array_row{Code::bad_row,
    "expected a row, or the array's end", "应为一行，或数组的结尾"};
inline constexpr Phrase<> expected_rows_in_array{Code::bad_row,
    "expected a whole row, since a flat list of cells does not tell how wide the map is",
    "应为一整行，因为从一维的格子列表看不出地图有多宽"};
inline constexpr Phrase<> expected_end_after_array{Code::stray_text,
    "expected nothing after the array", "数组之后不应再有内容"};
inline constexpr Phrase<Message> shortened_by_numpy{
    "{fault} (NumPy prints only part of a large array; use savetxt)",
    "{fault}（NumPy 只会打印大数组的一部分；请改用 savetxt）"};

// A glyph a cell
inline constexpr Phrase<Number, Number> unlike_longest_row{Code::bad_row,
    "found {cells:cell} in this row; expected {width}, as in the longest",
    "这一行有 {cells} 格；应与最长的一行一样，有 {width} 格"};
inline constexpr Phrase<Number, Number, Number, Number> unlike_size_line{Code::bad_size,
    "the size line says {first} by {second}, but the map has {rows:row} of {cells:cell}",
    "尺寸行写的是 {first} × {second}，但地图有 {rows} 行，每行 {cells} 格"};
inline constexpr Phrase<Name> numbers_beside_map{Code::stray_text,
    "found the numbers {text}, which are neither a row of the map nor its size",
    "读到了数字 {text}，它既不是地图的一行，也不是地图的尺寸"};
inline constexpr Phrase<> to_give_ends{
    "if they are the start or the goal, delete the line, and give that with an option such as",
    "如果它表示起点或终点，请删去这一行，改用选项给出，例如"};
inline constexpr Phrase<Message> no_grid{Code::unknown_glyph,
    "found {glyph}, and this does not look like a grid with one character for each cell; mazelint cannot read lists of nodes, of edges or of each cell's walls",
    "读到了{glyph}，而且这不像每格一个字符的网格；不支持结点表、边表或逐格列出墙的格式"};
inline constexpr Phrase<Message> may_be_wide_title{
    "{fault} (if this line is a title, it was read as a row because it is as wide as the map)",
    "{fault}（如果这一行是标题，它是因为与地图一样宽才被当作地图的一行）"};
inline constexpr Phrase<Message, List> all_unknown_glyphs{
    "{fault}; counting all unknown characters, the map has {counts}",
    "{fault}；地图里的未知字符共有（前面是个数）：{counts}"};
inline constexpr Phrase<> if_glyphs_are_as_guessed{
    "to accept mazelint's guess at what they mean, use",
    "要采用 mazelint 对它们含义的猜测，请使用"};
inline constexpr Phrase<Name, Name, Number> two_letters_for_end{Code::mixed_letters,
    "the map has both {first} and {second}, and each of those letters marks a {is_start?start|goal}",
    "地图里同时有 {first} 和 {second}，而这两个字母都表示{is_start?起点|终点}"};
inline constexpr Phrase<> remove_title_or_define{
    "if one is in a title, delete the title, or else say what it means, as in",
    "如果其中一个在标题里，请删去标题，否则请说明它的含义，例如"};
inline constexpr Phrase<Message> took_glyphs{Code::assumed_glyph, "took {meanings}", "按猜测，{meanings}"};
inline constexpr Phrase<Name, Number> glyph_as_tone{
    "{glyph} as {is_wall?wall|floor}", "{glyph} 被当作{is_wall?墙|地面}"};
inline constexpr Phrase<Name, Number> glyph_as_end{
    "{glyph} as {is_start?start|goal}", "{glyph} 被当作{is_start?起点|终点}"};
inline constexpr Phrase<Message, Message> and_next{"{first}, {second}", "{first}，{second}"};
inline constexpr Phrase<> took_one_as_wall{Code::one_is_wall,
    "took 1 as wall and 0 as floor", "1 被当作墙，0 被当作地面"};
inline constexpr Phrase<> cells_seem_two_wide{Code::double_width,
    "took each character as one cell, although every cell seems to be two characters wide; to have each pair read as one cell, write walls as '##'",
    "每个字符被当作一格，但每格似乎都占两个字符；要把每两个字符读作一格，请把墙写成 '##'"};
inline constexpr Phrase<> took_two_as_one{Code::double_width,
    "took every two characters as one cell", "每两个字符被当作一格"};

// Thin walls between posts
inline constexpr Phrase<> expected_post{
    "expected a corner post, '+' or 'o'", "应为墙柱 '+' 或 'o'"};
inline constexpr Phrase<> expected_last_post{
    "expected this row to end with a corner post, in the same column as the first row",
    "这一行墙柱应以墙柱结尾，且结尾与第一行对齐"};
inline constexpr Phrase<> expected_room_for_cell{
    "expected room for a cell between two columns of corner posts", "两列墙柱之间应留出一格的位置"};
inline constexpr Phrase<Name> expected_wall{
    "expected a wall, {wall}, or a space", "应为墙 {wall} 或空格"};
inline constexpr Phrase<> expected_whole_wall{
    "expected no gap in a wall between two posts; draw a post at each side of the gap",
    "两个墙柱之间的墙不应有缺口；请在缺口两侧各画一个墙柱"};
inline constexpr Phrase<Number> expected_nothing_beside_posts{
    "expected nothing to the {is_left?left|right} of the maze's corner posts",
    "墙柱的{is_left?左|右}边不应有内容"};
inline constexpr Phrase<List> expected_mark{
    "expected a space or one of {glyphs+ }", "应为空格或 {glyphs+ } 之一"};
inline constexpr Phrase<> expected_one_mark{"expected one mark in a cell", "一格里只能有一个标记"};
inline constexpr Phrase<> expected_row_of_cells{"expected a row of cells", "应为一行格子"};
inline constexpr Phrase<> no_closing_posts{Code::cut_off,
    "the maze ends here, but its bottom row of corner posts is missing",
    "迷宫到这里就结束了；最后还应有一行墙柱"};
inline constexpr Phrase<Number, Number> fewer_rows_than_promised{Code::cut_off,
    "the size line says {promised:row}, but the maze has only {rows}",
    "尺寸行写的是 {promised} 行，实际只有 {rows} 行"};

// Lists of each cell's walls
inline constexpr Phrase<Number, Number> cell_listed_twice{Code::bad_cell,
    "the cell {first} {second} is listed twice", "格子 {first} {second} 列出了两次"};
inline constexpr Phrase<Number, Number, Number, Number> cell_not_listed{Code::cut_off,
    "the cell {first} {second} is missing; the file must list all {firsts} by {seconds} cells",
    "缺少格子 {first} {second}；应列出全部 {firsts} × {seconds} 格"};
inline constexpr Phrase<Number, Number> not_wall_bits{Code::bad_cell,
    "byte {offset} is {value}; expected a number from 0 to 15, with one bit for each wall",
    "偏移 {offset} 处的字节是 {value}；应为 0 到 15，每一位表示一面墙"};
inline constexpr Phrase<Number> maz_not_square{Code::bad_size,
    "the file has {bytes:byte}, but a maz file has one byte for each cell of a square maze, such as 256 for 16 by 16",
    "文件有 {bytes} 个字节，但 maz 文件是正方形的迷宫，每格一个字节，例如 16 × 16 的迷宫是 256 个"};
inline constexpr Phrase<> expected_num_line{Code::bad_cell,
    "expected 'x y north east south west', with 0 or 1 for each wall",
    "应为 'x y 北 东 南 西'，每面墙是 0 或 1"};
inline constexpr Phrase<> expected_pyamaze_line{Code::bad_cell,
    "expected '\"(row, column)\",E,W,N,S', with 0 or 1 for each direction",
    "应为 '\"(行, 列)\",E,W,N,S'，每个方向是 0 或 1"};
inline constexpr Phrase<> expected_hex_digit{
    "expected a hexadecimal digit", "应为一位十六进制数字"};
inline constexpr Phrase<> expected_coordinates{Code::bad_cell, "expected 'x,y'", "应为 'x,y'"};
inline constexpr Phrase<> expected_only_route{Code::stray_text,
    "expected nothing after the goal but a route", "终点之后只能跟一条路线"};
inline constexpr Phrase<Number, Number> unlike_first_hex_row{Code::bad_row,
    "found {cells:cell} in this row; expected {width}, as in the first",
    "这一行有 {cells} 格；应与第一行一样，有 {width} 格"};
inline constexpr Phrase<Name, Number, Number> hex_end_off_map{Code::off_map,
    "{cell} is off the map of {width} by {height} cells",
    "{cell} 在 {width} × {height} 格的地图之外"};

// clang-format on
}  // namespace mazelint::detail::say
