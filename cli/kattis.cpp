// The parts of a Kattis problem package, in its `legacy` version, other than the tests.

#include <fmt/format.h>

#include "commands.hpp"

namespace mazelint::cli {
namespace {

constexpr char kCspStatement[] = {
#include "cli/kattis/csp.tex.inc"
};
constexpr char kCspSolution[] = {
#include "cli/kattis/csp_solution.py.inc"
};
constexpr char kCspValidator[] = {
#include "cli/kattis/csp_validator.py.inc"
};
constexpr char kPojStatement[] = {
#include "cli/kattis/poj.tex.inc"
};
constexpr char kPojSolution[] = {
#include "cli/kattis/poj_solution.py.inc"
};
constexpr char kPojValidator[] = {
#include "cli/kattis/poj_validator.py.inc"
};

/// A UUID of version 4, by which a judge knows the problem again.
std::string random_uuid(detail::Random& random) {
  std::string uuid = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx";
  for (char& digit : uuid) {
    if (digit == 'x') digit = random.pick(std::string_view("0123456789abcdef"));
  }
  return uuid;
}

}  // namespace

NamedFiles package_files(detail::Problem problem, detail::Random& random) {
  const bool is_csp = problem == detail::Problem::csp;
  return {{"problem.yaml",
           fmt::format("name: {}\nuuid: {}\nsource: {}\nvalidator_flags: case_sensitive\n",
                       is_csp ? "I'm stuck!" : "Children of the Candy Corn", random_uuid(random),
                       is_csp ? "CCF CSP 201312-5" : "POJ 3083")},
          {"problem_statement/problem.en.tex", is_csp ? kCspStatement : kPojStatement},
          {"input_validators/validate.py", is_csp ? kCspValidator : kPojValidator},
          {"submissions/accepted/solution.py", is_csp ? kCspSolution : kPojSolution}};
}

}  // namespace mazelint::cli
