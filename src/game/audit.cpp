#include "game/audit.hpp"

#include "catalogue/game.hpp"
#include "read/folder.hpp"

namespace mazelint::detail {

void Audit::add(const Config& config, const Draft& draft) {
  if (config.rules.empty() && config.allowed.empty() && config.cells.empty()) return;
  const std::scoped_lock lock(mutex_);
  Use& use = uses_[&config];
  use.has_failure = use.has_failure || draft.error;
  use.has_levels = use.has_levels || draft.format == Format::tiled || draft.format == Format::ldtk;
  const std::filesystem::path& file = *use.files.insert(draft.file_from_config).first;
  use.entries.insert(draft.cell_rules.begin(), draft.cell_rules.end());
  for (const Interpretation& meaning : draft.meanings) use.entries.insert(meaning.rule);
  for (const AllowedTrap& trap : config.allowed) {
    if (trap.is_for(file, draft.level)) use.entries.insert(&trap);
  }
}

std::vector<Remark> Audit::unused(const Config& config, const Use& use) const {
  std::vector<Remark> found;
  const auto warn_if_idle = [&](const auto& entry, const Message& message) {
    if (!use.entries.contains(&entry)) found.push_back({.message = message, .place = entry.place});
  };
  for (const Rule& rule : config.rules) {
    if (use.has_levels) warn_if_idle(rule, say::idle_rule());
  }
  for (const CellRule& rule : config.cells) warn_if_idle(rule, say::cell_rule_lacks_map());
  for (const AllowedTrap& trap : config.allowed) {
    const bool lacks_file = trap.file && !use.files.contains(*trap.file);
    // A folder's `.txt` mazes are checked only when they are named.
    if (lacks_file && files_.kind_of(config.file.parent_path() / *trap.file) == FileKind::regular)
      continue;
    warn_if_idle(trap, say::allow_lacks_map(
                           lacks_file, lacks_file ? trap.file->string() : trap.level.value_or("")));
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
