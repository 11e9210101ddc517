#pragma once

#include <vector>

#include "config/config.hpp"
#include "mazelint/read.hpp"

namespace mazelint::detail {

/// The doubts of one map or world, each cause once.
class Doubts {
 public:
  /// `in_config` says whether a topic is settled by lines for the config, or by an option.
  Doubts(const ReadOptions& options, const Config& config, bool in_config, std::vector<Doubt>& all)
      : options_(options), config_(config), in_config_(in_config), all_(all) {}

  /// Returns its position among all, or that of an earlier one with the same cause.
  std::size_t add(Doubt doubt);

  /// Whether the other reading of the remark's topic is assumed. If neither is, adds the doubt.
  /// With a `subject`, its choices are for that alone. `better` choices come before the topic's.
  bool takes_other(const Remark& remark, const std::string& subject = {},
                   std::vector<Choice> better = {});

 private:
  const ReadOptions& options_;
  const Config& config_;
  bool in_config_;
  std::vector<Doubt>& all_;
  std::map<std::string, std::size_t> by_cause_;
};

}  // namespace mazelint::detail
