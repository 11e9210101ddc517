#include "practice/strict.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/words.hpp"

namespace mazelint::detail {
namespace {

std::optional<Breach> size_breach(Problem problem, int width, int height) {
  const auto [least, most] = bounds_of(problem);
  for (const auto& [name, side] : {std::pair("height", height), std::pair("width", width)}) {
    if (side >= least && side <= most) continue;
    return Breach{
        fmt::format("the {} is {}; the statement allows {} to {}", name, side, least, most)};
  }
  return std::nullopt;
}

std::optional<Breach> border_breach(const Rows& rows) {
  for (int y = 0; const std::string& row : rows) {
    for (int x = 0; const char glyph : row) {
      const int sides = (x == 0 || x == width_of(rows) - 1 ? 1 : 0) +
                        (y == 0 || y == height_of(rows) - 1 ? 1 : 0);
      const bool is_end = glyph == 'S' || glyph == 'E';
      if (is_end && sides != 1) {
        return Breach{
            fmt::format("'{}' {}", glyph, sides == 0 ? "is not on the border" : "is in a corner"),
            Cell{x, y}};
      }
      if (glyph == '.' && sides > 0)
        return Breach{"the border is open here; only 'S' and 'E' may break it", Cell{x, y}};
      ++x;
    }
    ++y;
  }
  return std::nullopt;
}

/// Takes lines that must be exactly as the statement shows them. Throws `Error`.
class ExactReader {
 public:
  explicit ExactReader(std::string_view text) : rest_(text) {}

  [[nodiscard]] std::uint64_t line() const { return line_; }

  [[noreturn]] void refuse(const std::string& message, std::size_t index = 0) const {
    throw Error(Code::none, message, {{}, line_, index + 1});
  }

  std::string_view next(std::string_view allowed, std::string_view what) {
    ++line_;
    const std::string_view text = rest_.substr(0, rest_.find('\n'));
    if (text.empty()) refuse(fmt::format("found a blank line; expected {}", what));
    if (const std::size_t at = text.find_first_not_of(allowed); at != std::string_view::npos) {
      std::string found = "a stray " + in_quotes(text.substr(at, 1));
      if (text[at] == '\r') found = "a carriage return (a Windows line end)";
      if (text[at] == ' ') found = "a stray space";
      if ((text[at] & 0x80) != 0) found = "a byte-order mark or other character outside ASCII";
      refuse(fmt::format("found {}; expected {}", found, what), at);
    }
    if (text.size() == rest_.size()) refuse("the last line has no newline", text.size());
    rest_.remove_prefix(text.size() + 1);
    return text;
  }

  std::vector<int> numbers(std::size_t count, std::string_view what) {
    const std::string_view text = next("0123456789 ", what);
    std::vector<int> values;
    for (const std::string_view digits : split(text, ' ')) {
      const int value = parse_number<int>(digits).value_or(-1);
      if (std::to_string(value) != digits || values.size() == count) {
        refuse(fmt::format("expected {}, with no other space and no leading zero", what),
               static_cast<std::size_t>(digits.data() - text.data()));
      }
      values.push_back(value);
    }
    if (values.size() != count) refuse(fmt::format("expected {}", what), text.size());
    return values;
  }

  void expect_end() {
    ++line_;
    if (!rest_.empty()) refuse("found more after the last row; expected the end of the input");
  }

 private:
  std::string_view rest_;
  std::uint64_t line_ = 0;
};

void validate_map(Problem problem, ExactReader& reader) {
  const bool csp = problem == Problem::csp;
  const std::vector<int> size = reader.numbers(2, csp ? "'R C'" : "'w h'");
  const int width = size[csp ? 1 : 0];
  const int height = size[csp ? 0 : 1];
  if (const auto breach = size_breach(problem, width, height)) reader.refuse(breach->message);
  const std::uint64_t size_line = reader.line();
  Rows rows;
  for (int y = 0; y < height; ++y) {
    rows.emplace_back(reader.next(csp ? "#+-|.ST" : "#.SE", "a row of the map"));
    if (std::ssize(rows.back()) != width)
      reader.refuse(fmt::format("expected {} cells in this row", width));
  }
  if (const auto breach = find_breach(problem, rows)) {
    const Cell cell = breach->cell.value_or(Cell{0, -1});
    throw Error(Code::none, breach->message,
                {{},
                 size_line + static_cast<std::uint64_t>(cell.y + 1),
                 static_cast<std::uint64_t>(cell.x + 1)});
  }
}

}  // namespace

std::optional<Breach> find_breach(Problem problem, const Rows& rows) {
  if (auto breach = size_breach(problem, width_of(rows), height_of(rows))) return breach;
  const Maze maze = maze_of(problem, rows);
  if (maze.starts().size() != 1 || maze.goals().size() != 1)
    return Breach{"the map must have one start and one goal"};
  if (problem == Problem::csp) return std::nullopt;
  if (auto breach = border_breach(rows)) return breach;
  const Cell exit = maze.goals().front();
  if (manhattan(maze.starts().front(), exit) == 1)
    return Breach{"'S' and 'E' are side by side", exit};
  if (check(maze, {.summary = true}).verdict == Verdict::unsolvable)
    return Breach{"'E' cannot be reached from 'S'", exit};
  return std::nullopt;
}

std::optional<Error> validate_strictly(Problem problem, std::string_view text) {
  try {
    ExactReader reader(text);
    const int count =
        problem == Problem::poj ? reader.numbers(1, "the number of mazes").front() : 1;
    if (count == 0) reader.refuse("the input has no maze");
    for (int done = 0; done < count; ++done) validate_map(problem, reader);
    reader.expect_end();
    return std::nullopt;
  } catch (const Error& error) {
    return error;
  }
}

}  // namespace mazelint::detail
