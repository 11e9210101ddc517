#pragma once

// One line of JSON for each map. The fields are a promise: see docs/json.md.

#include <optional>
#include <string>

#include "mazelint/read.hpp"
#include "mazelint/solve.hpp"

namespace mazelint::detail {

/// No result means that the map was skipped.
std::string check_json(const Map& map, const std::optional<CheckResult>& result, bool summary);
std::string solve_json(const Map& map, const SolveResult& result, bool summary);
std::string error_json(const std::string& file, const std::optional<std::string>& level,
                       const Error& error);

}  // namespace mazelint::detail
