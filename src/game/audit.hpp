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
  Audit(const FileSystem& files, Configs& configs) : files_(files), configs_(configs) {}

  /// The draft must be finished.
  void add(const Config& config, const Draft& draft);
  /// Only for the configs whose maps were all read: a few maps may rightly use few rules.
  [[nodiscard]] std::vector<Remark> warnings() const;

 private:
  struct Use {
    std::set<std::filesystem::path> files;  ///< From the config's folder.
    std::set<const void*> entries;
    bool has_levels = false;   ///< Rules are only for maps from an editor.
    bool has_failure = false;  ///< A map that could not be read might have used any entry.
  };

  [[nodiscard]] std::vector<Remark> unused(const Config& config, const Use& use) const;
  [[nodiscard]] bool is_complete(const Config& config, const Use& use) const;

  const FileSystem& files_;
  Configs& configs_;
  std::mutex mutex_;
  std::map<const Config*, Use> uses_;
};

}  // namespace mazelint::detail
