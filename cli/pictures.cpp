#include "pictures.hpp"

#include <algorithm>

#include "support/words.hpp"
#include "system/system.hpp"

namespace mazelint::cli {
namespace {

namespace fs = std::filesystem;

std::string stem_of(const std::string& file) {
  // A Porymap project is a folder, which may be given as `.` or with a slash after it.
  const fs::path path = (fs::current_path() / file).lexically_normal();
  return file == "-" ? "stdin" : (path.has_filename() ? path : path.parent_path()).stem().string();
}

}  // namespace

Pictures::Pictures(const Settings& settings, const std::vector<std::string>& inputs,
                   Outputs& outputs, Language language)
    : outputs_(outputs),
      pattern_(settings.picture),
      is_world_(settings.lint.world.has_value()),
      options_{.art = settings.lint.read.keep_art,
               .walks = settings.walks,
               .show = settings.show,
               .language = language} {
  if (pattern_.empty()) return;
  if (inputs.size() > 1 && !is_world_ && pattern_.find("{}") == std::string::npos)
    throw Failure(say::picture_needs_placeholder());
  std::set<std::string> stems;
  for (const std::string& input : inputs) {
    if (!stems.insert(stem_of(input)).second) shared_stems_.insert(stem_of(input));
  }
}

/// The file's stem, or its whole path where two share a stem; then the level.
std::string Pictures::name_of(const Report& report) const {
  if (is_world_) return "world";
  const std::string& file = report.file();
  std::string name = shared_stems_.contains(stem_of(file))
                         ? fs::path(file).lexically_normal().generic_string()
                         : stem_of(file);
  if (const std::optional<std::string>& level = report.level()) name += "-" + *level;
  // A level's name comes from the file, and must not choose the folder.
  const std::string_view barred = kOnWindows ? R"(/\:*?"<>|)" : "/";
  std::ranges::replace_if(
      name,
      [&](char letter) {
        return barred.find(letter) != std::string::npos || static_cast<std::uint8_t>(letter) < ' ';
      },
      '_');
  if (name.starts_with('.')) name.front() = '_';
  return name;
}

void Pictures::write(const Report& report) {
  if (pattern_.empty() || report.map() == nullptr || report.conclusion() == Conclusion::skipped)
    return;
  if (report.has_siblings() && pattern_.find("{}") == std::string::npos)
    throw Failure(say::picture_needs_placeholder());
  const std::string name = name_of(report);
  std::string file = pattern_;
  for (std::size_t at = file.find("{}"); at != std::string::npos;
       at = file.find("{}", at + name.size())) {
    file.replace(at, 2, name);
  }

  DrawOptions options = options_;
  options.format =
      detail::lowered(file).ends_with(".png") ? PictureFormat::png : PictureFormat::svg;
  const std::optional<std::string>& level = report.level();
  options.title =
      level ? say::file_and_level(report.file(), *level).text(options.language) : report.file();
  outputs_.write(file, draw(report, options).value_or(""));
}

}  // namespace mazelint::cli
