#pragma once

#include <functional>
#include <optional>

#include "practice/mistakes.hpp"

namespace mazelint::detail {

/// What a solution printed. Empty if it crashed or did not end.
using Printed = std::optional<std::string>;

struct Diagnosis {
  const Mistake* mistake;
  int inputs;  ///< How many it was confirmed on.
};

/// The mistake that explains this failure, and all that the solution does on many more inputs.
std::optional<Diagnosis> diagnose(const TestInput& failing, const Printed& printed,
                                  const std::function<Printed(const TestInput&)>& run);

/// The lines as judges compare them: without trailing white space, or blank lines at the end.
std::vector<std::string_view> judged_lines(std::string_view text);

}  // namespace mazelint::detail
