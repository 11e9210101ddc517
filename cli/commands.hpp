#pragma once

#include "console.hpp"
#include "settings.hpp"

namespace mazelint::cli {

// Each raises `status` as it goes, so that it is right even if a closed pipe cuts the run short.
void run(const JudgeSettings& settings, Console& console, Status& status);
void run(const LintSettings& settings, Console& console, Status& status);
void run(const GenSettings& settings, Console& console, Status& status);
void run(const StressSettings& settings, Console& console, Status& status);

inline void run(const ShowText& settings, Console& console, Status& /*status*/) {
  console.print(settings.text);
}

/// The seed that was given, or else a new one, which is then told.
std::uint64_t choose_seed(std::optional<std::uint64_t> given, Console& console);

}  // namespace mazelint::cli
