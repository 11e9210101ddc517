#include "pictures.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "files.hpp"
#include "maze/source.hpp"
#include "maze/words.hpp"
#include "settings.hpp"

namespace mazelint::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* kNeedsPlaceholder =
    "with several maps, the name after --picture needs {} in it, as in 'out/{}.svg'";

std::optional<std::pair<std::uint64_t, std::uint64_t>> id_of(const std::string& file) {
  struct stat status{};
  if ((file == "-" ? fstat(STDIN_FILENO, &status) : stat(file.c_str(), &status)) != 0)
    return std::nullopt;
  return std::pair<std::uint64_t, std::uint64_t>(status.st_dev, status.st_ino);
}

std::string stem_of(const std::string& file) {
  return file == "-" ? "stdin" : fs::path(file).stem().string();
}

}  // namespace

Pictures::Pictures(std::string pattern, const std::vector<std::string>& inputs)
    : pattern_(std::move(pattern)) {
  if (pattern_.empty()) return;
  if (inputs.size() > 1 && pattern_.find("{}") == std::string::npos)
    throw Failure(kNeedsPlaceholder);
  for (const std::string& input : inputs) {
    ++stem_counts_[stem_of(input)];
    if (const auto id = id_of(input)) inputs_.insert(*id);
  }
}

/// The file's stem, or its whole path where two share a stem; then the level.
std::string Pictures::name_of(const Map& map) const {
  const std::string& file = map.source->file;
  std::string name = stem_counts_.at(stem_of(file)) > 1 ? fs::path(file).lexically_normal().string()
                                                        : stem_of(file);
  if (map.level) name += "-" + *map.level;
  // A level's name comes from the file, and must not choose the folder.
  std::ranges::replace_if(
      name, [](char letter) { return letter == '/' || static_cast<std::uint8_t>(letter) < ' '; },
      '_');
  if (name.starts_with('.')) name.front() = '_';
  return name;
}

void Pictures::write(const Map& map, const std::function<std::string(const DrawOptions&)>& draw) {
  if (pattern_.empty()) return;
  const auto refuse = [](const std::string& message) { throw Error("cannot-write", message); };
  if (map.source->has_siblings && pattern_.find("{}") == std::string::npos)
    throw Failure(kNeedsPlaceholder);
  const std::string name = name_of(map);
  std::string file = pattern_;
  for (std::size_t at = file.find("{}"); at != std::string::npos;
       at = file.find("{}", at + name.size())) {
    file.replace(at, 2, name);
  }
  if (const auto id = id_of(file); id && inputs_.contains(*id)) {
    refuse(fmt::format("the picture '{}' would replace an input; choose another name", file));
  }
  if (const std::scoped_lock lock(mutex_); !written_.insert(file).second) {
    refuse(fmt::format("two maps would share the picture '{}'", file));
  }
  const PictureFormat format =
      detail::lowered(file).ends_with(".png") ? PictureFormat::png : PictureFormat::svg;
  try {
    write_file(file, draw({format, map.source->file + (map.level ? ", level " + *map.level : "")}));
  } catch (const Failure& failure) {
    refuse(failure.what());
  }
}

}  // namespace mazelint::cli
