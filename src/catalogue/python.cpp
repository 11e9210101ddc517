// What the Python package says of its own arguments. It asks for these by name, and every value is
// text.

#include <algorithm>
#include <array>

#include "catalogue/phrase.hpp"

namespace mazelint {
namespace {

struct NamedWords {
  consteval NamedWords(std::string_view its_name, Code code, std::string_view english,
                       std::string_view chinese)
      : name(its_name), words(detail::checked({code, english, chinese})) {}

  std::string_view name;
  detail::Words words;
};

// clang-format off
constexpr auto kPythonWords = std::to_array<NamedWords>({
    {"bad_argument", Code::bad_value,
     "the argument {name} cannot be {value}",
     "参数 {name} 不能是 {value}"},
    {"unlike_example", Code::bad_value,
     "the argument {name} cannot be {value}; expected something like {example}",
     "参数 {name} 不能是 {value}；应为类似 {example} 的值"},
    {"bad_choice", Code::bad_value,
     "the argument {name} cannot be {value}; expected one of {choices}",
     "参数 {name} 不能是 {value}；应为 {choices} 之一"},
    {"unknown_keyword", Code::bad_value,
     "unexpected keyword argument {name}",
     "未知的关键字参数 {name}"},
    {"bad_cell_size", Code::bad_value,
     "the argument cell_size must be from 1 to 1000000",
     "参数 cell_size 必须在 1 到 1000000 之间"},
    {"bad_walks", Code::bad_value,
     "the argument walks must be a list of some of {walks}",
     "参数 walks 必须是由 {walks} 中的若干项组成的列表"},
    {"bad_ending", Code::bad_value,
     "a picture's name must end in .svg or .png",
     "图片的文件名必须以 .svg 或 .png 结尾"},
    {"ragged_array", Code::bad_size,
     "the rows of {name} differ in length",
     "{name} 各行的长度不一样"},
    {"legend_needs_character", Code::bad_glyph,
     "the legend has {value}; expected one character",
     "图例里有 {value}；应为一个字符"},
    {"legend_needs_number", Code::bad_glyph,
     "the legend has {value}; expected a whole number",
     "图例里有 {value}；应为整数"},
    {"bad_legend", Code::bad_trait,
     "the legend must map values to traits, as in {example}",
     "图例应把值对应到特性，例如 {example}"},
    {"fractional_ends", Code::bad_value,
     "{name} must be whole numbers, not {type}",
     "{name} 必须是整数，而不是 {type}"},
    {"misshapen_ends", Code::bad_size,
     "{name} has the shape {shape}; expected cells (x, y), or the shape ({levels}, cells, 2) for other cells in each level",
     "{name} 的形状是 {shape}；应为格子 (x, y)，如果每个关卡的格子不同，形状应为 ({levels}, 格子数, 2)"},
    {"ends_for_a_maze", Code::bad_value,
     "starts and goals can be given only with an array or rows, since a Maze already has its own",
     "starts 和 goals 只用于数组和字符行；Maze 自带起点和终点"},
    {"bad_memory", Code::bad_value,
     "the argument max_memory cannot be {value}; it counts MiB, and is 1024 by default",
     "参数 max_memory 不能是 {value}；它的单位是 MiB，默认为 1024"},
    {"other_release", Code::bad_value,
     "this was pickled by mazelint {theirs}, so mazelint {ours} cannot open it",
     "这是 mazelint {theirs} 生成的 pickle，mazelint {ours} 打不开"},
    {"no_such_map", Code::no_such_place,
     "the world has no map called {name}",
     "这个世界里没有名为 {name} 的地图"},
    {"no_world", Code::bad_value,
     "only a World can be split into maps",
     "只有 World 才能按地图拆分"},
    {"misshapen_cells", Code::bad_size,
     "the array has the shape {shape}; expected one that begins with {size}, as the world's arrays do",
     "数组的形状是 {shape}；应与这个世界的数组一样，以 {size} 开头"},
    {"not_kept", Code::bad_value,
     "the arrays of cells were not kept; to get them, pass {argument}=True",
     "逐格的数组没有保留；要得到它们，请加上 {argument}=True"},
    {"misshapen_array", Code::bad_size,
     "the array has the shape {shape}; expected ({axes})",
     "数组的形状是 {shape}；应为 ({axes})"},
    {"mistyped_array", Code::bad_value,
     "the array holds {type}; expected whole numbers, booleans or single characters",
     "数组的元素类型是 {type}；应为整数、布尔值或单个字符"},
    {"bad_image", Code::bad_image,
     "the image is {type} of the shape {shape}; expected grey, RGB or RGBA as uint8",
     "图像的类型是 {type}，形状是 {shape}；应为 uint8 的灰度、RGB 或 RGBA 图像"},
    {"rows_not_text", Code::bad_value,
     "rows must be text; for numbers, use from_array",
     "各行必须是文本；如果是数字，请使用 from_array"},
    {"ragged_rows", Code::bad_row,
     "this row has {cells} cells, but the first row has {width}",
     "这一行有 {cells} 格，而第一行有 {width} 格"},
    {"no_map", Code::no_such_level,
     "found 0 maps; expected one",
     "没有找到地图；应当有一张"},
    {"several_maps", Code::no_such_level,
     "found {count} maps; choose one, as with level={level}",
     "找到了 {count} 张地图；请选择一张，例如 level={level}"},
    {"several_maps_in_file", Code::no_such_level,
     "found {count} maps; choose one, as with level={level}, or use read_all",
     "找到了 {count} 张地图；请选择一张，例如 level={level}，或使用 read_all"},
    {"no_constructor", Code::bad_value,
     "use Maze.from_rows, Maze.from_array, read or parse",
     "请使用 Maze.from_rows、Maze.from_array、read 或 parse"},
    {"no_maze", Code::bad_value,
     "expected a Maze, not {type}; see Maze.from_array and read",
     "应为 Maze，而不是 {type}；请看 Maze.from_array 和 read"},
    {"bad_world", Code::bad_value,
     "expected a dict of mazes by name, and lists of addresses",
     "应为由名字到迷宫的 dict，以及地址的列表"},
    {"world_in_world", Code::bad_value,
     "the map {name} is a world itself",
     "地图 {name} 本身就是一个世界"},
    {"stray_corners", Code::no_such_place,
     "corners has {names}, but there are no such maps",
     "corners 里有 {names}，但没有这些地图"},
    {"no_truth_value", Code::bad_value,
     "a result is neither true nor false; ask for `clean`, `shortest` or `edits`",
     "结果本身没有真假；请查看 `clean`、`shortest` 或 `edits`"},
    {"no_fix", Code::cannot_write,
     "no fix was found",
     "没有找到修法"},
});
// clang-format on

}  // namespace

Message python_message(std::string_view name, const std::vector<std::string>& values) {
  const auto found = std::ranges::find(kPythonWords, name, &NamedWords::name);
  if (found == kPythonWords.end() || detail::position_in(found->words.english, "") != values.size())
    throw std::invalid_argument(std::string(name));
  return {found->words, {values.begin(), values.end()}};
}

}  // namespace mazelint
