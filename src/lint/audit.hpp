#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "read/configs.hpp"

namespace mazelint::detail {

/// Finds the entries of configs that no map of a run had a use for. Safe to use from several
/// threads.
class Audit {
 public:
  Audit(const FileSystem& files, Configs& configs) : files_(files), configs_(configs) {}

  void add(const Config& config, const Map& map);
  /// A map that could not be read might have used any entry.
  void add_failure(const Config& config);

  /// Only for the configs whose maps were all read: a few maps may rightly use few rules.
  [[nodiscard]] std::vector<Remark> warnings() const;

 private:
  struct Use {
    std::set<std::filesystem::path> files;      ///< From the config's folder.
    std::optional<std::set<Place>> idle_rules;  ///< Empty until a map from an editor is read.
    std::set<Place> applied;
    bool has_failure = false;
  };

  [[nodiscard]] std::vector<Remark> unused(const Config& config, const Use& use) const;
  [[nodiscard]] bool is_complete(const Config& config, const Use& use) const;

  const FileSystem& files_;
  Configs& configs_;
  std::mutex mutex_;
  std::map<const Config*, Use> uses_;
};

}  // namespace mazelint::detail
