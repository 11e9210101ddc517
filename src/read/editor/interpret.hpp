#pragma once

#include <string>
#include <vector>

#include "config/config.hpp"
#include "maze/traits.hpp"
#include "read/editor/level.hpp"

namespace mazelint::detail {

/// What one thing does to the cells under it.
struct Interpretation {
  Traits traits{};
  std::string origin{};  ///< The rule or conventions behind it. Empty if nothing matched.
  const Rule* rule = nullptr;
};

/// "tile 5 of 'cave' in layer 'Ground'", "object 7 'Gate' in layer 'Doors'".
std::string describe(const Thing& thing);

/// For each thing of the level: the first rule that matches it, else the conventions. Adds a
/// warning for what looks meaningful and is ignored. Throws `Error` for traits that cannot be read.
/// With `goals_replaced`, an exit object no longer ends the level.
std::vector<Interpretation> interpret(const Level& level, const Config& config, bool goals_replaced,
                                      std::vector<Remark>& warnings);

}  // namespace mazelint::detail
