#include "report/style.hpp"

#include <fmt/format.h>

#include <array>

#include "support/words.hpp"

namespace mazelint {
namespace detail {
namespace {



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

std::string Style::name_of(Option option) const {
  static constexpr Words kOne{Code::none, "{x}", ""};
 return Message(kOne, {option}).text({}, wording);
}

Place place_of(const Map& map, std::optional<Cell> cell) {
  if (!cell) return {source_of(map).file};
  const Home home = home_of(map, *cell);
  return source_of(home.map).rows.place(source_of(home.map).file, home.cell);
}

std::string heading(const Map& map, std::optional<Cell> cell) {
  return heading(place_of(map, cell), cell ? home_of(map, *cell).map.level : map.level);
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

std::string readable_route(std::string_view route, const Style& style) {
  constexpr std::size_t kWhole = 160;
  constexpr std::size_t kInRuns = 1000;
  constexpr std::size_t kEnd = 40;
  if (route.size() <= kWhole) return std::string(route);
  if (route.size() <= 100 * kInRuns) {
    if (std::string runs = in_runs(route); runs.size() <= std::min(kInRuns, route.size()))
      return runs;
  }
  if (route.size() <= kInRuns) return std::string(route);
  return fmt::format("{}...{} ({} moves; {} has them all)", route.substr(0, kEnd),
                     route.substr(route.size() - kEnd), route.size(), style.name_of(Option::json));
}

}  // namespace detail



}  // namespace mazelint
