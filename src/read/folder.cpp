#include "read/folder.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "catalogue/files.hpp"
#include "catalogue/porymap.hpp"
#include "read/editor/document.hpp"
#include "read/formats.hpp"
#include "read/porymap/folder.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

namespace fs = std::filesystem;

bool is_among(std::string_view ending, std::string_view endings) {
  return !ending.empty() && std::ranges::count(split(endings, ' '), ending) > 0;
}

/// Most JSON is no map, so there the content decides.
bool is_json_map(const FileSystem& files, const fs::path& file, Format wanted) {
  try {
    Input input = files.open(file);
    input.decode_text();
    const Format format = editor_of_json(input.whole(kMaxDocumentBytes));
    return format != Format::automatic && (wanted == Format::automatic || wanted == format);
  } catch (const Error& error) {
    // An unreadable file might be a map, and must not be passed over in silence.
    return error.code() == Code::cannot_read || error.code() == Code::dangling_link ||
           error.code() == Code::bad_encoding || error.code() == Code::too_large;
  }
}

/// The format of the first map among a few of the files that were passed over, if there is one.
std::vector<std::string> formats_that_read(const FileSystem& files, const std::string& folder,
                                           ReadOptions options) {
  constexpr std::size_t kMostTried = 10;
  options.format = Format::automatic;
  options.max_cells = std::min<std::uint64_t>(options.max_cells, 1U << 22U);
  std::vector<std::string> found;
  const auto take = [&](const std::vector<MapThings>& maps) {
    if (!std::holds_alternative<Error>(maps.front().content))
      found = {std::string(row_of(maps.front().format).name)};
  };
  for (const Format kind : {Format::text, Format::image}) {
    const std::vector<std::string> maps = maps_under(files, folder, kind);
    for (const std::string& name : maps | std::views::take(kMostTried)) {
      if (!found.empty() || files.kind_of(name) != FileKind::regular) continue;
      Input input = files.open(name);
      read_things(input, {options, files, Config()}, take);
    }
  }
  return found;
}

}  // namespace

bool is_map(const FileSystem& files, const fs::path& file, FileKind kind, Format format) {
  if (kind == FileKind::folder)
    return (format == Format::automatic || format == Format::porymap) &&
           porymap::is_project(files, file);
  if (kind == FileKind::missing || kind == FileKind::special || format == Format::porymap)
    return false;
  const std::string ending = lowered(file.extension().string());
  const auto takes = [&](const FormatRow& row) {
    if (format == Format::automatic) return is_among(ending, row.endings);
    return format == row.format &&
           (is_among(ending, row.endings) || is_among(ending, row.endings_if_named));
  };
  if (format != Format::automatic && row_of(format).endings_if_named.empty())
    return !is_among(ending, ".toml .md .out .ans .svg .png .scen");
  return std::ranges::any_of(formats(), takes) &&
         (ending != ".json" || is_json_map(files, file, format));
}

std::vector<std::string> maps_under(const FileSystem& files, const std::string& folder,
                                    Format format) {
  std::vector<std::string> maps;
  for (std::vector<fs::path> work{folder}; !work.empty();) {
    const fs::path current = std::move(work.back());
    work.pop_back();
    if (is_map(files, current, FileKind::folder, format)) {
      maps.push_back(current.generic_string());
      continue;
    }
    std::vector<FileSystem::Entry> entries;
    try {
      entries = files.list(current);
    } catch (const Error&) {
      maps.push_back(current.generic_string());
    }
    for (const auto& [path, kind, is_link] : entries) {
      const std::string name = lowered(path.filename().string());
      if (name.starts_with('.')) continue;
      if (kind == FileKind::folder && !is_link && name != "backups") work.push_back(path);
      if (kind != FileKind::folder && is_map(files, path, kind, format))
        maps.push_back(path.generic_string());
    }
  }
  std::ranges::sort(maps);
  return maps;
}

void refuse_folder(const FileSystem& files, const std::string& folder, const ReadOptions& options) {
  static_cast<void>(files.list(folder));
  for (fs::path at = files.resolved(folder); at != at.parent_path(); at = at.parent_path()) {
    if (porymap::is_project(files, at)) throw Error(say::project_is_a_folder(), {folder});
  }
  std::set<std::string> endings;
  for (const FormatRow& row : formats()) {
    for (const std::string_view ending : split(row.endings, ' ')) endings.emplace(ending);
  }
  endings.erase("");
  throw Error(say::no_map_in_folder({endings.begin(), endings.end()}), {folder},
              {{say::to_take_others(), Option::format, formats_that_read(files, folder, options)}});
}

}  // namespace mazelint::detail
