#pragma once

#include <functional>

#include "practice/problem.hpp"

namespace mazelint::detail {

/// Makes a failing input as small and plain as it can while it stays valid and `still_fails`.
/// To stop early, let `still_fails` say no from then on.
TestInput shrink(TestInput input, const std::function<bool(const TestInput&)>& still_fails);

}  // namespace mazelint::detail
