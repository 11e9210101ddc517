#include "choices.hpp"

#include <algorithm>

#include "cells.hpp"

namespace mazelint::web {
namespace {

constexpr const char* kConfigName = "mazelint.toml";
constexpr std::uint64_t kMostCells = std::uint64_t{1} << 22U;
constexpr std::uint64_t kMostPixels = std::uint64_t{1} << 25U;

Format format_named(const std::string& name) {
  const std::vector<std::string_view> names = format_names();
  const auto found = std::ranges::find(names, name);
  return found != names.end() ? static_cast<Format>(found - names.begin()) : Format::automatic;
}

Cell cell_of(const Json& cell) { return {cell.at(0), cell.at(1)}; }

void add_ends(const Json& given, std::vector<Cell>& cells, std::vector<std::string>* addresses) {
  for (const Json& end : given) {
    if (end.is_string() && addresses != nullptr) addresses->push_back(end);
    if (end.is_array()) cells.push_back(cell_of(end));
  }
}

Edit edit_of(const Json& given) {
  Edit edit{cell_of(given.at("cell")),
            given.at("edit") == "open" ? EditKind::open : EditKind::close};
  for (const Direction side : kDirections) {
    if (given.at("side") == Json(name_of(side))) edit.side = side;
  }
  return edit;
}

/// A picture passes the reader with as many cells as it may have pixels.
Report within_limit(Report report) {
  const Game* game = report.map();
  // A world is shown as wide as its widest map, so most of its area is no cell.
  if (game == nullptr || area_of(game->maze) <= kMostCells * (game->is_world() ? 4 : 1))
    return report;
  // The page adds what its limit is.
  return {report.file(), report.level(), Error(Message("", Code::too_large))};
}

}  // namespace

Choices::Choices(const Json& reading, std::shared_ptr<const MemoryFiles> files)
    : top(reading.value("top", "")),
      file(reading.value("file", "")),
      level(reading.value("level", 0U)),
      if_ambiguous_(format_named(reading.value("ifAmbiguous", ""))) {
  constexpr std::size_t kManyTraps = 1000;
  if (reading.value("listsAll", false)) options.analysis = CheckOptions{.max_traps = kManyTraps};
  ReadOptions& read = options.read;
  read.format = format_named(reading.value("format", ""));
  read.files = std::move(files);
  // The lines that settle doubts then have their paths from the game's own folder.
  if (std::ranges::none_of(*read.files, [](const auto& each) {
        return std::filesystem::path(each.first).filename() == kConfigName;
      })) {
    read.config = top + kConfigName;
    read.config_text = "";
  }
  read.tiles = reading.value("tiles", read.tiles);

  read.encoding = reading.value("encoding", "");
  read.invert = reading.value("invert", false);
  read.cell_size = std::min(reading.value("cellSize", 0.0), 1e6);
  read.max_cells = kMostCells;
  WorldOptions* world = reading.value("world", false) ? &options.world.emplace() : nullptr;
  add_ends(reading.value("starts", Json()), read.starts,
           world != nullptr ? &world->starts : nullptr);
  add_ends(reading.value("goals", Json()), read.goals, world != nullptr ? &world->goals : nullptr);
  for (const Json& edit : reading.value("edits", Json())) edits.push_back(edit_of(edit));
  if (!read.files->contains(file)) {
    const std::vector<std::string> maps = map_files();
    if (!maps.empty()) file = maps.front();
  }
}

std::vector<std::string> Choices::map_files() const {
  const MemoryFiles& files = *options.read.files;
  std::vector<std::string> maps;
  for (const std::string& found : find_maps({"."}, options.read)) {
    if (found != ".") maps.push_back(found.substr(2));
  }
  if (!maps.empty()) return maps;
  for (const auto& [name, content] : files) {
    const std::filesystem::path ending = std::filesystem::path(name).extension();
    if (files.size() == 1 || (ending != ".toml" && ending != ".md")) maps.push_back(name);
  }
  return maps;
}

std::vector<std::string> Choices::paths() const {
  if (!options.world) return {file};
  std::vector<std::string> paths = map_files();
  // A Tiled world says where its maps lie; any others may still be reached by warps.
  for (const auto& [name, content] : *options.read.files) {
    if (name.ends_with(".world")) paths.insert(paths.begin(), name);
  }
  return paths;
}

Choices Choices::for_other_maps() const {
  Choices others = *this;
  others.options.world.reset();
  others.options.read.starts.clear();
  others.options.read.goals.clear();
  return others;
}

ReadOptions Choices::reading_for(const std::vector<std::string>& files) const {
  ReadOptions read = options.read;
  const auto is_picture = [&](const std::string& path) {
    const auto content = options.read.files->find(path);
    return content != options.read.files->end() && is_picture_file(content->second);
  };
  if (std::ranges::any_of(files, is_picture)) read.max_cells = kMostPixels;
  return read;
}

void Choices::lint(const std::vector<std::string>& files,
                   const std::function<void(Report)>& take) const {
  LintOptions limited = options;
  limited.read = reading_for(files);
  LintOptions settled = limited;
  settled.read.format = if_ambiguous_;
  try {
    lint_each(files, limited, [&](Report report) -> Delivery {
      if (report.error() != nullptr && report.error()->code() == Code::ambiguous_format &&
          !options.world)
        report = lint_files({report.file()}, settled).at(0);
      // Only the deliveries come in order.
      return [&take, kept = within_limit(std::move(report))]() mutable { take(std::move(kept)); };
    });
  } catch (const Error& error) {
    take({file, std::nullopt, error});
  }
}

}  // namespace mazelint::web
