#include "stress/failure.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "catalogue/program/stress.hpp"
#include "shell.hpp"
#include "support/words.hpp"

namespace mazelint::cli {
namespace {

using namespace detail;
using Lines = std::vector<std::string_view>;

template <class Words>
std::string shell_words(const Words& words) {
  std::vector<std::string> quoted;
  quoted.reserve(words.size());
  // Only in the first word would `=` make an assignment.
  for (const auto& word : words) quoted.push_back(shell_word(word, quoted.empty() ? "" : "=,"));
  // To PowerShell, a first word in quotes is only a text.
  const bool needs_call = shell_is_powershell() && quoted.front() != words.front();
  return (needs_call ? "& " : "") + joined(quoted, " ");
}

/// Python says what happened at the end, and Java at the beginning.
Lines both_ends(Lines lines) {
  constexpr std::ptrdiff_t kFirst = 4;
  std::ptrdiff_t last = 8;
  // A sanitizer's last word is its summary, though it goes on with a dump of memory.
  const auto summary = std::ranges::find_if(
      lines, [](std::string_view line) { return line.starts_with("SUMMARY: "); });
  if (summary != lines.end()) {
    lines.erase(summary + 1, lines.end());
    last = 1;
  }
  if (std::ssize(lines) > kFirst + last + 1)
    lines.insert(lines.erase(lines.begin() + kFirst, lines.end() - last), "...");
  return lines;
}

class FailureReport {
 public:
  FailureReport(const Attempt& attempt, const Settings& settings, const Program& program,
                Console& console)
      : attempt_(attempt),
        settings_(settings),
        program_(program),
        console_(console),
        text_(text_of(attempt.input)) {}

  void print(const std::optional<Confirmation>& diagnosis) {
    const Trial& trial = attempt_.trial;
    section(say::input_heading(), judged_lines(text_));
    section(say::expected_heading(), judged_lines(attempt_.expected));
    section(say::actual_heading(), judged_lines(trial.out), attempt_.input.maps.size() + 8);
    if (!trial.err.empty()) section(say::errors_heading(), both_ends(judged_lines(trial.err)));
    if (const Message text = hint(); !text.empty()) console_.print(console_.words(text) + "\n\n");
    const bool is_wrong = attempt_.fault() == Fault::wrong_answer;
    if (is_wrong && settings_.problem == Problem::csp) explain_traps();
    if (is_wrong && settings_.problem == Problem::poj) compare_numbers();
    if (diagnosis) name(*diagnosis);
    print_replay();
  }

 private:
  [[nodiscard]] Message hint() const {
    const Trial& trial = attempt_.trial;
    if (trial.out.find("’") != std::string::npos || trial.out.find("‘") != std::string::npos)
      return say::hint_of_apostrophe();
    if (attempt_.fault() != Fault::crash) return {};
    if (trial.ran_out_of_memory()) return say::hint_of_memory();
    if (program_.has_sanitizers && (trial.said("Sanitizer") || trial.said("runtime error")))
      return say::hint_of_sanitizers();
    if (trial.end == Trial::End::exited && trial.err.empty() && attempt_.has_right_output())
      return say::hint_of_status();
    return {};
  }

  void title(const Message& text) const { console_.print_line(text, {}, Ink::strong); }
  void detail_line(const Message& text) const { console_.print_line(text, "  "); }

  void section(const Message& name, const Lines& lines, std::size_t most = SIZE_MAX) const {
    title(name);
    for (const std::string_view line : std::span(lines).first(std::min(lines.size(), most)))
      console_.print("  " + printable_with_tabs(line.substr(0, 200)) +
                     (line.size() > 200 ? "...\n" : "\n"));
    if (lines.empty()) detail_line(say::no_output());
    console_.print(lines.size() > most ? "  ...\n\n" : "\n");
  }

  void explain_traps() {
    title(say::why_heading());
    for (const Report& report : lint_bytes(
             text_, {CheckOptions{.max_traps = 3}, {.format = Format::csp, .find_config = false}}))
      write_result(report, console_.out_style(), console_.printer());
    console_.print("\n");
    explainers_ = {"mazelint check --format csp --show from-start --show to-goal"};
  }

