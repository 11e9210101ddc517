#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "mazelint/error.hpp"

namespace mazelint::cli {

/// Writes the files of one run, and never over one that the run reads. Safe to use from several
/// threads.
class Outputs {
 public:
  /// If `more_is_read` after the first output, older files are replaced only by `finish`, since
  /// any of them may still turn out to be an input.
  explicit Outputs(bool more_is_read = false) : more_is_read_(more_is_read) {}

  /// `-` is standard input.
  void protect(const std::filesystem::path& input);

  /// Throws `Error` if the file is another output, cannot be written, or is an input other than
  /// `original`.
  void write(const std::string& file, std::string_view bytes, const std::string& original = {});

  /// Writes what has waited, and returns the errors.
  std::vector<Error> finish();

 private:
  void require_unread(const std::string& file, const std::string& original);
  void put_aside(const std::string& file, std::string_view bytes);

  bool more_is_read_;
  std::mutex mutex_;
  std::set<std::pair<std::uint64_t, std::uint64_t>> inputs_;
  std::set<std::filesystem::path> written_;
  std::vector<std::pair<std::string, std::size_t>> waiting_;  ///< With their sizes in `spool_`.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> spool_{nullptr, std::fclose};
};

}  // namespace mazelint::cli
