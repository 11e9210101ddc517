#pragma once

#include "signals.hpp"
#include "stress/trial.hpp"
#include "stress/workplace.hpp"

namespace mazelint::cli {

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
  DeferredSignals deferred_;
};

}  // namespace mazelint::cli
