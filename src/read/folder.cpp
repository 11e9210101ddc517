#include "read/folder.hpp"

#include <algorithm>

#include "maze/words.hpp"
#include "read/detect.hpp"
#include "read/editor/document.hpp"
#include "read/input.hpp"

namespace mazelint::detail {
namespace {

namespace fs = std::filesystem;

Format json_format_of(const fs::path& file) {
  try {
    Input input = Input::open(file);
    input.decode_text();
    return json_format(input.whole(kMaxDocumentBytes));
  } catch (const Error& error) {
    // An unreadable file might be a map, and must not be passed over in silence.
    return error.code() == "cannot-read" ? Format::tiled : Format::automatic;
  }
}

bool is_map(const fs::path& file, Format format) {
  const std::string ending = lowered(file.extension().string());
  const auto is_one_of = [&](std::initializer_list<std::string_view> endings) {
    return std::ranges::find(endings, ending) != endings.end();
  };
  // Formats with endings of their own lie among tilesets, pictures and other such files.
  switch (format) {
    case Format::automatic:
      return is_one_of({".tmx", ".tmj", ".ldtk", ".maz", ".num", ".map", ".maze"}) ||
             (ending == ".json" && json_format_of(file) != Format::automatic);
    case Format::tiled:
      return is_one_of({".tmx", ".tmj", ".xml"}) ||
             (ending == ".json" && json_format_of(file) == format);
    case Format::ldtk:
      return ending == ".ldtk" || (ending == ".json" && json_format_of(file) == format);
    case Format::png: return ending == ".png";
    default: return !is_one_of({".toml", ".md", ".out", ".ans", ".svg", ".png", ".scen"});
  }
}

}  // namespace

std::vector<fs::path> find_maps(const fs::path& folder, Format format) {
  std::vector<fs::path> maps;
  for (std::vector<fs::path> work{folder}; !work.empty();) {
    const fs::path current = std::move(work.back());
    work.pop_back();
    std::error_code error;
    for (fs::directory_iterator entry(current, error); entry != fs::directory_iterator();
         entry.increment(error)) {
      const std::string name = entry->path().filename().string();
      std::error_code ignored;
      if (name.starts_with('.')) continue;
      if (entry->is_directory(ignored)) {
        if (!entry->is_symlink(ignored) && lowered(name) != "backups")
          work.push_back(entry->path());
      } else if (entry->is_regular_file(ignored) && is_map(entry->path(), format)) {
        maps.push_back(entry->path());
      }
    }
    if (error) maps.push_back(current);
  }
  std::ranges::sort(maps, {},
                    [](const fs::path& path) -> const std::string& { return path.native(); });
  return maps;
}

}  // namespace mazelint::detail
