#include "game/audit.hpp"

#include "catalogue/game.hpp"
#include "maze/world/addresses.hpp"
#include "read/folder.hpp"

namespace mazelint::detail {

void Audit::add(const Config& config, const Draft& draft) {
  if (config.rules.empty() && config.allowed.empty() && config.cells.empty()) return;
  const std::scoped_lock lock(mutex_);
  Use& use = uses_[&config];
  use.has_failure = use.has_failure || draft.error;
  use.has_levels = use.has_levels || is_from_editor(draft.format);
  const std::filesystem::path& file = *use.files.insert(draft.file_from_config).first;
  use.rules.insert(draft.cell_rules.begin(), draft.cell_rules.end());
  for (const Interpretation& meaning : draft.meanings)
    use.rules.insert(meaning.used.begin(), meaning.used.end());
  for (const AllowedTrap* trap : config.allowed_in(file, draft.level)) use.allowances.insert(trap);
}

/// Of the maps under the config that were not read, with their endings and without.
std::set<std::string> Audit::unread_names(const Config& config, const Use& use) const {
  const std::filesystem::path folder = config.file.parent_path();
  std::set<std::string> names;
  for (const Format format : {Format::automatic, Format::text, Format::image}) {
    for (const std::string& file :
         maps_under(files_, folder.empty() ? "." : folder.generic_string(), format)) {
      if (use.files.contains(files_.relative(file, folder))) continue;
      for (const std::string& name : MapPath(file).spellings()) names.insert(name);
    }
  }
  return names;
}

std::vector<Remark> Audit::unused_in(const Config& config, const Use& use) const {
  std::vector<Remark> found;
  const auto warn_if_idle = [&](const auto& entry, const Message& message) {
    if (!use.rules.contains(&entry) && !use.allowances.contains(&entry))
      found.push_back({.message = message, .place = entry.place});
  };
  for (const Rule& rule : config.rules) {
    if (use.has_levels) warn_if_idle(rule, say::idle_rule());
  }
  // A folder's `.txt` mazes are checked only when they are named.
  std::optional<std::set<std::string>> unread;
  for (const CellRule& rule : config.cells) {
    if (use.rules.contains(&rule)) continue;
    if (!unread) unread = unread_names(config, use);
    if (!unread->contains(MapPath(rule.map).name)) warn_if_idle(rule, say::cell_rule_lacks_map());
  }
  for (const AllowedTrap& trap : config.allowed) {
    if (!trap.file && !trap.level) continue;
    const bool lacks_file = trap.file && !use.files.contains(*trap.file);
    if (lacks_file && files_.kind_of(config.file.parent_path() / *trap.file) == FileKind::regular)
      continue;
    warn_if_idle(trap, say::allow_lacks_map(lacks_file, lacks_file ? trap.file->generic_string()
                                                                   : trap.level.value_or("")));
  }
  return found;
}

bool Audit::is_complete(const Config& config, const Use& use) const {
  const std::filesystem::path folder = config.file.parent_path();
  for (const Format editor : {Format::tiled, Format::ldtk}) {
    for (const std::filesystem::path file :
         maps_under(files_, folder.empty() ? "." : folder.generic_string(), editor)) {
      if (use.files.contains(files_.relative(file, folder)) ||
          is_excluded({options_, files_, config}, file.generic_string()))
        continue;
      try {
        if (&configs_.for_folder(file.parent_path()) == &config) return false;
      } catch (const Error&) {
        continue;  // It has a config of its own, which is faulty.
      }
    }
  }
  return true;
}

bool Audit::has_idle_rules() const {
  const std::scoped_lock lock(mutex_);
  return std::ranges::any_of(uses_, [](const auto& each) {
    const auto& [config, use] = each;
    return use.rules.size() < (use.has_levels ? config->rules.size() : 0) + config->cells.size();
  });
}

Audit::Unused Audit::unused(bool is_whole) const {
  Unused all;
  for (const auto& [config, use] : uses_) {
    const auto lies_under = [](const std::filesystem::path& file) {
      return !file.empty() && *file.begin() != "..";
    };
    if (options_.level || use.has_failure ||
        !(is_whole || std::ranges::all_of(use.files, lies_under)))
      continue;
    const std::vector<Remark> found = unused_in(*config, use);
    if (found.empty() || !is_complete(*config, use)) continue;
    Doubts doubts(options_, *config, true, all.rules);
    for (const Remark& remark : found) {
      if (remark.code == Code::unused_rule) doubts.takes_other(remark);
      if (remark.code != Code::unused_rule && is_whole) all.allowances.push_back(remark);
    }
  }
  std::ranges::sort(all.rules, {}, [](const Doubt& doubt) { return doubt.remark.place; });
  std::ranges::sort(all.allowances, {}, &Remark::place);
  return all;
}

}  // namespace mazelint::detail
