#pragma once

#include <string>
#include <vector>

#include "config/config.hpp"
#include "read/editor/level.hpp"

namespace mazelint::detail {

struct Draft;
struct Setting;

/// What one thing does to the cells under it.
struct Interpretation {
  Traits traits{};
  Message origin{};  ///< The rule or conventions behind it. Empty if nothing matched.
  const Rule* rule = nullptr;
};

/// For each thing of the level: the first rule that matches it, else the conventions. Adds a
/// warning for what looks meaningful and is ignored. Throws `Error` for traits that cannot be read.
std::vector<Interpretation> interpret(const Level& level, Draft& draft, const Setting& setting);

}  // namespace mazelint::detail
