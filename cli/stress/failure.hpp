#pragma once

#include "practice/diagnose.hpp"
#include "stress/program.hpp"

namespace mazelint::cli {

enum class Fault : std::uint8_t { none, wrong_answer, crash, time_out, endless_output };

/// One run of a solution on one input.
struct Attempt {
  detail::TestInput input;
  std::string expected;
  Trial trial;

  [[nodiscard]] bool has_right_output() const {
    return detail::judged_lines(trial.out) == detail::judged_lines(expected);
  }
  [[nodiscard]] Fault fault() const {
    if (trial.end == Trial::End::timed_out) return Fault::time_out;
    if (trial.end == Trial::End::flooded) return Fault::endless_output;
    if (!trial.succeeded()) return Fault::crash;
    return has_right_output() ? Fault::none : Fault::wrong_answer;
  }
  [[nodiscard]] detail::Printed printed() const {
    return trial.succeeded() ? detail::Printed(trial.out) : std::nullopt;
  }
};

/// The input, both outputs, what is wrong, the likely mistake, and how to see it again.
/// `number` is that of the input which first failed.
void print_failure(const Attempt& attempt, std::uint64_t number,
                   const std::optional<detail::Confirmation>& diagnosis, const Settings& settings,
                   const Program& program, Console& console);

}  // namespace mazelint::cli
