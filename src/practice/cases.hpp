#pragma once

// Valid inputs that are likely to expose a wrong solution. They are free to change.

#include <vector>

#include "practice/problem.hpp"
#include "practice/random.hpp"

namespace mazelint::detail {

/// Aimed at known mistakes, smallest first: single rules, edge shapes, the largest sizes, long
/// corridors and, for POJ, several mazes in one input.
std::vector<TestInput> edge_cases(Problem problem, Random& random);

/// Of any size, and for POJ with up to four mazes.
TestInput random_input(Problem problem, Random& random);

/// The inputs of a stress run, one at a time: tiny ones, the edge cases, then any size.
class CaseStream {
 public:
  CaseStream(Problem problem, std::uint64_t runs, std::uint64_t seed);
  TestInput next();

 private:
  Problem problem_;
  Random random_;
  std::vector<TestInput> planned_;
  std::size_t given_ = 0;
};

}  // namespace mazelint::detail
