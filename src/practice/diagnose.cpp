// A mistake is put to two tests. Where it would do no harm, the solution must be right. Where it
// would, the solution must fit its output, and often be wrong. One input that does not fit clears
// it.

#include "practice/diagnose.hpp"

#include <algorithm>

#include "practice/cases.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

constexpr int kHarmlessInputs = 30;
constexpr int kTellingInputs = 50;
/// If the mistake's output is not known, each of these may cost a time-out.
constexpr int kWrongIfOpen = 10;
constexpr int kWrongIfExact = 25;
constexpr int kMostDrawn = 3000;

bool word_fits(std::string_view word, std::string_view pattern) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos || pattern == "*") return pattern == "*" || word == pattern;
  const std::optional<int> number = parse_number<int>(word);
  return number >= parse_number<int>(pattern.substr(0, star)) &&
         number <= parse_number<int>(pattern.substr(star + 1));
}

bool line_fits(std::string_view line, std::string_view pattern) {
  return std::ranges::equal(split(line, ' '), split(pattern, ' '), word_fits);
}

bool is_open(const std::string& pattern) { return pattern.find('*') != std::string::npos; }

bool fits(const Printed& printed, const Mistake& mistake, const std::string& pattern) {
  if (!printed) return mistake.may_crash && is_open(pattern);
  return pattern == kAnything ||
         std::ranges::equal(judged_lines(*printed), judged_lines(pattern), line_fits);
}

/// How many inputs confirm the mistake, or 0.
int confirmations(const Mistake& mistake, Problem problem, int enough_wrong,
                  const RunSolution& run) {
  Random random(1);
  int tried = 0;
  for (const TestInput& input : edge_cases(problem, random)) {
    const std::string pattern = mistake.output(input);
    if (is_open(pattern)) continue;
    ++tried;
    if (!fits(run(input), mistake, pattern)) return 0;
  }
  int wrong = 0;
  for (int drawn = 0, harmless = 0, telling = 0; drawn < kMostDrawn; ++drawn) {
    const bool wants_telling = wrong < enough_wrong && telling < kTellingInputs;
    if (!wants_telling && harmless == kHarmlessInputs) break;
    const TestInput input = random_input(problem, random);
    const std::string pattern = mistake.output(input);
    const bool is_telling = pattern != answer_to(input);
    if (is_telling ? !wants_telling : harmless == kHarmlessInputs) continue;
    ++(is_telling ? telling : harmless);
    ++tried;
    const Printed printed = run(input);
    if (!fits(printed, mistake, pattern)) return 0;
    wrong += is_right(printed, input) ? 0 : 1;
  }
  return wrong >= enough_wrong ? tried : 0;
}

}  // namespace

std::vector<std::string_view> judged_lines(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  for (std::string_view& line : lines) line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

bool is_right(const Printed& printed, const TestInput& input) {
  return printed && judged_lines(*printed) == judged_lines(answer_to(input));
}

std::optional<Confirmation> diagnose(const TestInput& failing, const Printed& printed,
                                     const RunSolution& run) {
  for (const Mistake& mistake : mistakes_in(failing.problem)) {
    const std::string pattern = mistake.output(failing);
    if (!fits(printed, mistake, pattern)) continue;
    if (const int inputs = confirmations(mistake, failing.problem,
                                         is_open(pattern) ? kWrongIfOpen : kWrongIfExact, run))
      return Confirmation{mistake.name, mistake.remedy, inputs};
  }
  return find_cap(failing, run);
}

}  // namespace mazelint::detail
