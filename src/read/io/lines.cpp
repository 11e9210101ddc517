#include "read/io/lines.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "catalogue/io.hpp"
#include "support/unicode.hpp"

namespace mazelint::detail {

std::optional<Line> LineReader::next(std::size_t longest) {
  std::size_t length = 0;
  while (length <= longest && input_.fill(length + 1)) {
    const std::string_view window = input_.window();
    const std::string_view rest = window.substr(length);
    length += static_cast<std::size_t>(std::ranges::find_if(rest, is_line_end) - rest.begin());
    if (length < window.size()) break;
  }
  if (length > longest) throw Error(say::line_too_long(longest), {input_.name(), number_ + 1, 1});
  input_.fill(length + 2);
  if (input_.window().empty()) return std::nullopt;
  std::string_view text = input_.window().substr(0, length);
  if (length < input_.window().size()) {
    skip(length);
  } else {
    input_.consume(length);
    ++number_;
  }
  if (text.ends_with('\x1a')) text.remove_suffix(1);
  return Line{number_, text};
}

std::optional<Line> LineReader::next_filled(std::size_t longest) {
  std::optional<Line> line = next(longest);
  while (line && (is_blank_line(line->text) || is_fence(line->text))) line = next(longest);
  return line;
}

Place place_of(std::string_view text, std::size_t offset, const std::string& file) {
  Place place{file, 1, 1};
  for (std::size_t at = 0; at < std::min(offset, text.size()); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n"))) {
      ++place.line;
      place.column = 1;
    } else if ((text[at] & 0xc0) != 0x80) {
      ++place.column;
    }
  }
  return place;
}

std::size_t blank_length(std::string_view text) {
  constexpr std::array<std::string_view, 6> wide{"\u00a0", "\u3000", "\u2002",
                                                 "\u2003", "\u2007", "\u202f"};
  if (text.empty()) return 0;
  if ((text[0] & 0x80) == 0) return text[0] == ' ' || text[0] == '\t' ? 1 : 0;
  for (const std::string_view blank : wide) {
    if (text.starts_with(blank)) return blank.size();
  }
  return 0;
}

std::string_view without_indent(std::string_view text) {
  while (const std::size_t length = blank_length(text)) text.remove_prefix(length);
  return text;
}

bool is_blank_line(std::string_view text) {
  text = without_indent(text);
  while (is_selector(text.substr(0, 3))) text = without_indent(text.substr(3));
  return text.empty();
}

bool is_fence(std::string_view text) {
  const std::string_view rest = without_indent(text);
  const std::string_view line = rest.substr(0, rest.find_last_not_of(" \t\\") + 1);
  return line.starts_with("```") ||
         ((line.ends_with(R"(""")") || line.ends_with("'''")) &&
          (line.size() == 3 || line.find('=') != std::string_view::npos));
}

std::vector<std::uint64_t> numbers_in(std::string_view text) {
  std::string narrow;
  if (text.find('\xef') != std::string_view::npos) {
    for (char ascii = 0; !text.empty(); text.remove_prefix(ascii != 0 ? 3 : 1)) {
      ascii = narrowed(text);
      narrow += ascii != 0 ? ascii : text[0];
    }
    text = narrow;
  }
  std::vector<std::uint64_t> numbers;
  for (text = without_indent(text); !text.empty(); text = without_indent(text)) {
    if (text[0] == ',' || text[0] == ';' || text[0] == '"') {
      text.remove_prefix(1);
      continue;
    }
    std::uint64_t number = UINT64_MAX;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc::invalid_argument) return {};
    numbers.push_back(number);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  }
  return numbers;
}

}  // namespace mazelint::detail
