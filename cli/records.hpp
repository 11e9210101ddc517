#pragma once

#include "outputs.hpp"
#include "settings.hpp"

namespace mazelint::cli {

/// What one report adds to the files that a check writes at its end: SARIF and a baseline.
struct Record {
  Record() = default;
  Record(const Report& report, const Settings& settings, const ReportOptions& style);

  void add(const Record& more);
  /// Throws `Error`. Returns what to tell the user.
  Message write(const Settings& settings, Outputs& outputs) const;

  Sarif sarif;
  std::vector<std::string> baseline;
  bool is_whole = true;  ///< Every map could be checked.
};

/// Throws `Error` before any work is done, if one of those files must not be written.
void require_room_for_records(const Settings& settings);

}  // namespace mazelint::cli
