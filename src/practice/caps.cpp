// Method: for each quantity, run the solution on inputs in rising order of it. It has a cap if it
// is right up to some value and wrong from there on.

#include "practice/diagnose.hpp"

#include <algorithm>
#include <map>

#include "catalogue/program/mistakes.hpp"
#include "practice/cases.hpp"
#include "practice/textbook.hpp"

namespace mazelint::detail {
namespace {

constexpr int kRandomInputs = 60;
/// Nobody chooses a lower cap, and almost any mistake spares the smallest inputs.
constexpr int kLeastCap = 64;
/// Each may cost a time-out.
constexpr int kEnoughWrong = 20;

struct Quantity {
  Message mistake;
  std::function<int(const TestInput&)> of;
  bool is_cells = true;
};

template <class Measure>
auto most_in_a_map(Measure measure) {
  return [measure](const TestInput& input) {
    int most = 0;
    for (const Rows& rows : input.maps) most = std::max(most, measure(input.problem, rows));
    return most;
  };
}

std::vector<Quantity> quantities_of(Problem problem) {
  const Quantity cells{
      say::caps_cells(), most_in_a_map([](Problem kind, const Rows& rows) {
        return static_cast<int>(check(maze_of(kind, rows), {.summary = true}).reachable_cells);
      })};
  if (problem == Problem::csp) {
    const auto farthest = [](Problem kind, const Rows& rows) {
      const Maze maze = maze_of(kind, rows);
      const auto from_start = solve(maze, {.keep_distances = true}).distances;
      return 1 + static_cast<int>(std::max(std::ranges::max(from_start),
                                           std::ranges::max(distances_to_goals(maze))));
    };
    return {{say::caps_distance(), most_in_a_map(farthest)}, cells};
  }
  const auto walk = [](Problem, const Rows& rows) {
    const auto [left, right, shortest] = textbook_poj(rows);
    return std::max(left, right);
  };
  const auto path = [](Problem, const Rows& rows) { return textbook_poj(rows).back(); };
  const auto mazes = [](const TestInput& input) { return static_cast<int>(input.maps.size()); };
  return {{say::caps_walk(), most_in_a_map(walk)},
          {say::caps_distance(), most_in_a_map(path)},
          cells,
          {say::caps_mazes(), mazes, false}};
}

}  // namespace

std::optional<Confirmation> find_cap(const TestInput& failing, const RunSolution& run) {
  Random random(1);
  std::vector<TestInput> inputs = edge_cases(failing.problem, random);
  for (int count = 0; count < kRandomInputs; ++count)
    inputs.push_back(random_input(failing.problem, random));
  inputs.push_back(failing);
  std::map<const TestInput*, bool> passed;
  const auto passes = [&](const TestInput* input) {
    if (!passed.contains(input)) passed[input] = is_right(run(*input), *input);
    return passed[input];
  };

  for (const Quantity& quantity : quantities_of(failing.problem)) {
    std::multimap<int, const TestInput*> rising;
    for (const TestInput& input : inputs) rising.emplace(quantity.of(input), &input);
    const auto first_wrong =
        std::ranges::find_if_not(rising, [&](auto each) { return passes(each.second); });
    if (first_wrong == rising.begin() || first_wrong == rising.end()) continue;
    const int last_right = std::prev(first_wrong)->first;
    if (first_wrong->first <= std::max(last_right, kLeastCap)) continue;
    auto next = first_wrong;
    int wrong = 0;
    for (; next != rising.end() && wrong < kEnoughWrong && !passes(next->second); ++next) ++wrong;
    if (wrong < 2 || (next != rising.end() && wrong < kEnoughWrong)) continue;
    return Confirmation{quantity.mistake,
                        say::raise_the_cap(last_right, quantity.is_cells, first_wrong->first,
                                           rising.rbegin()->first),
                        static_cast<int>(std::distance(rising.begin(), next))};
  }
  return std::nullopt;
}

}  // namespace mazelint::detail
