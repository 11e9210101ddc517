#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace mazelint::cli {

using CommandLine = std::vector<std::string>;

/// Private folders to build a solution and to run it in, so that what it writes cannot replace the
/// user's files. They go when this does.
class Workplace {
 public:
  /// Throws `Failure`.
  Workplace();
  ~Workplace();
  Workplace(const Workplace&) = delete;
  Workplace& operator=(const Workplace&) = delete;

  [[nodiscard]] const std::filesystem::path& for_builds() const { return top_; }
  [[nodiscard]] std::filesystem::path for_runs() const { return top_ / "run"; }

  /// Lets a command that was written for the working folder run here. It changes the environment.
  void furnish_for(const CommandLine& command) const;

 private:
  void copy_files_named_in(std::string text) const;

  std::filesystem::path top_;
};

/// The command with each relative path of an existing file or folder made absolute.
CommandLine with_whole_paths(CommandLine command);

}  // namespace mazelint::cli
