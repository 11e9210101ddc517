#pragma once

#include <set>
#include <string>
#include <vector>

#include "outputs.hpp"
#include "settings.hpp"

namespace mazelint::cli {

/// Names and writes the pictures of one run. Safe to use from several threads.
class Pictures {
 public:
  /// Throws `Failure` if several files would share one picture.
  Pictures(const Settings& settings, const std::vector<std::string>& inputs, Outputs& outputs,
           Language language);

  /// Does nothing if no picture was asked for, or the report has no result. Throws `Error` as
  /// `Outputs::write` does, and `Failure` if several levels would share one picture.
  void write(const Report& report);

 private:
  [[nodiscard]] std::string name_of(const Report& report) const;

  Outputs& outputs_;
  std::string pattern_;
  bool is_world_;
  DrawOptions options_;
  std::set<std::string> shared_stems_;
};

}  // namespace mazelint::cli
