#include "stress/failure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "support/words.hpp"
#include "wording.hpp"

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
  return joined(quoted, " ");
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
    section("input", judged_lines(text_));
    section("expected output", judged_lines(attempt_.expected));
    section("actual output", judged_lines(trial.out), attempt_.input.maps.size() + 8);
    if (!trial.err.empty()) section("standard error", both_ends(judged_lines(trial.err)));
    if (const char* text = hint()) console_.print(fmt::format("hint: {}\n\n", text));
    const bool is_wrong = attempt_.fault() == Fault::wrong_answer;
    if (is_wrong && settings_.problem == Problem::csp) explain_traps();
    if (is_wrong && settings_.problem == Problem::poj) compare_numbers();
    if (diagnosis) name(*diagnosis);
    print_replay();
  }

 private:
  [[nodiscard]] const char* hint() const {
    const Trial& trial = attempt_.trial;
    if (trial.out.find("’") != std::string::npos || trial.out.find("‘") != std::string::npos)
      return "the output has a curly apostrophe; the judge wants the ASCII one in I'm stuck!";
    if (attempt_.fault() != Fault::crash) return nullptr;
    if (program_.has_sanitizers && (trial.said("Sanitizer") || trial.said("runtime error")))
      return "it was built with sanitizers, which stop at faults that may pass by luck on a judge";
    if (trial.end == Trial::End::exited && trial.err.empty() && attempt_.has_right_output())
      return "the answer is right, but the status must be 0; write 'int main' and end it with "
             "'return 0'";
    return nullptr;
  }

  void title(std::string_view text) const {
    console_.print(console_.paint(Ink::strong, text) + "\n");
  }

  void section(std::string_view name, const Lines& lines, std::size_t most = SIZE_MAX) const {
    title(std::string(name) + ":");
    for (const std::string_view line : std::span(lines).first(std::min(lines.size(), most)))
      console_.print("  " + printable_with_tabs(line.substr(0, 200)) +
                     (line.size() > 200 ? "...\n" : "\n"));
    if (lines.empty()) console_.print("  (nothing)\n");
    console_.print(lines.size() > most ? "  ...\n\n" : "\n");
  }

  void explain_traps() {
    title("why that is the answer:");
    for (const Report& report : lint_bytes(
             text_, {CheckOptions{.max_traps = 3}, {.format = Format::csp, .find_config = false}}))
      write_result(report, console_.out_style(), console_.printer());
    console_.print("\n");
    explainers_ = {"mazelint check --format csp --show from-start --show to-goal"};
  }

  void compare_numbers() {
    const Lines expected = judged_lines(attempt_.expected);
    const Lines actual = judged_lines(attempt_.trial.out);
    title("what is wrong:");
    if (actual.size() != expected.size()) {
      console_.print(fmt::format("  there must be a line for each maze, but {} gave {}\n",
                                 counted(expected.size(), "maze"), counted(actual.size(), "line")));
    } else {
      const auto [wanted, given] = std::ranges::mismatch(expected, actual);
      compare_line(*wanted, *given, expected.size() > 1 ? wanted - expected.begin() + 1 : 0);
    }
    console_.print("\n");
  }

  /// `maze` counts from 1, and is 0 for a lone one.
  void compare_line(std::string_view expected, std::string_view actual, std::ptrdiff_t maze) {
    constexpr std::array kNames{"first number, the left hand", "second number, the right hand",
                                "third number, the shortest path"};
    constexpr std::array kViews{"--trace left", "--trace right", "--show distances"};
    const Lines wanted = split(expected, ' ');
    const Lines given = split(actual, ' ');
    const std::string where = maze > 0 ? fmt::format("in maze {}, ", maze) : "";
    if (given.size() != wanted.size())
      return console_.print("  " + where +
                            "the line must be three numbers, with one space between them\n");
    for (std::size_t index = 0; index < wanted.size(); ++index) {
      if (wanted[index] == given[index]) continue;
      console_.print(fmt::format("  {}the {}, is {} cells and not {}\n", where, kNames[index],
                                 wanted[index], printable(given[index].substr(0, 40))));
      explainers_.push_back(fmt::format("mazelint solve --format poj {}{}",
                                        maze > 0 ? fmt::format("--level {} ", maze) : "",
                                        kViews[index]));
    }
  }

  void name(const Confirmation& diagnosis) const {
    constexpr std::size_t kWidth = 90;
    console_.print(console_.paint(Ink::caution, fmt::format("likely mistake: your solution {}",
                                                            diagnosis.mistake->name)) +
                   "\n ");
    const std::string text = fmt::format("{} (Its answers fit this on all of {} more inputs.)",
                                         diagnosis.mistake->remedy, diagnosis.inputs);
    for (std::size_t column = 0; const std::string_view word : split(text, ' ')) {
      const bool wraps = column + word.size() > kWidth;
      column = (wraps ? 0 : column) + word.size() + 1;
      console_.print((wraps ? "\n  " : " ") + std::string(word));
    }
    console_.print("\n\n");
  }

  void print_replay() {
    title(explainers_.empty() ? "to replay it:" : "to replay it, and to see the working:");
    for (const CommandLine& build : program_.builds_to_replay)
      console_.print("  " + shell_words(build) + "\n");
    explainers_.insert(explainers_.begin(), shell_words(program_.command_to_replay));
    for (const std::string& command : explainers_) {
      console_.print(
          settings_.save.empty()
              ? fmt::format("  printf '%s\\n' {} | {}\n", shell_words(judged_lines(text_)), command)
              : fmt::format("  {} < {}\n", command, shell_word(settings_.save)));
    }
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
  console.print(fmt::format("{}, on input {} of {}\n\n",
                            console.paint(Ink::bad, describe_fault(attempt, settings.time_limit)),
                            number, settings.runs));
  FailureReport(attempt, settings, program, console).print(diagnosis);
}

}  // namespace mazelint::cli
