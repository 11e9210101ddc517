#pragma once

#include <set>

#include "settings.hpp"
#include "signals.hpp"
#include "stress/workplace.hpp"

namespace mazelint::cli {

/// How one run of a solution went.
struct Trial {
  enum class End : std::uint8_t { exited, killed, timed_out, flooded };

  End end = End::exited;
  int code = 0;  ///< The exit status, or the number of the signal.
  std::string out{};
  std::string err{};  ///< Its beginning and its end, if it is long.
  double seconds = 0;
  double busy_seconds = 0;  ///< Those on a processor.

  [[nodiscard]] bool said(std::string_view text) const {
    return err.find(text) != std::string::npos;
  }
  /// How it ended, if it did not succeed.
  [[nodiscard]] Message failure(double time_limit) const;
  /// As compilers, Java, Python and the sanitizers say it.
  [[nodiscard]] bool ran_out_of_memory() const;
  [[nodiscard]] bool succeeded() const { return end == End::exited && code == 0; }
};

/// The command's first word cannot be run at all.
class CannotStart : public Error {
 public:
  using Error::Error;
};

/// Runs commands without a shell, and leaves none of their processes behind. It protects against
/// mistakes, not against malice. It changes the whole process: orphans become its children, and a
/// signal that would end it waits until the runner is gone.
class Runner {
 public:
  Runner();

  /// In `folder`, or else in the working folder. Throws `CannotStart`, and `Error` if such a
  /// signal has come.
  Trial run(const CommandLine& command, std::string_view input, double time_limit,
            const std::filesystem::path& folder = {});

 private:
  void end_strays() const;

  DeferredSignals deferred_;
  std::set<int> inherited_children_;
};

}  // namespace mazelint::cli
