#pragma once

#include <sys/types.h>

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace mazelint::cli {

/// How one run of a solution went.
struct Trial {
  enum class End : std::uint8_t { exited, killed, timed_out, flooded };

  End end = End::exited;
  int code = 0;  ///< The exit status, or the number of the signal.
  std::string out;
  std::string err;  ///< Only its beginning.
};

/// Runs a command again and again, without a shell, and leaves none of its processes behind. It
/// protects against mistakes, not against malice. It changes the whole process: orphans become
/// its children, and a signal that ends it ends the command first.
class Solution {
 public:
  Solution(std::vector<std::string> command, double time_limit);

  /// Throws `Failure` if the command cannot be started.
  Trial run(std::string_view input);

 private:
  void end_strays() const;

  std::vector<std::string> command_;
  double time_limit_;
  std::set<pid_t> inherited_children_;
};

}  // namespace mazelint::cli
