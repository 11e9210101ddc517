#include "maze/world/addresses.hpp"

#include <algorithm>

#include "catalogue/core.hpp"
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

WrittenAddress::WrittenAddress(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  map = trimmed(text.substr(0, colon));
  if (colon == std::string_view::npos) return;
  name = trimmed(text.substr(colon + 1));
  const std::vector<std::string_view> numbers = split(name, ',');
  const std::optional<int> x = coordinate(numbers.front());
  const std::optional<int> y = coordinate(numbers.back());
  if (numbers.size() != 2) return;
  if (x && y) cell = {*x, *y};
  if (!name.ends_with("px")) return;
  const std::optional<double> across = parse_number<double>(numbers.front());
  const std::optional<double> down =
      parse_number<double>(numbers.back().substr(0, numbers.back().size() - 2));
  if (across && down && std::isfinite(*across) && std::isfinite(*down)) pixel = {*across, *down};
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

void MapNames::add(const std::string& path) {
  by_name_[lowered(names_.emplace_back(path.substr(path.rfind('/') + 1)))].push_back(paths_.size());
  paths_.emplace_back(path);
}

void MapNames::exclude(const std::string& path) {
  const MapPath parts(path);
  excluded_.emplace(parts.spellings().back(), parts);
}

bool MapNames::means_excluded(const MapPath& wanted,
                              const std::vector<std::size_t>& fitting) const {
  if (std::ranges::any_of(fitting, [&](std::size_t map) { return paths_[map].lies_in(wanted); }))
    return false;
  // An LDtk project is the folder of its levels.
  if (!wanted.folders.empty() && wanted.folders.back().ends_with(".ldtk") &&
      excluded_.contains(MapPath(wanted.folders.back()).spellings().back()))
    return true;
  const auto [first, end] = excluded_.equal_range(wanted.spellings().back());
  return std::any_of(
      first, end, [&](const auto& each) { return fitting.empty() || each.second.lies_in(wanted); });
}

std::string MapNames::label(std::size_t map) const {
  std::string label = names_[map];
  const std::vector<std::string>& folders = paths_[map].folders;
  for (auto folder = folders.rbegin(); folder != folders.rend() && called(label).size() > 1;
       ++folder)
    label.insert(0, *folder + "/");
  return label;
}

std::vector<std::size_t> MapNames::called(const std::string& reference) const {
  const MapPath wanted(reference);
  for (const std::string& name : wanted.spellings()) {
    const auto found = by_name_.find(name);
    if (found == by_name_.end()) continue;
    std::vector<std::size_t> inside = found->second;
    std::erase_if(inside, [&](std::size_t map) { return !paths_[map].lies_in(wanted); });
    return inside.empty() ? found->second : inside;
  }
  return {};
}

std::size_t MapNames::find(const std::string& reference, std::optional<std::size_t> from) const {
  const std::vector<std::size_t> maps = called(reference);
  if (from && !maps.empty() && reference.find_first_of("./\\") != std::string::npos) {
    const MapPath beside(joined(paths_[*from].folders, "/") + "/" + reference);
    const auto is_it = [&](std::size_t map) { return paths_[map].folders == beside.folders; };
    if (std::ranges::count_if(maps, is_it) == 1) return *std::ranges::find_if(maps, is_it);
    if (means_excluded(beside, maps)) throw Error(say::map_is_excluded(reference));
  }
  if (means_excluded(MapPath(reference), maps)) throw Error(say::map_is_excluded(reference));
  if (maps.size() == 1) return maps.front();
  if (maps.empty()) throw Error(say::no_such_map(reference));
  throw Error(say::ambiguous_map(reference, label(maps[0]), label(maps[1])));
}

}  // namespace mazelint::detail
