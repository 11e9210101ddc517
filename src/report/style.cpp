#include "report/style.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <array>

#include "maze/source.hpp"

namespace mazelint::detail {
namespace {

bool steers_a_terminal(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7f && code <= 0x9f);
  const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return control || reorders;
}

std::string in_runs(std::string_view route) {
  std::string text;
  while (!route.empty()) {
    const std::size_t length = std::min(route.find_first_not_of(route[0]), route.size());
    text += fmt::format("{}{}{}", text.empty() ? "" : " ", route[0], length);
    route.remove_prefix(length);
  }
  return text;
}

}  // namespace

std::string Style::paint(Ink ink, std::string_view text) const {
  constexpr std::array<std::string_view, 8> kCodes{"",     "1",    "2",    "1;31",
                                                   "1;33", "1;32", "1;36", "34"};
  if (!color || ink == Ink::plain || text.empty()) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes[static_cast<std::size_t>(ink)], text);
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view valid = text.substr(0, utf8::find_invalid(text));
    for (const char32_t code : utf8::utf8to32(valid)) {
      if (steers_a_terminal(code)) {
        result += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
      } else {
        utf8::append(code, result);
      }
    }
    text.remove_prefix(valid.size());
    if (text.empty()) break;
    result += fmt::format("\\x{:02x}", static_cast<std::uint8_t>(text.front()));
    text.remove_prefix(1);
  }
  return result;
}

std::string heading(const Place& place, const std::optional<std::string>& level) {
  std::string text = place.file == "-" ? "<stdin>" : printable(place.file);
  // A line that begins with "::" would be a command to GitHub's runner.
  if (const std::size_t first = text.find_first_not_of(' ');
      first < text.size() && text[first] == ':') {
    text.insert(0, "./");
  }
  if (place.line != 0) return text + fmt::format(":{}:{}", place.line, place.column);
  return level ? text + ": level " + printable(*level) : text;
}

std::string heading(const Map& map, std::optional<Cell> cell) {
  const Source& source = *map.source;
  return heading(cell ? source.rows.place(source.file, *cell) : Place{source.file}, map.level);
}

std::string diagnostic(const Style& style, const std::string& where, Ink ink, std::string_view kind,
                       std::string_view message) {
  return fmt::format("{} {} {}\n", style.paint(Ink::strong, where + ":"),
                     style.paint(ink, std::string(kind) + ":"), printable(message));
}

std::string describe(const Map& map, Cell cell) {
  return describe(cell, *map.source, map.maze.height());
}

std::string readable_route(std::string_view route) {
  constexpr std::size_t kWhole = 160;
  constexpr std::size_t kInRuns = 1000;
  constexpr std::size_t kEnd = 40;
  if (route.size() <= kWhole) return std::string(route);
  if (route.size() <= 100 * kInRuns) {
    if (std::string runs = in_runs(route); runs.size() <= std::min(kInRuns, route.size()))
      return runs;
  }
  if (route.size() <= kInRuns) return std::string(route);
  return fmt::format("{}...{} ({} moves; --json has them all)", route.substr(0, kEnd),
                     route.substr(route.size() - kEnd), route.size());
}

}  // namespace mazelint::detail
