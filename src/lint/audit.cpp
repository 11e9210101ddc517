#include "lint/audit.hpp"

#include <fmt/format.h>

#include "read/folder.hpp"
#include "read/source.hpp"
#include "support/words.hpp"

namespace mazelint::detail {

void Audit::add(const Config& config, const Map& map) {
  if (config.rules.empty() && config.allowed.empty() && config.cells.empty()) return;
  const Source& source = source_of(map);
  const std::scoped_lock lock(mutex_);
  Use& use = uses_[&config];
  use.files.insert(source.file_from_config);
  use.applied.insert(source.applied.begin(), source.applied.end());
  if (map.format != Format::tiled && map.format != Format::ldtk) return;
  std::set<Place> idle(source.idle_rules.begin(), source.idle_rules.end());
  if (use.idle_rules)
    std::erase_if(idle, [&](const Place& rule) { return !use.idle_rules->contains(rule); });
  use.idle_rules = std::move(idle);
}

void Audit::add_failure(const Config& config) {
  const std::scoped_lock lock(mutex_);
  uses_[&config].has_failure = true;
}

std::vector<Remark> Audit::unused(const Config& config, const Use& use) const {
  std::vector<Remark> found;
  for (const Place& rule : use.idle_rules.value_or(std::set<Place>())) {
    found.push_back({.code = Code::unused_rule,
                     .message = "this rule applies to nothing in any map; is a name misspelt, or "
                                "does an earlier rule take its things?",
                     .place = rule});
  }
  for (const CellRule& rule : config.cells) {
    if (!use.applied.contains(rule.place))
      found.push_back({.code = Code::unused_rule,
                       .message = "this [[cell]] is for a map that does not exist",
                       .place = rule.place});
  }
  for (const AllowedTrap& trap : config.allowed) {
    if (use.applied.contains(trap.place)) continue;
    const bool lacks_file = trap.file && !use.files.contains(*trap.file);
    // A folder's `.txt` mazes are checked only when they are named.
    if (lacks_file && files_.kind_of(config.file.parent_path() / *trap.file) == FileKind::regular)
      continue;
    found.push_back(
        {.code = Code::unused_allow,
         .message = fmt::format("this [[allow]] is for the {}, which does not exist",
                                lacks_file ? "file " + in_quotes(trap.file->string())
                                           : "level " + in_quotes(trap.level.value_or(""))),
         .place = trap.place});
  }
  return found;
}

bool Audit::is_complete(const Config& config, const Use& use) const {
  const std::filesystem::path folder = config.file.parent_path();
  for (const Format editor : {Format::tiled, Format::ldtk}) {
    for (const std::filesystem::path file :
         maps_under(files_, folder.empty() ? "." : folder.string(), editor).maps) {
      if (use.files.contains(files_.relative(file, folder))) continue;
      try {
        if (&configs_.for_folder(file.parent_path()).config == &config) return false;
      } catch (const Error&) {
        continue;  // It has a config of its own, which is faulty.
      }
    }
  }
  return true;
}

std::vector<Remark> Audit::warnings() const {
  std::vector<Remark> all;
  for (const auto& [config, use] : uses_) {
    if (use.has_failure) continue;
    const std::vector<Remark> found = unused(*config, use);
    if (!found.empty() && is_complete(*config, use))
      all.insert(all.end(), found.begin(), found.end());
  }
  std::ranges::sort(all, {}, &Remark::place);
  return all;
}

}  // namespace mazelint::detail
