#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "practice/problem.hpp"

namespace mazelint::detail {

/// A classic way to get one of the problems wrong.
struct Mistake {
  Message name;  ///< It goes on from "your solution".
  Message remedy;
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
  Message name;
  Message remedy;
  int inputs;  ///< How many it was confirmed on.
};

using RunSolution = std::function<Printed(const TestInput&)>;

/// The mistake that explains this failure, and all that the solution does on many more inputs.
std::optional<Confirmation> diagnose(const TestInput& failing, const Printed& printed,
                                     const RunSolution& run);

/// A quantity, such as the length of a walk, that is above some limit in just those inputs which
/// the solution gets wrong.
std::optional<Confirmation> find_cap(const TestInput& failing, const RunSolution& run);

bool is_right(const Printed& printed, const TestInput& input);

/// The lines as judges compare them: without trailing white space, or blank lines at the end.
std::vector<std::string_view> judged_lines(std::string_view text);

}  // namespace mazelint::detail
