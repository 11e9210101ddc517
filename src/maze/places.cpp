#include "maze/places.hpp"

#include <algorithm>

#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// An editor may write 3 as 3.0. Any number too large for a map becomes one that is just off it.
std::optional<int> coordinate(std::string_view text) {
  text = trimmed(text);
  const std::size_t point = text.find('.');
  if (point != std::string_view::npos &&
      text.find_first_not_of('0', point + 1) == std::string_view::npos)
    text = text.substr(0, point);
  const std::optional<std::int64_t> number = parse_number<std::int64_t>(text);
  if (!number) return std::nullopt;
  return static_cast<int>(std::clamp<std::int64_t>(*number, -(1 << 30), 1 << 30));
}

}  // namespace

PlaceName::PlaceName(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  map = trimmed(text.substr(0, colon));
  if (colon == std::string_view::npos) return;
  name = trimmed(text.substr(colon + 1));
  const std::vector<std::string_view> numbers = split(name, ',');
  const std::optional<int> x = coordinate(numbers.front());
  const std::optional<int> y = coordinate(numbers.back());
  if (numbers.size() == 2 && x && y) cell = {*x, *y};
}

MapPath::MapPath(std::string_view text) {
  std::string path = lowered(text);
  std::ranges::replace(path, '\\', '/');
  for (const std::string_view part : split(path, '/')) {
    if (name == ".." && !folders.empty()) folders.pop_back();
    if (!name.empty() && name != "." && name != "..") folders.push_back(name);
    name = part;
  }
}

std::vector<std::string> MapPath::spellings() const {
  const std::size_t dot = name.rfind('.');
  // The 2 of "cave.2" is no ending.
  if (dot == std::string::npos || name[dot + 1] < 'a' || name[dot + 1] > 'z') return {name};
  return {name, name.substr(0, dot)};
}

bool MapPath::lies_in(const MapPath& reference) const {
  const auto count =
      static_cast<std::ptrdiff_t>(std::min(folders.size(), reference.folders.size()));
  return (count > 0 || reference.folders.empty()) &&
         std::equal(folders.end() - count, folders.end(), reference.folders.end() - count);
}

}  // namespace mazelint::detail
