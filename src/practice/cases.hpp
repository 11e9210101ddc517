#pragma once

// Valid inputs that are likely to expose a wrong solution. They may change between releases.

#include <functional>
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

/// Makes a failing input as small and plain as it can while it stays valid and `still_fails`.
/// To stop early, let `still_fails` say no from then on.
TestInput shrink(TestInput input, const std::function<bool(const TestInput&)>& still_fails);

}  // namespace mazelint::detail
