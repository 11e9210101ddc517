#pragma once

#include <map>
#include <mutex>
#include <set>

#include "game/configs.hpp"
#include "game/draft.hpp"

namespace mazelint::detail {

/// Finds the entries of configs that no map of a run had a use for. Safe to use from several
/// threads.
class Audit {
 public:
  Audit(const ReadOptions& options, const FileSystem& files, Configs& configs)
      : options_(options), files_(files), configs_(configs) {}

  /// The draft must be finished.
  void add(const Config& config, const Draft& draft);
  /// Whether some rule of some config has had no use so far.
  [[nodiscard]] bool has_idle_rules() const;

  struct Unused {
    std::vector<Doubt> rules;
    std::vector<Remark> allowances;
  };
  /// Only for the configs whose maps were all read: a few maps may rightly use few rules. Unless a
  /// whole folder or world was named, those maps must also lie under their config.
  [[nodiscard]] Unused unused(bool is_whole) const;

 private:
  struct Use {
    std::set<std::filesystem::path> files;  ///< From the config's folder.
    std::set<const void*> rules;            ///< With the `[[cell]]` ones.
    std::set<const void*> allowances;
    bool has_levels = false;   ///< Rules are only for maps from an editor.
    bool has_failure = false;  ///< A map that could not be read might have used any entry.
  };

  [[nodiscard]] std::set<std::string> unread_names(const Config& config, const Use& use) const;
  [[nodiscard]] std::vector<Remark> unused_in(const Config& config, const Use& use) const;
  [[nodiscard]] bool is_complete(const Config& config, const Use& use) const;

  const ReadOptions& options_;
  const FileSystem& files_;
  Configs& configs_;
  mutable std::mutex mutex_;
  std::map<const Config*, Use> uses_;
};

}  // namespace mazelint::detail
