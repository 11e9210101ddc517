#include "read/editor/tiled/world_file.hpp"

#include <regex>
#include <set>

#include "read/editor/document.hpp"
#include "read/folder.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

// Either standard library then matches a modest expression in bounded time, or throws.
#ifdef __GLIBCXX__
constexpr auto kSyntax = std::regex::ECMAScript | std::regex_constants::__polynomial;
#else
constexpr auto kSyntax = std::regex::ECMAScript;
#endif

/// libstdc++ writes out each count and recurses along the result, matches again for each look
/// ahead, and lets a number overflow.
bool is_modest(std::string_view expression) {
  constexpr double kMost = 10'000;
  auto length = static_cast<double>(expression.size());
  double copies = 1;
  bool repeats_a_part = false;  // And not one character.
  for (std::size_t at = 0; at < expression.size() && length <= kMost; ++at) {
    const std::string_view rest = expression.substr(at);
    if (rest.starts_with("(?=") || rest.starts_with("(?!")) copies *= 16;
    if (rest.starts_with('{'))
      repeats_a_part = at > 0 && expression.find_first_of(")}*+?", at - 1) < at;
    if (rest.find_first_of("{,\\") != 0) continue;
    const std::string_view digits = rest.substr(1, rest.find_first_not_of("0123456789", 1) - 1);
    const double count = digits.empty() ? 0 : parse_number<double>(digits).value_or(1e9);
    if (repeats_a_part) {
      copies *= std::max(1.0, count);
    } else {
      length += count;
    }
  }
  return length * copies <= kMost;
}

void add_matches(const Node& pattern, const std::set<std::filesystem::path>& beside,
                 std::vector<PlacedFile>& maps) {
  constexpr std::string_view kExpected = "a regular expression with two groups, for x and y";
  if (!is_modest(pattern["regexp"].name()))
    pattern["regexp"].refuse("a plainer expression, with + for counts and no look ahead");
  try {
    const std::regex expression(pattern["regexp"].name(), kSyntax);
    if (expression.mark_count() != 2) pattern["regexp"].refuse(kExpected);
    for (const std::filesystem::path& file : beside) {
      const std::string name = file.filename().string();
      std::smatch found;
      if (!std::regex_search(name, found, expression)) continue;
      const Point numbers{1.0 * parse_number<int>(found.str(1)).value_or(0),
                          1.0 * parse_number<int>(found.str(2)).value_or(0)};
      maps.push_back(
          {file.string(),
           numbers * Point{pattern["multiplierX"].number(1), pattern["multiplierY"].number(1)} +
               Point{pattern["offsetX"].number(0), pattern["offsetY"].number(0)}});
    }
  } catch (const std::regex_error&) {
    pattern["regexp"].refuse(kExpected);
  }
}

}  // namespace

bool is_world_file(const std::string& path) { return lowered(path).ends_with(".world"); }

std::vector<PlacedFile> read_world_file(const FileSystem& files, const std::string& path) {
  Input input = files.open(path);
  input.decode_text();
  const Document world(input);
  std::vector<PlacedFile> maps;
  for (const Node& map : world.root()["maps"].children()) {
    const std::filesystem::path file = (world.folder() / map["fileName"].text()).lexically_normal();
    static_cast<void>(files.open_regular(file, "a map of " + path));
    maps.push_back({file.string(), {map["x"].number(0), map["y"].number(0)}});
  }
  const std::vector<Node> patterns = world.root()["patterns"].children();
  std::set<std::filesystem::path> beside;
  if (!patterns.empty()) {
    for (const FileSystem::Entry& entry :
         files.list(world.folder().empty() ? "." : world.folder())) {
      if (entry.kind == FileKind::regular && is_map(files, entry.path, Format::tiled))
        beside.insert(entry.path.lexically_normal());
    }
  }
  for (const Node& pattern : patterns) add_matches(pattern, beside, maps);
  if (maps.empty()) throw Error(Code::no_map, "the world has no map", {path});
  return maps;
}

}  // namespace mazelint::detail
