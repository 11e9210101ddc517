// Fontconfig would need the settings of its own version on each machine, and Windows has none.

#include "draw/scene/font_files.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "support/words.hpp"

namespace mazelint::detail {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> font_folders() {
  std::vector<fs::path> folders{"/usr/share/fonts", "/usr/local/share/fonts"};
  for (const auto& [variable, below] : {std::pair("HOME", ".local/share/fonts"),
                                        {"HOME", ".fonts"},
                                        {"WINDIR", "Fonts"},
                                        {"LOCALAPPDATA", "Microsoft/Windows/Fonts"}}) {
    if (const char* top = std::getenv(variable)) folders.push_back(fs::path(top) / below);
  }
  if (const char* tops = std::getenv("XDG_DATA_DIRS")) {
    for (const std::string_view top : split(tops, ':')) folders.push_back(fs::path(top) / "fonts");
  }
  std::erase_if(folders, [](const fs::path& folder) { return !folder.is_absolute(); });
  return folders;
}

}  // namespace

std::vector<fs::path> font_files() {
  std::vector<fs::path> files;
  std::error_code error;
  for (const fs::path& folder : font_folders()) {
    using enum fs::directory_options;
    for (fs::recursive_directory_iterator
             entry(folder, skip_permission_denied | follow_directory_symlink, error),
         end;
         entry != end; entry.increment(error)) {
      const std::string ending = lowered(entry->path().extension().string());
      if ((ending == ".ttf" || ending == ".ttc" || ending == ".otf") &&
          entry->is_regular_file(error))
        files.push_back(entry->path());
    }
  }
  static constexpr std::array kUsual{
      "dejavusans", "notosans-regular",    "liberationsans-regular", "segoeui", "arial", "tahoma",
      "msyh",       "notosanscjk-regular", "wqy-microhei",           "simsun"};
  std::ranges::sort(files, {}, [](const fs::path& file) {
    return std::pair(std::ranges::find(kUsual, lowered(file.stem().string())), file);
  });
  return files;
}

}  // namespace mazelint::detail