  void compare_numbers() {
    const Lines expected = judged_lines(attempt_.expected);
    const Lines actual = judged_lines(attempt_.trial.out);
    title(say::wrong_heading());
    if (actual.size() != expected.size()) {
      detail_line(say::line_for_each_maze(expected.size(), actual.size()));
    } else {
      const auto [wanted, given] = std::ranges::mismatch(expected, actual);
      compare_line(*wanted, *given, expected.size() > 1 ? wanted - expected.begin() + 1 : 0);
    }
    console_.print("\n");
  }

  /// `maze` counts from 1, and is 0 for a lone one.
  void compare_line(std::string_view expected, std::string_view actual, std::ptrdiff_t maze) {
    constexpr std::array kFaults{&say::wrong_left, &say::wrong_right, &say::wrong_shortest};
    constexpr std::array kViews{"--trace left", "--trace right", "--show distances"};
    const Lines wanted = split(expected, ' ');
    const Lines given = split(actual, ' ');
    const auto tell = [&](const Message& fault) {
      detail_line(maze > 0 ? say::in_maze(maze, fault) : fault);
    };
    if (given.size() != wanted.size()) return tell(say::not_three_numbers());
    for (std::size_t index = 0; index < wanted.size(); ++index) {
      if (wanted[index] == given[index]) continue;
      tell((*kFaults[index])(wanted[index], given[index].substr(0, 40)));
      explainers_.push_back(fmt::format("mazelint solve --format poj {}{}",
                                        maze > 0 ? fmt::format("--level {} ", maze) : "",
                                        kViews[index]));
    }
  }

  void name(const Confirmation& diagnosis) const {
    console_.print_line(say::likely_mistake(diagnosis.name), {}, Ink::caution);
    detail_line(diagnosis.remedy);
    detail_line(say::confirmed_on(diagnosis.inputs));
    console_.print("\n");
  }

  void print_replay() {
    title(say::replay_heading(!explainers_.empty()));
    for (const CommandLine& build : program_.builds_to_replay)
      console_.print("  " + shell_words(build) + "\n");
    console_.print("  " + with_input(shell_words(program_.command_to_replay)) + "\n");
    const Language language = console_.out_style().language;
    for (std::string command : explainers_) {
      if (language != language_of_locale())
        command += fmt::format(" --lang {}", kLanguageNames[static_cast<std::size_t>(language)]);
      console_.print("  " + with_input(command) + "\n");
    }
  }

  [[nodiscard]] std::string with_input(const std::string& command) const {
    if (!shell_is_powershell()) {
      return settings_.save.empty()
                 ? fmt::format("printf '%s\\n' {} | {}", shell_words(judged_lines(text_)), command)
                 : fmt::format("{} < {}", command, shell_word(settings_.save));
    }
    if (!settings_.save.empty())
      return fmt::format("Get-Content -LiteralPath {} | {}", shell_word(settings_.save), command);
    std::vector<std::string> lines;
    for (const std::string_view line : judged_lines(text_)) lines.push_back(powershell_text(line));
    return fmt::format("{} | {}", joined(lines, ","), command);
  }

  const Attempt& attempt_;
  const Settings& settings_;
  const Program& program_;
  Console& console_;
  std::string text_;
  std::vector<std::string> explainers_;  ///< Commands that show the working.
};

}  // namespace

void print_failure(const Attempt& attempt, std::uint64_t number,
                   const std::optional<Confirmation>& diagnosis, const Settings& settings,
                   const Program& program, Console& console) {
  const Message fault = attempt.fault() == Fault::wrong_answer
                            ? say::wrong_answer()
                            : attempt.trial.failure(settings.time_limit);
  console.print(console.words(say::failed_on(console.paint(Ink::bad, console.words(fault)),
                                             say::input_of(number, settings.runs))) +
                "\n\n");
  FailureReport(attempt, settings, program, console).print(diagnosis);
}

}  // namespace mazelint::cli
