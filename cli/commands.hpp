#pragma once

#include "console.hpp"
#include "settings.hpp"

namespace mazelint::cli {

/// Each raises `status` as it goes, so that it is right even if a closed pipe cuts the run short.
using Run = void(const Settings& settings, Console& console, Status& status);
Run run_check, run_solve, run_fix, run_init, run_explain, run_judge, run_gen, run_stress;

/// A command to run, or else a text to print, such as the help.
struct Invocation {
  Run* run = nullptr;
  Settings settings{};
  std::string text{};
};

/// Takes `--lang` out of the arguments, since it applies to the faults and the help of the others.
/// Both throw `UsageError`.
std::optional<Language> take_language(std::vector<std::string>& arguments);
Invocation parse_arguments(std::vector<std::string> arguments, const Console& console);

/// The seed that was given, or else a new one, which is then told.
std::uint64_t choose_seed(std::optional<std::uint64_t> given, Console& console);

/// Paths with their contents.
using NamedFiles = std::vector<std::pair<std::filesystem::path, std::string>>;

/// What a Kattis problem package has beside its tests, by paths within it.
NamedFiles package_files(detail::Problem problem, detail::Random& random);

/// Writes the edge cases with their answers, and lists what each is for. Throws `Error` before it
/// writes anything if a different file would be replaced.
void write_suite(const Settings& settings, detail::Random& random, Console& console);

}  // namespace mazelint::cli
