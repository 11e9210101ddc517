#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "mazelint/draw.hpp"
#include "mazelint/read.hpp"

namespace mazelint::cli {

/// Names and writes the pictures of one run. Safe to use from several threads.
class Pictures {
 public:
  /// Throws `Failure` if several files would share one picture.
  Pictures(std::string pattern, const std::vector<std::string>& inputs);

  /// Does nothing if no picture was asked for. Throws `Error` if it would replace an input or
  /// another picture of this run, or cannot be written.
  void write(const Map& map, const std::function<std::string(const DrawOptions&)>& draw);

 private:
  using FileId = std::pair<std::uint64_t, std::uint64_t>;

  [[nodiscard]] std::string name_of(const Map& map) const;

  std::string pattern_;
  std::map<std::string, int> stem_counts_;
  std::set<FileId> inputs_;
  std::mutex mutex_;
  std::set<std::string> written_;
};

}  // namespace mazelint::cli
