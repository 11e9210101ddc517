#pragma once

#include <vector>

#include "config/config.hpp"
#include "read/editor/level.hpp"

namespace mazelint::detail {

struct Draft;
struct Setting;

/// What one thing does to the cells under it.
struct Interpretation {
  Traits traits{};
  Message origin{};            ///< The rule or conventions behind it. Empty if nothing matched.
  const Rule* rule = nullptr;  ///< The ordinary one that says what it is.
  std::vector<const Rule*> fallbacks{};  ///< Without such a rule, all fallback rules that match it.
  std::vector<const Rule*> used{};       ///< All that matched it, also those that only mark it.
  std::vector<std::size_t> doubts{};     ///< Those of the draft that are about it.
  Message fault{};                       ///< What is wrong with it, if the player can get there.
  /// Traits such as `visit`, each with its origin. They join the others once those are settled.
  std::vector<std::pair<Traits, Message>> marks{};
  bool is_explained = false;  ///< It has an origin besides those of its marks.
};

/// For each thing of the level: the first rule that matches it, else the conventions. What neither
/// explains becomes a doubt, if it looks as though it mattered. Throws `Error` for traits that
/// cannot be read. After the things come the rules for the level's empty cells.
std::vector<Interpretation> interpret(const Level& level, Draft& draft, const Setting& setting);

}  // namespace mazelint::detail
