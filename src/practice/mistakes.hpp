#pragma once

#include <functional>
#include <span>
#include <string>

#include "practice/problem.hpp"

namespace mazelint::detail {

/// A classic way to get one of the problems wrong.
struct Mistake {
  std::string_view name;  ///< It goes on from "your solution".
  std::string_view remedy;
  /// What such a solution prints. Where that depends on how it is written, a word may be `*`, which
  /// stands for any one, or `3*7` for a number in that range, and the whole may be `kAnything`.
  std::function<std::string(const TestInput&)> output;
  bool may_crash = false;  ///< Or hang, where its output is not known.
};

inline constexpr const char* kAnything = "**\n";

/// The exact ones come before those that leave something open.
std::span<const Mistake> mistakes_in(Problem problem);

}  // namespace mazelint::detail
