#pragma once

#include "analysis/walks/corridors.hpp"
#include "mazelint/solve.hpp"

namespace mazelint::detail {

/// All three walks, but for the causes of loops. The start must have a legal step, and not be the
/// goal. The graph has been surveyed, and is contracted here.
SolveResult walk_corridors(const Grid& grid, Corridors& graph, const SolveOptions& options,
                           unsigned threads);

}  // namespace mazelint::detail
