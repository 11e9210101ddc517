#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstring>

#include "commands.hpp"
#include "files.hpp"
#include "practice/cases.hpp"
#include "practice/shrink.hpp"
#include "solution.hpp"
#include "support/words.hpp"
#include "wording.hpp"

namespace mazelint::cli {
namespace {

using namespace detail;

constexpr std::chrono::seconds kShrinkingTime{10};

enum class Fault : std::uint8_t { none, wrong_answer, crash, time_out, endless_output };

/// The lines as judges compare them: without trailing white space, or blank lines at the end.
std::vector<std::string_view> judged_lines(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  for (std::string_view& line : lines) line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

struct Attempt {
  Attempt(Solution& solution, TestInput tried)
      : input(std::move(tried)), expected(answer_to(input)), trial(solution.run(text_of(input))) {}

  [[nodiscard]] Fault fault() const {
    if (trial.end == Trial::End::timed_out) return Fault::time_out;
    if (trial.end == Trial::End::flooded) return Fault::endless_output;
    if (trial.end == Trial::End::killed || trial.code != 0) return Fault::crash;
    return judged_lines(trial.out) == judged_lines(expected) ? Fault::none : Fault::wrong_answer;
  }

  TestInput input;
  std::string expected;
  Trial trial;
};

std::string describe_fault(const Attempt& attempt, double time_limit) {
  switch (attempt.fault()) {
    case Fault::time_out: return fmt::format("time-out: no end within {} s", time_limit);
    case Fault::endless_output: return "endless output: more than a megabyte";
    case Fault::crash:
      if (attempt.trial.end == Trial::End::exited)
        return fmt::format("crash: exit status {}", attempt.trial.code);
      return fmt::format("crash: {}", strsignal(attempt.trial.code));
    default: return "wrong answer";
  }
}

template <class Words>
std::string shell_words(const Words& words) {
  std::vector<std::string> quoted;
  quoted.reserve(words.size());
  for (const auto& word : words) quoted.push_back(shell_word(word));
  return joined(quoted, " ");
}

class FailureReport {
 public:
  FailureReport(const StressSettings& settings, const Attempt& attempt, Console& console)
      : settings_(settings), attempt_(attempt), console_(console), text_(text_of(attempt.input)) {}

  void print() const {
    section("input", text_, SIZE_MAX);
    section("expected output", attempt_.expected, SIZE_MAX);
    section("actual output", attempt_.trial.out, attempt_.input.maps.size() + 8);
    if (!attempt_.trial.err.empty()) section("standard error", attempt_.trial.err, 12);
    if (attempt_.trial.out.find("’") != std::string::npos ||
        attempt_.trial.out.find("‘") != std::string::npos) {
      console_.print(
          "hint: the output has a curly apostrophe; the judge wants the ASCII one in I'm "
          "stuck!\n\n");
    }
    explain();
    print_replay();
  }

 private:
  void title(std::string_view text) const {
    console_.print(console_.paint(Ink::strong, text) + "\n");
  }

  void section(std::string_view name, std::string_view text, std::size_t most_lines) const {
    title(std::string(name) + ":");
    const std::vector<std::string_view> lines = judged_lines(text);
    for (const std::string_view line : std::span(lines).first(std::min(lines.size(), most_lines))) {
      console_.print("  " + printable(line.substr(0, 200)) + (line.size() > 200 ? "...\n" : "\n"));
    }
    if (lines.empty()) console_.print("  (nothing)\n");
    console_.print(lines.size() > most_lines ? "  ...\n\n" : "\n");
  }

  void explain() const {
    title("why that is the answer:");
    LintOptions options{SolveOptions(), {.format = Format::poj}, false};
    if (settings_.problem == Problem::csp)
      options = {CheckOptions{.max_traps = 3}, {.format = Format::csp}, false};
    for (const Report& report : lint_bytes(text_, options))
      write_result(report, console_.out_style(), console_.printer());
    console_.print("\n");
  }

  void print_replay() const {
    const std::string explainer =
        settings_.problem == Problem::csp
            ? "mazelint check --format csp --show from-start --show to-goal"
            : "mazelint solve --format poj --trace left";
    title("to replay it, and to see the working:");
    for (const std::string& command : {shell_words(settings_.command), explainer}) {
      console_.print("  " +
                     printable(settings_.save.empty()
                                   ? fmt::format("printf '%s\\n' {} | {}",
                                                 shell_words(judged_lines(text_)), command)
                                   : fmt::format("{} < {}", command, shell_word(settings_.save))) +
                     "\n");
    }
  }

  const StressSettings& settings_;
  const Attempt& attempt_;
  Console& console_;
  std::string text_;
};

/// The smallest attempt found that fails in the same way.
Attempt shrunk(Solution& solution, Attempt smallest) {
  const auto deadline = std::chrono::steady_clock::now() + kShrinkingTime;
  shrink(smallest.input, [&](const TestInput& input) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    Attempt attempt(solution, input);
    if (attempt.fault() != smallest.fault()) return false;
    smallest = std::move(attempt);
    return true;
  });
  return smallest;
}

void refuse_to_replace_the_solution(const StressSettings& settings) {
  std::error_code ignored;
  for (const std::string& word : settings.command) {
    if (std::filesystem::equivalent(word, settings.save, ignored)) {
      throw Failure(fmt::format("--save would replace '{}', which is part of the solution", word));
    }
  }
}

}  // namespace

void run(const StressSettings& settings, Console& console, Status& status) {
  refuse_to_replace_the_solution(settings);
  Solution solution(settings.command, settings.time_limit);
  CaseStream cases(settings.problem, settings.runs, choose_seed(settings.seed, console));
  for (std::uint64_t done = 0; done < settings.runs; ++done) {
    console.set_activity(fmt::format("input {} of {}", done + 1, settings.runs));
    Attempt attempt(solution, cases.next());
    if (attempt.fault() == Fault::none) continue;
    console.set_activity("shrinking a failing input");
    attempt = shrunk(solution, std::move(attempt));
    status = Status::found;
    console.print(fmt::format("{}, on input {} of {}\n\n",
                              console.paint(Ink::bad, describe_fault(attempt, settings.time_limit)),
                              done + 1, settings.runs));
    FailureReport(settings, attempt, console).print();
    if (!settings.save.empty()) write_file(settings.save, text_of(attempt.input));
    return;
  }
  console.print(fmt::format("{} on {}\n", console.paint(Ink::good, "passed"),
                            counted(settings.runs, "input")));
}

}  // namespace mazelint::cli
