#pragma once

#include <functional>
#include <optional>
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

/// What a solution printed. Empty if it crashed or did not end.
using Printed = std::optional<std::string>;

struct Confirmation {
  const Mistake* mistake;
  int inputs;  ///< How many it was confirmed on.
};

/// The mistake that explains this failure, and all that the solution does on many more inputs.
std::optional<Confirmation> diagnose(const TestInput& failing, const Printed& printed,
                                     const std::function<Printed(const TestInput&)>& run);

/// The lines as judges compare them: without trailing white space, or blank lines at the end.
std::vector<std::string_view> judged_lines(std::string_view text);

}  // namespace mazelint::detail
