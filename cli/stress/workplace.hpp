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
  /// Throws `Error`.
  Workplace();
  ~Workplace();
  Workplace(const Workplace&) = delete;
  Workplace& operator=(const Workplace&) = delete;

  [[nodiscard]] const std::filesystem::path& for_builds() const { return top_; }
  [[nodiscard]] std::filesystem::path for_runs() const { return top_ / "run"; }

  /// Copies what the command names, and then as much of the working folder as is quick to copy.
  void furnish_for(const CommandLine& command) const;

 private:
  std::filesystem::path top_;
};

/// The command as it must be written in the copy. A compiled program stays where it is, since it
/// may have libraries beside it, and so does all that lies above the working folder.
CommandLine for_the_copy(CommandLine command);

}  // namespace mazelint::cli
