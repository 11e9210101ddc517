#pragma once

#include <filesystem>

#include "console.hpp"
#include "stress/runner.hpp"

namespace mazelint::cli {

/// Whether `Program` can build it, by its name.
bool is_source_file(const std::string& name);

/// A solution that is ready to run: the user's command, or a source file built in the workplace.
class Program {
 public:
  /// Throws `Error` if it cannot be built, after telling the compiler's errors.
  Program(const Settings& settings, const Workplace& workplace, Runner& runner, Console& console);

  CommandLine command;
  /// How the user can do the same. There may be nothing to build.
  std::vector<CommandLine> builds_to_replay;
  CommandLine command_to_replay;
  bool has_sanitizers = false;

 private:
  void build_native(bool is_cpp);
  void build_java();
  CommandLine find_python();
  void check_python();
  Trial compile(const CommandLine& compiler, std::string_view input = {},
                const std::filesystem::path& folder = {});
  void require(const Trial& compiled, const std::string& compiled_name) const;

  const std::string& source_;
  Runner& runner_;
  Console& console_;
  std::filesystem::path folder_;
};

}  // namespace mazelint::cli
