#pragma once

#include "stress/attempt.hpp"
#include "stress/program.hpp"

namespace mazelint::cli {

/// "wrong answer", "crash: exit status 3" and so on.
std::string describe_fault(const Attempt& attempt, double time_limit);

/// The input, both outputs, what is wrong, the likely mistake, and how to see it again.
void print_failure(const Attempt& attempt, const std::optional<detail::Diagnosis>& diagnosis,
                   const Settings& settings, const Program& program, Console& console);

}  // namespace mazelint::cli
