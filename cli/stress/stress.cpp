#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "catalogue/program/stress.hpp"
#include "commands.hpp"
#include "files.hpp"
#include "practice/cases.hpp"
#include "stress/failure.hpp"
#include "support/words.hpp"

namespace mazelint::cli {
namespace {

using namespace detail;
namespace fs = std::filesystem;

constexpr std::chrono::seconds kShrinkingTime{10};
constexpr double kLongestStartUp = 5;
constexpr double kJudgesLimit = 1;

/// An interpreter starts well enough, and then exits as if the solution had crashed.
void refuse_a_missing_script(const CommandLine& command, const Trial& trial) {
  constexpr int kShellCannotRun = 126;
  if (trial.end != Trial::End::exited || trial.code == 0 || !trial.out.empty()) return;
  const auto script =
      std::find_if(command.begin() + 1, command.end(), [&](const std::string& word) {
        std::error_code ignored;
        return !word.starts_with('-') && word.find_first_of(" \n(") == std::string::npos &&
               fs::path(word).has_extension() && trial.said(fs::path(word).filename().string()) &&
               !fs::exists(word, ignored);
      });
  if (script != command.end()) throw Error(say::cannot_start(*script, say::no_such_file()));
  if (trial.said("No such file or directory") || trial.said("Cannot find module"))
    throw Error(say::solution_lacks_file(trimmed(trial.err).substr(0, 300)));
  const bool shell_refused =
      (trial.code == kShellCannotRun || trial.code == kShellCannotRun + 1) && !trial.err.empty();
  if (shell_refused || trial.said("java.lang.ClassNotFoundException"))
    throw Error(say::cannot_start_solution(
        trial.err.substr(0, std::min<std::size_t>(trial.err.find('\n'), 300))));
}

class Stress {
 public:
  Stress(const Settings& settings, Console& console)
      : settings_(settings), console_(console), program_(settings, workplace_, runner_, console) {
    if (settings.source.empty()) workplace_.furnish_for(settings.solution);
  }

  void run(Status& status) {
    CaseStream cases(settings_.problem, settings_.runs, choose_seed(settings_.seed, console_));
    measure_start_up();
    std::optional<Attempt> slowest;
    for (std::uint64_t done = 0; done < settings_.runs; ++done) {
      console_.set_activity(say::input_of(done + 1, settings_.runs));
      Attempt tried = attempt(cases.next());
      // A busy machine must not pass for a slow solution.
      if (tried.fault() == Fault::time_out) tried = attempt(tried.input);
      if (tried.fault() != Fault::none) {
        status = Status::found;
        return report_failure(std::move(tried), done + 1);
      }
      if (slowest && tried.trial.seconds <= slowest->trial.seconds) continue;
      tried.trial.seconds = std::min(tried.trial.seconds, attempt(tried.input).trial.seconds);
      if (!slowest || tried.trial.seconds > slowest->trial.seconds) slowest = std::move(tried);
    }
    console_.print_line(say::passed(settings_.runs), {}, Ink::good);
    if (slowest) report_time(*slowest);
  }

 private:
  Attempt attempt(const TestInput& input) {
    return {input, answer_to(input),
            runner_.run(program_.command, text_of(input), settings_.time_limit + start_up_,
                        workplace_.for_runs())};
  }

  /// The time for the smallest input. Only work counts, so a solution that sleeps gains nothing.
  void measure_start_up() {
    console_.set_activity(say::starting_solution());
    const Rows smallest =
        settings_.problem == Problem::csp ? Rows{"ST"} : Rows{"###", "S.E", "###"};
    start_up_ = kLongestStartUp;
    try {
      Trial trial = attempt({settings_.problem, {smallest}}).trial;
      if (settings_.source.empty()) refuse_a_missing_script(program_.command, trial);
      // The first run may have had to load much from the disk.
      if (trial.end != Trial::End::timed_out)
        trial = attempt({settings_.problem, {smallest}}).trial;
      start_up_ =
          trial.end == Trial::End::timed_out ? 0 : std::min(trial.seconds, trial.busy_seconds);
    } catch (const CannotStart& failure) {
      if (!is_source_file(program_.command.front()) || !fs::exists(program_.command.front())) throw;
      throw Error(say::leave_out_dashes(failure.message()));
    }
  }

  /// The smallest attempt found that fails in the same way.
  Attempt shrunk(Attempt smallest) {
    const auto deadline = std::chrono::steady_clock::now() + kShrinkingTime;
    shrink(smallest.input, [&](const TestInput& input) {
      if (std::chrono::steady_clock::now() > deadline) return false;
      Attempt tried = attempt(input);
      if (tried.fault() != smallest.fault()) return false;
      smallest = std::move(tried);
      return true;
    });
    return smallest;
  }

  void report_failure(Attempt failed, std::uint64_t number) {
    console_.set_activity(say::shrinking());
    failed = shrunk(std::move(failed));
    console_.set_activity(say::diagnosing());
    const std::optional<Confirmation> diagnosis =
        diagnose(failed.input, failed.printed(),
                 [&](const TestInput& input) { return attempt(input).printed(); });
    print_failure(failed, number, diagnosis, settings_, program_, console_);
    if (!settings_.save.empty()) write_file(settings_.save, text_of(failed.input));
  }

  void report_time(const Attempt& slowest) const {
    const std::vector<Rows>& maps = slowest.input.maps;
    const double work = std::max(0.0, slowest.trial.seconds - start_up_);
    const Message size = maps.size() > 1 ? say::many_mazes(maps.size())
                                         : say::by_size(width_of(maps[0]), height_of(maps[0]));
    const bool is_within = work <= kJudgesLimit;
    console_.print_line(
        say::slowest_input(size, fmt::format("{:.3f}", work), program_.has_sanitizers,
                           fmt::format("{:.3f}", start_up_), is_within, kJudgesLimit),
        {}, is_within ? Ink::plain : Ink::caution);
  }

  const Settings& settings_;
  Console& console_;
  Runner runner_;
  Workplace workplace_;
  Program program_;
  double start_up_ = 0;
};

}  // namespace

void run_stress(const Settings& settings, Console& console, Status& status) {
  if (settings.solution.empty() == settings.source.empty()) throw UsageError(say::no_solution());
  if (settings.solution.empty() && !is_source_file(settings.source))
    throw UsageError(say::solution_needs_dashes(settings.source));
  std::error_code ignored;
  for (const std::string& word :
       settings.source.empty() ? settings.solution : CommandLine{settings.source}) {
    if (fs::equivalent(word, settings.save, ignored))
      throw Error(say::save_replaces_solution(word));
  }
  Stress(settings, console).run(status);
}

}  // namespace mazelint::cli
