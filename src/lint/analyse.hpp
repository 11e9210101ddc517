#pragma once

#include "mazelint/lint.hpp"

namespace mazelint::detail {

/// Runs the analysis, and adds the warnings and notes that only its result can give. A level that
/// lacks an end is skipped by a check. Throws `Error`.
Report analyse(Map map, CheckOptions options);
Report analyse(Map map, FixOptions options);
Report analyse(Map map, const SolveOptions& options);

}  // namespace mazelint::detail
