#pragma once

#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "settings.hpp"

namespace mazelint::cli {

/// Names and writes the pictures of one run. Safe to use from several threads.
class Pictures {
 public:
  /// Throws `Failure` if several files would share one picture.
  Pictures(const Settings& settings, const std::vector<std::string>& inputs);

  /// Does nothing if no picture was asked for, or the report has no result. Throws `Error` if it
  /// would replace an input or another picture of this run, or cannot be written.
  void write(const Report& report);

 private:
  using FileId = std::pair<std::uint64_t, std::uint64_t>;

  [[nodiscard]] std::string name_of(const Report& report) const;

  std::string pattern_;
  DrawOptions options_;
  std::set<std::string> shared_stems_;
  std::set<FileId> inputs_;
  std::mutex mutex_;
  std::set<std::string> written_;
};

}  // namespace mazelint::cli
