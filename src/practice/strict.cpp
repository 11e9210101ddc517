#include "practice/strict.hpp"

#include "catalogue/program/strict.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

Error breach_of(Message message, Cell cell = {0, -1}) {
  return Error(
      std::move(message),
      {{}, static_cast<std::uint64_t>(cell.y + 1), static_cast<std::uint64_t>(cell.x + 1)});
}

std::optional<Error> size_breach(Problem problem, int width, int height) {
  const auto [least, most] = bounds_of(problem);
  if (height < least || height > most)
    return breach_of(say::side_out_of_bounds(true, height, least, most));
  if (width < least || width > most)
    return breach_of(say::side_out_of_bounds(false, width, least, most));
  return std::nullopt;
}

std::optional<Error> border_breach(const Rows& rows) {
  for (int y = 0; const std::string& row : rows) {
    for (int x = 0; const char glyph : row) {
      const int sides = (x == 0 || x == width_of(rows) - 1 ? 1 : 0) +
                        (y == 0 || y == height_of(rows) - 1 ? 1 : 0);
      if ((glyph == 'S' || glyph == 'E') && sides != 1)
        return breach_of(say::misplaced_end(std::string{glyph}, sides == 0), {x, y});
      if (glyph == '.' && sides > 0) return breach_of(say::open_border(), {x, y});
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

  [[noreturn]] void refuse(const Message& message, std::size_t index = 0) const {
    throw Error(message, {{}, line_, index + 1});
  }

  std::string_view next(std::string_view allowed, const Message& wanted) {
    ++line_;
    const std::string_view text = rest_.substr(0, rest_.find('\n'));
    if (text.empty()) refuse(say::not_as_stated(say::a_blank_line(), wanted));
    if (const std::size_t at = text.find_first_not_of(allowed); at != std::string_view::npos) {
      Message found = say::a_stray_glyph(text.substr(at, 1));
      if (text[at] == '\r') found = say::a_carriage_return();
      if (text[at] == ' ') found = say::a_stray_space();
      if ((text[at] & 0x80) != 0) found = say::a_byte_outside_ascii();
      refuse(say::not_as_stated(found, wanted), at);
    }
    if (text.size() == rest_.size()) refuse(say::no_last_newline(), text.size());
    rest_.remove_prefix(text.size() + 1);
    return text;
  }

  std::vector<int> numbers(std::size_t count, const Message& wanted) {
    const std::string_view text = next("0123456789 ", wanted);
    std::vector<int> values;
    for (const std::string_view digits : split(text, ' ')) {
      const int value = parse_number<int>(digits).value_or(-1);
      if (std::to_string(value) != digits || values.size() == count)
        refuse(say::numbers_not_plain(wanted),
               static_cast<std::size_t>(digits.data() - text.data()));
      values.push_back(value);
    }
    if (values.size() != count) refuse(say::numbers_missing(wanted), text.size());
    return values;
  }

  void expect_end() {
    ++line_;
    if (!rest_.empty()) refuse(say::more_after_last_row());
  }

 private:
  std::string_view rest_;
  std::uint64_t line_ = 0;
};

void validate_map(Problem problem, ExactReader& reader) {
  const bool csp = problem == Problem::csp;
  const std::vector<int> size = reader.numbers(2, say::the_size_line(csp ? "R C" : "w h"));
  const int width = size[csp ? 1 : 0];
  const int height = size[csp ? 0 : 1];
  if (const auto breach = size_breach(problem, width, height)) reader.refuse(breach->message());
  const std::uint64_t size_line = reader.line();
  Rows rows;
  for (int y = 0; y < height; ++y) {
    rows.emplace_back(reader.next(csp ? "#+-|.ST" : "#.SE", say::a_map_row()));
    if (std::ssize(rows.back()) != width) reader.refuse(say::row_unlike_size(width));
  }
  if (const auto breach = find_breach(problem, rows))
    throw breach->at({{}, size_line + breach->place().line, breach->place().column});
}

}  // namespace

std::optional<Error> find_breach(Problem problem, const Rows& rows) {
  if (auto breach = size_breach(problem, width_of(rows), height_of(rows))) return breach;
  const Maze maze = maze_of(problem, rows);
  if (maze.starts().size() != 1 || maze.goals().size() != 1)
    return breach_of(say::not_one_of_each_end());
  if (problem == Problem::csp) return std::nullopt;
  if (auto breach = border_breach(rows)) return breach;
  const Cell exit = maze.goals().front();
  if (manhattan(maze.starts().front(), exit) == 1) return breach_of(say::ends_side_by_side(), exit);
  if (check(maze, {.summary = true}).verdict == Verdict::unsolvable)
    return breach_of(say::exit_out_of_reach(), exit);
  return std::nullopt;
}

std::optional<Error> validate_strictly(Problem problem, std::string_view text) {
  try {
    ExactReader reader(text);
    const int count =
        problem == Problem::poj ? reader.numbers(1, say::the_maze_count()).front() : 1;
    if (count == 0) reader.refuse(say::input_without_maze());
    for (int done = 0; done < count; ++done) validate_map(problem, reader);
    reader.expect_end();
    return std::nullopt;
  } catch (const Error& error) {
    return error;
  }
}

}  // namespace mazelint::detail
