#include "pictures.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "catalogue/practice.hpp"
#include "files.hpp"
#include "support/words.hpp"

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

Pictures::Pictures(const Settings& settings, const std::vector<std::string>& inputs)
    : pattern_(settings.picture),
      options_{.art = settings.lint.read.keep_art, .walks = settings.walks, .show = settings.show} {
  if (pattern_.empty()) return;
  if (inputs.size() > 1 && !settings.lint.world && pattern_.find("{}") == std::string::npos)
    throw Failure(kNeedsPlaceholder);
  std::set<std::string> stems;
  for (const std::string& input : inputs) {
    if (!stems.insert(stem_of(input)).second) shared_stems_.insert(stem_of(input));
    if (const auto id = id_of(input)) inputs_.insert(*id);
  }
}

/// The file's stem, or its whole path where two share a stem; then the level.
std::string Pictures::name_of(const Report& report) const {
  if (report.map()->world) return "world";
  const std::string& file = report.file();
  std::string name = shared_stems_.contains(stem_of(file))
                         ? fs::path(file).lexically_normal().string()
                         : stem_of(file);
  if (const std::optional<std::string>& level = report.level()) name += "-" + *level;
  // A level's name comes from the file, and must not choose the folder.
  std::ranges::replace_if(
      name, [](char letter) { return letter == '/' || static_cast<std::uint8_t>(letter) < ' '; },
      '_');
  if (name.starts_with('.')) name.front() = '_';
  return name;
}

void Pictures::write(const Report& report) {
  if (pattern_.empty() || report.map() == nullptr || report.conclusion() == Conclusion::skipped)
    return;
  if (report.has_siblings() && pattern_.find("{}") == std::string::npos)
    throw Failure(kNeedsPlaceholder);
  const std::string name = name_of(report);
  std::string file = pattern_;
  for (std::size_t at = file.find("{}"); at != std::string::npos;
       at = file.find("{}", at + name.size())) {
    file.replace(at, 2, name);
  }
  if (const auto id = id_of(file); id && inputs_.contains(*id))
    throw Error(detail::say::picture_replaces_input(file));
  if (const std::scoped_lock lock(mutex_); !written_.insert(file).second)
    throw Error(detail::say::picture_is_shared(file));
  DrawOptions options = options_;
  options.format =
      detail::lowered(file).ends_with(".png") ? PictureFormat::png : PictureFormat::svg;
  const std::optional<std::string>& level = report.level();
  options.title = report.file() + (level ? ", level " + *level : "");
  try {
    write_file(file, draw(report, options).value_or(""));
  } catch (const Failure& failure) {
    throw Error(Message(failure.what(), Code::cannot_write));
  }
}

}  // namespace mazelint::cli
